//! Groups of flags that several commands share.

mod edit;
mod examples;
mod global;
mod input;
mod measure;
mod method;
mod paths;
mod predictor;
mod prototype;
mod tables;

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub use self::edit::EditOptions;
pub use self::examples::{ExampleOptions, Examples, Target};
pub use self::global::Global;
pub use self::input::{Input, ReadOptions};
pub use self::measure::{Comparer, MeasureOptions, note_unproved};
pub use self::method::{EmbedOptions, MethodOptions};
pub use self::paths::check_paths;
pub use self::predictor::Predictor;
pub use self::prototype::{LearnOptions, PrototypeMethod};

/// Applies a builder's setter only if the flag was given, so that defaults live in the library.
pub trait Optionally: Sized {
    fn optionally<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<B> Optionally for B {}

/// Parses one of the library's enums, and lists its `names` in the help.
pub fn named<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = graphent::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn at_least<const LEAST: usize>(text: &str) -> Result<usize, String> {
    usize::from_str(text)
        .ok()
        .filter(|&count| count >= LEAST)
        .ok_or(format!("expected a whole number, at least {LEAST}"))
}

pub fn positive(text: &str) -> Result<f64, &'static str> {
    f64::from_str(text)
        .ok()
        .filter(|&value| value > 0.0 && value.is_finite())
        .ok_or("expected a positive number")
}

pub fn probability(text: &str) -> Result<f64, &'static str> {
    f64::from_str(text)
        .ok()
        .filter(|value| (0.0..=1.0).contains(value))
        .ok_or("expected a number from 0 to 1")
}

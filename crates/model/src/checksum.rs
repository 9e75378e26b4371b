//! The CRC-32 of a model's JSON as graphent spells it, which indenting does not change.

use crate::tokens::tokens;

/// For text with no white space between tokens, as graphent writes it.
pub(crate) fn of_compact(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// White space between tokens is left out.
pub(crate) fn of(text: &str) -> u32 {
    crc32fast::hash(tokens(text).collect::<String>().as_bytes())
}

/// The same for `text` from a tool such as jq, which also writes 1.0 as 1. `ours` is that model
/// written again, so it has the same tokens, and more if the format has grown.
pub(crate) fn respelled(text: &str, ours: &str) -> u32 {
    let agree = |a: &str, b: &str| a == b || a.parse::<f64>().is_ok_and(|a| b.parse() == Ok(a));
    let mut ours = tokens(ours);
    let respell = |token| ours.find(|own| agree(own, token)).unwrap_or(token);
    crc32fast::hash(tokens(text).map(respell).collect::<String>().as_bytes())
}

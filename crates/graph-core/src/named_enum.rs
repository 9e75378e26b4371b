/// Gives an enum of options `Display`, `FromStr` and `NAMES`, from one list of its names.
///
/// ```
/// #[derive(Debug, PartialEq)]
/// enum Speed { Slow, Fast }
/// graphent_core::named_enum!(Speed { Slow => "slow", Fast => "fast" });
///
/// assert_eq!("fast".parse(), Ok(Speed::Fast));
/// assert_eq!(Speed::Slow.to_string(), Speed::NAMES[0]);
/// let error = "quick".parse::<Speed>().unwrap_err();
/// assert_eq!(error.to_string(), "\"quick\" is not one of: slow, fast");
/// ```
#[macro_export]
macro_rules! named_enum {
    ($enum:ident { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $enum {
            /// The name of each variant, as `Display` writes it and `FromStr` reads it.
            pub const NAMES: &'static [&'static str] = &[$($name),+];
        }

        impl ::std::fmt::Display for $enum {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(match self { $(Self::$variant => $name),+ })
            }
        }

        impl ::std::str::FromStr for $enum {
            type Err = $crate::Error;

            fn from_str(name: &str) -> ::std::result::Result<Self, $crate::Error> {
                match name {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::Error::UnknownName { name: name.into(), known: Self::NAMES }),
                }
            }
        }
    };
}

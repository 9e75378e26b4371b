//! One error type for programs that use several parts of graphent.

use std::error::Error;
use std::{fmt, io};

/// A result whose error may come from any part of graphent.
pub type Result<T, E = AnyError> = std::result::Result<T, E>;

macro_rules! any_error {
    ($($(#[cfg($gate:meta)])? $variant:ident($type:ty): $doc:literal,)*) => {
        /// The error of any part of graphent, which `?` converts. It prints as that error does.
        ///
        /// ```
        /// use graphent::prelude::*;
        ///
        /// fn summarise(edges: &[(u32, u32)]) -> graphent::Result<(f64, usize)> {
        ///     let graph = UndirectedGraph::from_edges(3, edges.iter().copied())?;
        ///     Ok((entropy::exact(&graph)?, Embedder::new().fit([&graph])?.columns().len()))
        /// }
        ///
        /// assert!(summarise(&[(0, 1), (1, 2)]).is_ok());
        /// let error = summarise(&[(0, 7)]).unwrap_err();
        /// assert!(matches!(error, graphent::AnyError::Graph(_)));
        /// ```
        #[derive(Debug)]
        #[non_exhaustive]
        pub enum AnyError {
            $($(#[cfg($gate)])? #[doc = $doc] $variant($type),)*
        }

        impl AnyError {
            fn inner(&self) -> &(dyn Error + 'static) {
                match self {
                    $($(#[cfg($gate)])? Self::$variant(inner) => inner,)*
                }
            }
        }

        $($(#[cfg($gate)])?
        impl From<$type> for AnyError {
            fn from(error: $type) -> Self {
                Self::$variant(error)
            }
        })*
    };
}

any_error! {
    Graph(crate::Error): "From building or checking a graph.",
    Entropy(crate::entropy::Error): "From an entropy.",
    Embedding(crate::embedding::Error): "From an embedding or a comparison.",
    Explore(crate::explore::Error): "From looking for odd graphs, differences or changes.",
    Prototype(crate::prototype::Error): "From a prototype or a match.",
    #[cfg(feature = "data")] Data(crate::data::Error): "From reading, writing or generating graphs.",
    #[cfg(feature = "learn")] Learn(crate::learn::Error): "From training, predicting or evaluating.",
    #[cfg(feature = "molecules")] Molecule(crate::molecules::Error): "From parsing a molecule.",
    #[cfg(feature = "serde")] Model(crate::model::Error): "From a model file.",
    #[cfg(feature = "plot")] Plot(crate::plot::Error): "From a plot.",
    Io(io::Error): "From the caller's own input or output, such as saving a plot.",
}

impl AnyError {
    /// The [`innermost`] error, to tell causes apart whichever part of graphent passed them on.
    pub fn innermost(&self) -> &(dyn Error + 'static) {
        innermost(self)
    }
}

impl fmt::Display for AnyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.inner(), f)
    }
}

impl Error for AnyError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.inner().source()
    }
}

/// The error that graphent's other errors wrap, for `downcast_ref`.
///
/// A wrapper prints its cause as part of its own message, so [`Error::source`] passes over it.
///
/// ```
/// use graphent::prelude::*;
///
/// let error = Embedder::new().fit(&[] as &[Graph]).unwrap_err();
/// let cause = graphent::innermost(&error).downcast_ref();
/// assert!(matches!(cause, Some(graphent::Error::NoGraphs)));
/// ```
pub fn innermost<'a>(error: &'a (dyn Error + 'static)) -> &'a (dyn Error + 'static) {
    macro_rules! unwrap {
        ($($(#[cfg($gate:meta)])? $pattern:pat => $inner:expr,)*) => {$(
            $(#[cfg($gate)])?
            if let Some($pattern) = error.downcast_ref() {
                return innermost($inner);
            }
        )*};
    }
    if let Some(any) = error.downcast_ref::<AnyError>() {
        return innermost(any.inner());
    }
    unwrap! {
        crate::Error::InGraph { cause, .. } => &**cause,
        crate::entropy::Error::Graph(inner) => inner,
        crate::entropy::Error::InGraph { cause, .. } => &**cause,
        crate::embedding::Error::Graph(inner) => inner,
        crate::embedding::Error::Entropy(inner) => inner,
        crate::explore::Error::Graph(inner) => inner,
        crate::explore::Error::Embedding(inner) => inner,
        crate::explore::Error::Entropy(inner) => inner,
        crate::prototype::Error::Graph(inner) => inner,
        #[cfg(feature = "data")] crate::data::Error::Graph(inner) => inner,
        #[cfg(feature = "data")] crate::data::Error::Io { cause, .. } => cause,
        #[cfg(feature = "plot")] crate::plot::Error::Graph(inner) => inner,
        #[cfg(feature = "learn")] crate::learn::Error::Graph(inner) => inner,
        #[cfg(feature = "learn")] crate::learn::Error::Embedding(inner) => inner,
        #[cfg(feature = "learn")] crate::learn::Error::Prototype(inner) => inner,
        #[cfg(feature = "learn")] crate::learn::Error::Io(inner) => inner,
        #[cfg(feature = "learn")] crate::learn::Error::InFile { cause, .. } => &**cause,
        #[cfg(feature = "serde")] crate::model::Error::Descriptor(inner) => inner,
        #[cfg(feature = "serde")] crate::model::Error::Io(inner) => inner,
        #[cfg(feature = "serde")] crate::model::Error::InFile { cause, .. } => &**cause,
    }
    error
}

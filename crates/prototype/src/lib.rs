//! Generative graph prototypes learned by minimum description length.

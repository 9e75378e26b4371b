//! Files as text, and what a parser knows besides that text.

pub mod archive;
pub mod location;
mod options;
mod session;
pub mod table;
pub mod text;

pub use options::Options;
pub use session::{Session, Source};

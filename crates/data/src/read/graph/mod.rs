//! What happens to records once they are built.

pub mod groups;
pub mod pattern;

//! The parsers of single files, other than edge lists and tables.

pub mod gxl;
pub mod xml;

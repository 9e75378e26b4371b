//! The parsers of single files, other than edge lists and tables.

pub mod gml;
mod gml_tokens;
pub mod graph6;
pub mod graphml;
pub mod gxl;
pub mod matrix_market;
pub mod pajek;
pub mod xml;

//! The parsers.

mod dictionary;
pub mod edge_list;
pub mod gml;
mod gml_tokens;
pub mod graph6;
pub mod graphml;
pub mod gxl;
pub mod matrix_market;
pub mod molecules;
pub mod ogb;
mod pairs;
pub mod pajek;
pub mod tu;
pub mod xml;

//! The parsers.

mod dictionary;
pub mod edge_list;
mod gexf;
pub mod gml;
mod gml_tokens;
pub mod graph6;
mod graphml;
mod gxl;
pub mod matrix;
pub mod matrix_market;
pub mod metis;
pub mod molecules;
pub mod node_link;
pub mod ogb;
mod pairs;
pub mod pajek;
pub mod sif;
pub mod tu;
pub mod xml;

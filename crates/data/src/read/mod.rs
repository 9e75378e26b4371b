//! From paths to records: `input` finds the files, a parser turns each into `Draft`s, and a draft
//! becomes a record under the reader's options.

mod archive;
mod draft;
mod edge_list;
mod edges;
mod fields;
mod file;
mod folder;
mod formats;
mod groups;
mod input;
mod location;
mod node_index;
mod pairs;
mod pattern;
mod reader;
mod session;
mod table;
mod text;
mod tu;

pub use groups::{read_group_column, read_groups};
pub use reader::{Reader, read};

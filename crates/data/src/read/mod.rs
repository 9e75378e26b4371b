//! From paths to records. Reading flows one way:
//!
//! | Step | Gives |
//! |---|---|
//! | `source` | The text of a file, wherever it lies, as lines or rows |
//! | `format` | The graphs that the text lists, as drafts |
//! | `draft` | A record for each draft, with what the options ask for |
//! | `graph` | Records that agree with each other, and their rows of a graph table |
//!
//! `input` finds the files behind a path, and takes each through these steps.

mod draft;
mod format;
mod graph;
mod input;
mod reader;
mod source;

pub use graph::groups::{read_group_column, read_groups};
pub use reader::{Reader, read};

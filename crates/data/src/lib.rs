//! Graph files, random graphs and graphs from points.
//!
//! [`read()`] takes a TU collection, a `.cxl` list, a graph file in any [`Format`], or a folder of
//! such files. A [`Reader`] adds options, and streams collections that do not fit in memory.
//! [`write()`] picks its format by extension.
//!
//! ```
//! use graphent_core::{Collection, Record};
//! use graphent_data::{Reader, ScaleFree, SmallWorld, read, write};
//!
//! # let folder = tempfile::tempdir()?;
//! let graphs = Collection::new([
//!     Record::new("ring", SmallWorld::new().nodes(40).generate()?).with_class("small-world"),
//!     Record::new("hubs", ScaleFree::new().nodes(40).generate()?).with_class("scale-free"),
//! ])?;
//! let path = folder.path().join("models.graphml");
//! write(&path, &graphs)?;
//! assert_eq!(read(&path)?, graphs);
//!
//! // Weights, labels and attributes are loaded only when asked for. Notes say what was assumed.
//! let reader = Reader::new().weighted(true).on_note(|note| eprintln!("note: {note}"));
//! let roads = reader.read_bytes("roads.csv", b"From;To;Weight\nYork;Leeds;38,5\n")?;
//! assert_eq!(roads[0].graph().outgoing().weight(0, 1), Some(38.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Task | Items |
//! |---|---|
//! | Read graphs | [`read()`], [`Reader`], [`Format`], [`Window`], [`Limits`], [`Note`] |
//! | Read the group of each graph | [`read_groups`], [`read_group_column`] |
//! | Write graphs | [`write()`], [`write_stream`] |
//! | Write results as CSV or `.npy` | [`MatrixTable`], [`Table`] |
//! | Random graphs | [`ErdosRenyi`], [`SmallWorld`], [`ScaleFree`] |
//! | Graphs from points | [`knn_graph`], [`delaunay_graph`] |
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `molecules` | SMILES, SDF and MOL files, and the molecules of OGB folders |
//! | `rayon` | Parsing and building run on the current rayon thread pool |

mod error;
mod format;
mod generate;
mod limits;
mod note;
mod points;
mod read;
mod table;
mod tu_part;
mod window;
mod write;

pub use error::Error;
pub use format::Format;
pub use generate::{ErdosRenyi, ScaleFree, SmallWorld};
pub use limits::{Limit, Limits};
pub use note::Note;
pub use points::{delaunay_graph, knn_graph};
pub use read::{Reader, read, read_group_column, read_groups};
pub use table::{Cell, MatrixTable, Rows, Table};
pub use window::Window;
pub use write::{write, write_stream};

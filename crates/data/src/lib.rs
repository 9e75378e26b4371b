//! Graph file readers and writers, random graphs and graphs from points for graphent.

mod error;
mod format;
mod generate;
mod limits;
mod note;
mod read;
mod tu_part;

pub use error::Error;
pub use format::Format;
pub use generate::{ErdosRenyi, ScaleFree, SmallWorld};
pub use limits::{Limit, Limits};
pub use note::Note;
pub use read::{Reader, read};

//! Turns an error into a message and an exit code.

use std::process::ExitCode;
use std::{fmt, io};

use graphent::{data, entropy, learn, prototype};

use crate::output::progress;

/// Flags that do not go together, in a way that the argument parser cannot see.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// Words of the library's messages, and the flag that helps.
const HINTS: [(&str, &str); 11] = [
    ("is directed, but \"", "--directed"),
    ("is undirected, but \"", "--directed"),
    ("choose the attributes to read", "--attribute-keys"),
    ("the graph limit", "--max-graphs"),
    ("the node limit", "--max-nodes"),
    ("the edge limit", "--max-edges"),
    ("the inflated size", "--max-inflated-bytes"),
    ("the nesting limit", "--max-nesting"),
    ("the dense limit", "--dense-limit"),
    ("histogram bins is over", "--max-bins"),
    ("(max_nodes)", "--max-prototype-nodes"),
];

pub fn report(error: anyhow::Error) -> ExitCode {
    // A reader such as `head` has seen enough.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}");
    match HINTS.iter().find(|(words, _)| message.contains(words)) {
        Some((_, flag)) => progress::print(&format!("error: {message} (see {flag})")),
        None => progress::print(&format!("error: {message}")),
    }
    ExitCode::from(if is_usage(&error) { 2 } else { 1 })
}

/// Whether the flags are wrong whatever the input.
fn is_usage(error: &anyhow::Error) -> bool {
    use entropy::Error::{EdgeSumDensity, FormNeedsEdgeSum};
    error.is::<Usage>()
        || matches!(error.downcast_ref(), Some(data::Error::InvalidParameter { .. }))
        || matches!(error.downcast_ref(), Some(prototype::Error::InvalidParameter { .. }))
        || matches!(
            error.downcast_ref(),
            Some(
                entropy::Error::InvalidParameter { .. }
                    | FormNeedsEdgeSum { .. }
                    | EdgeSumDensity { .. }
            )
        )
        || matches!(
            error.downcast_ref(),
            Some(
                learn::Error::InvalidParameter { .. }
                    | learn::Error::Prototype(prototype::Error::InvalidParameter { .. })
            )
        )
}

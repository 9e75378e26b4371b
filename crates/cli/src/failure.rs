//! Turns an error into a message and an exit code.

use std::process::ExitCode;
use std::{fmt, io};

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

/// How the library names each limit, and the flag that sets it.
const LIMIT_FLAGS: [(&str, &str); 7] = [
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
    match LIMIT_FLAGS.iter().find(|(limit, _)| message.contains(limit)) {
        Some((_, flag)) => progress::print(&format!("error: {message} (see {flag})")),
        None => progress::print(&format!("error: {message}")),
    }
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

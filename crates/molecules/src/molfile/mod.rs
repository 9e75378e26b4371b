//! MOL files, in the fixed columns of V2000 or the words of V3000.

mod table;
mod v2000;
mod v3000;

use graphent_core::Graph;

use crate::{Error, perception};

/// The title, the program and a comment come before the counts line.
pub const HEADER_LINES: usize = 3;

/// Reads one MOL file, V2000 or V3000. Coordinates are ignored.
///
/// # Errors
/// A line is malformed or missing, a bond is a search pattern, or the molecule is impossible,
/// empty or past a limit.
pub fn from_molfile(text: &str) -> Result<Graph, Error> {
    read(text, 1)
}

pub fn read(text: &str, first_line: usize) -> Result<Graph, Error> {
    perception::graph_of(|| {
        let mut lines = Lines { rest: text.lines(), number: first_line - 1 };
        for _ in 0..counts_position(text) {
            lines.next("a counts line")?;
        }
        let counts = lines.next("a counts line")?;
        let table = if counts.trim_end().ends_with("V3000") {
            v3000::read(&mut lines)
        } else {
            v2000::read(counts, &mut lines)
        };
        table?.into_molecule()
    })
}

/// Editors and scripts add and strip blank lines, so a counts line that names its version is
/// looked for when it is not in its place.
pub fn counts_position(text: &str) -> usize {
    let is_counts = |line: &str| {
        line.trim_start().starts_with(|first: char| first.is_ascii_digit())
            && ["V2000", "V3000"].iter().any(|version| line.trim_end().ends_with(version))
    };
    if text.lines().nth(HEADER_LINES).is_some_and(is_counts) {
        return HEADER_LINES;
    }
    text.lines().position(is_counts).unwrap_or(HEADER_LINES)
}

pub fn is_end(line: &str) -> bool {
    line.split_whitespace().eq(["M", "END"])
}

struct Lines<'a> {
    rest: std::str::Lines<'a>,
    /// Of the line that was last asked for.
    number: usize,
}

impl<'a> Lines<'a> {
    fn next(&mut self, expected: &'static str) -> Result<&'a str, Error> {
        self.number += 1;
        self.rest.next().ok_or(self.error(expected))
    }

    fn error(&self, expected: &'static str) -> Error {
        Error::Molfile { line: self.number, expected }
    }
}

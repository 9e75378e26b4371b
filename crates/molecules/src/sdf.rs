//! SDF: MOL files in a row, each followed by data items and `$$$$`.

use graphent_core::Graph;

use crate::{Error, molfile};

/// One record of an SDF text. Its molecule is read only when [`graph`](Self::graph) is called.
#[derive(Debug, Clone, Copy)]
pub struct SdfRecord<'a> {
    text: &'a str,
    line: usize,
}

/// Splits an SDF text into records. A MOL file is one record.
///
/// ```
/// let text = "water\n\n\n  1  0  0  0  0  0  0  0  0  0999 V2000\n\
///     \x20   0.0000    0.0000    0.0000 O   0  0\nM  END\n> <boils>\n100\n\n$$$$\n";
/// let record = graphent_molecules::sdf_records(text).next().unwrap();
/// assert_eq!((record.title(), record.items()), ("water", vec![("boils", "100".to_owned())]));
/// assert_eq!(record.graph()?, graphent_molecules::from_smiles("O")?);
/// # Ok::<(), graphent_molecules::Error>(())
/// ```
pub fn sdf_records(text: &str) -> impl Iterator<Item = SdfRecord<'_>> + Send {
    let (mut rest, mut next_line) = (text, 1);
    std::iter::from_fn(move || {
        if rest.trim_start().is_empty() {
            return None;
        }
        let (line, mut length, mut delimiter) = (next_line, 0, 0);
        for row in rest.split_inclusive('\n') {
            next_line += 1;
            if row.trim_end() == "$$$$" {
                delimiter = row.len();
                break;
            }
            length += row.len();
        }
        let text = &rest[..length];
        rest = &rest[length + delimiter..];
        Some(SdfRecord { text, line })
    })
}

impl<'a> SdfRecord<'a> {
    /// The record of a text that was cut from a file after `count` lines, for its line numbers.
    #[must_use]
    pub fn after_lines(self, count: usize) -> Self {
        Self { line: self.line + count, ..self }
    }

    /// The line of the whole text on which the record starts, counting from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The name of the molecule. It is often empty.
    pub fn title(&self) -> &'a str {
        let position = molfile::counts_position(self.text).checked_sub(molfile::HEADER_LINES);
        position.and_then(|position| self.text.lines().nth(position)).unwrap_or_default().trim()
    }

    /// The name and value of each data item, in order. A value may have several lines.
    pub fn items(&self) -> Vec<(&'a str, String)> {
        let mut lines = self.text.lines().skip_while(|line| !molfile::is_end(line)).peekable();
        let mut items = Vec::new();
        while let Some(line) = lines.next() {
            let Some(name) = item_name(line) else { continue };
            // Some writers leave out the blank line that should end a value.
            let in_value = |line: &&str| !line.trim().is_empty() && item_name(line).is_none();
            let value: Vec<&str> = std::iter::from_fn(|| lines.next_if(in_value)).collect();
            items.push((name, value.join("\n").trim().to_owned()));
        }
        items
    }

    /// Reads the molecule.
    ///
    /// # Errors
    /// As for [`from_molfile`](crate::from_molfile). Lines are those of the whole text.
    pub fn graph(&self) -> Result<Graph, Error> {
        molfile::read(self.text, self.line)
    }
}

/// The name in a header such as `> 25 <melting point> (MD-08974)`.
fn item_name(line: &str) -> Option<&str> {
    let (_, rest) = line.strip_prefix('>')?.split_once('<')?;
    Some(rest.rsplit_once('>')?.0)
}

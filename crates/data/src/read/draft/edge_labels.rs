//! The labels of edges as a file lists them.

use foldhash::HashMap;
use graphent_core::Labels;

use super::edges::field_called;
use crate::Note;
use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::text::{Place, quoted};

/// The fields that hold the label unless another is named, the likeliest first.
pub const USUAL_NAMES: &[&str] = &["label", "type", "interaction", "relation", "kind", "bond"];

#[derive(Default)]
pub struct EdgeLabels {
    /// One for each edge, and only if labels were asked for.
    pub codes: Vec<u32>,
    names: Vec<String>,
    code_of: HashMap<String, u32>,
    /// The edges that have a label, whether asked for or not.
    listed: usize,
}

impl EdgeLabels {
    #[inline]
    pub fn push(&mut self, label: Option<&[u8]>, place: Place, source: Source) -> Result<()> {
        let label = label.unwrap_or_default();
        self.listed += usize::from(!label.is_empty());
        if source.options.edge_labels {
            self.add(str::from_utf8(label).map_err(|_| {
                source.malformed(place, format!("the label {} is not UTF-8 text", quoted(label)))
            })?);
        }
        Ok(())
    }

    fn add(&mut self, label: &str) {
        let code = self.code_of.get(label).copied().unwrap_or_else(|| {
            self.code_of.insert(label.to_owned(), self.names.len() as u32);
            self.names.push(label.to_owned());
            self.names.len() as u32 - 1
        });
        self.codes.push(code);
    }

    /// The labels of some edges, once all have been [checked](Self::check).
    pub fn select(&self, edges: &[usize]) -> Self {
        let mut selected = Self::default();
        for &code in edges.iter().filter_map(|&edge| self.codes.get(edge)) {
            selected.add(&self.names[code as usize]);
            selected.listed += 1;
        }
        selected
    }

    pub fn check(&self, edge_count: usize, source: Source) -> Result<()> {
        if !source.options.edge_labels {
            if self.listed > 0 {
                source.note(Note::UnusedEdgeLabels);
            }
        } else if self.listed == 0 && edge_count > 0 {
            let reason = match &source.options.edge_label_key {
                Some(key) => format!("no edge has a field called {key:?}"),
                None => format!("no edge has a field called {}", USUAL_NAMES.join(", ")),
            };
            return Err(source.missing("edge labels", reason));
        } else if self.listed < edge_count {
            source.note(Note::Assumed { what: "some edges have no label, and get the empty one" });
        }
        Ok(())
    }

    pub fn finish(self, source: Source) -> Result<Option<Labels>> {
        if !source.options.edge_labels {
            return Ok(None);
        }
        let labels = Labels::from_codes(self.names.into(), self.codes)?;
        Ok(Some(
            source.options.edge_label_key.as_deref().into_iter().fold(labels, Labels::with_key),
        ))
    }
}

/// Which of an edge's named fields is its label.
pub fn label_field<'a, T>(
    fields: impl Iterator<Item = (&'a [u8], T)> + Clone,
    source: Source,
) -> Option<T> {
    match &source.options.edge_label_key {
        Some(key) => field_called(fields, &[key]),
        None => field_called(fields, USUAL_NAMES),
    }
}

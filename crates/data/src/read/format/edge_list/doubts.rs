//! Notes on files that are valid, but may not say what their author meant.

use foldhash::HashMap;
use graphent_core::{NodeIds, Record};

use crate::Note;
use crate::read::source::Source;

/// Beyond this many names, a file was not typed by hand.
const MOST_NAMES: usize = 100_000;

/// Nothing declares the nodes of an edge list, so a second spelling silently makes a second node.
pub fn note_similar_ids(record: &Record, source: Source) {
    let NodeIds::Names(names) = record.node_ids() else { return };
    let mut seen = HashMap::default();
    for second in names.iter().take(MOST_NAMES) {
        if let Some(first) = seen.insert(folded(second), second).filter(|&first| first != second) {
            return source.note(Note::SimilarIds { first: first.clone(), second: second.clone() });
        }
    }
}

fn folded(name: &str) -> String {
    match name.parse::<f64>() {
        // Larger integers would round to the same value.
        Ok(value) if value.abs() < 1e15 => value.to_string(),
        _ => name
            .trim_end_matches('.')
            .to_lowercase()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
    }
}

/// An edge from a hashtag looks like a comment. An edge to one shows that there may be such edges.
pub fn note_ids_like_comments(record: &Record, source: Source) {
    if matches!(record.node_ids(), NodeIds::Names(names) if names.iter().any(|name| name.starts_with(['#', '%'])))
    {
        source.note(Note::Ignored { what: "some ids start with # or %, but lines that start so" });
    }
}

/// Many programs begin an edge list with its numbers of nodes and edges.
pub fn note_possible_counts(record: &Record, listed: usize, source: Source) {
    let id = |node| record.node_id(node)?.parse::<usize>().ok();
    let fits = |nodes: usize| nodes.saturating_add(2) >= record.graph().node_count();
    if listed > 3 && id(1) == Some(listed - 1) && id(0).is_some_and(fits) {
        source.note(Note::PossibleCounts { file: source.file.to_owned() });
    }
}

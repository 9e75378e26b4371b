//! Notes on files that are valid, but may not say what their author meant.

use graphent_core::{NodeIds, Record};

use crate::Note;
use crate::read::draft::note_similar_ids;
use crate::read::source::Source;
use crate::read::source::table::means_missing;

/// Nothing declares the nodes of an edge list, so a second spelling or a gap silently makes one.
pub fn note_odd_ids(ids: &NodeIds, source: Source) {
    let NodeIds::Names(names) = ids else { return };
    note_similar_ids(names.iter(), source);
    if let Some(id) = names.iter().find(|name| means_missing(name.as_bytes())) {
        source.note(Note::MissingId { id: id.clone() });
    }
}

/// An edge from a hashtag looks like a comment. An edge to one shows that there may be such edges.
pub fn note_ids_like_comments(ids: &NodeIds, source: Source) {
    if matches!(ids, NodeIds::Names(names) if names.iter().any(|name| name.starts_with(['#', '%'])))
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

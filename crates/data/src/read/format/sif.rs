//! Cytoscape's simple interaction format: a node, a relation, and any number of other nodes.

use graphent_core::Record;

use crate::Note;
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::node_index::NodeIndex;
use crate::read::format::edge_list::note_odd_ids;
use crate::read::source::Source;
use crate::read::source::table::{Row, is_comment_or_blank};
use crate::read::source::text::{Place, lines, quoted, words};

pub fn parse(text: &[u8], source: Source) -> Result<Record> {
    // With a tab anywhere in the file, names may hold spaces.
    let is_tabbed = lines(text).any(|line| line.trim_ascii().contains(&b'\t'));
    let (mut index, mut edges) = (NodeIndex::default(), Edges::default());
    for (text, line) in lines(text).zip(1..).filter(|(text, _)| !is_comment_or_blank(text)) {
        let row = if is_tabbed {
            Row::of(text.split(|&byte| byte == b'\t'))
        } else {
            Row::of(words(text))
        };
        let is_header = row.position("participant a").is_some()
            || row.position("source").and(row.position("target")).is_some();
        if index.len() == 0 && is_header {
            source.note(Note::SkippedLine { file: source.file.to_owned(), line });
            continue;
        }
        let mut cells = row.cells().filter(|cell| !cell.is_empty()).peekable();
        let Some(first) = cells.next() else { continue };
        let (from, label) = (index.intern(first, source)?, cells.next());
        if label.is_some() && cells.peek().is_none() {
            let problem =
                format!("expected a node, a relation and another node, found {}", quoted(text));
            return Err(source.malformed(line, problem));
        }
        for to in cells {
            let edge = Edge::new((from, index.intern(to, source)?), None, Place::Line(line));
            edges.push(Edge { label, ..edge }, source)?;
        }
    }
    if index.len() == 0 {
        return Err(source.malformed(None, "the file holds no nodes"));
    }
    let (count, ids) = (index.len(), index.into_ids(source));
    note_odd_ids(&ids, source);
    Draft::new(count, ids, edges, Stated::Nothing).finish(source)
}

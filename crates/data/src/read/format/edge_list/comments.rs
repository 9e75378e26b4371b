//! What the comments above an edge list declare: SNAP's, KONECT's and our own.

use crate::read::draft::edges::Stated;
use crate::read::source::text::{count, words};

#[derive(Default)]
pub struct Declarations {
    pub stated: Stated,
    /// Whether the two columns number their nodes separately.
    pub bipartite: bool,
    /// Whether a third column is a filler, there only so that timestamps can follow.
    pub unweighted: bool,
    pub node_count: Option<u64>,
    pub edge_count: Option<u64>,
    /// The ids that our writer lists, to keep isolated nodes and the order of all.
    pub nodes: Option<Vec<Vec<u8>>>,
    /// Whether the third column says if an edge is added or removed.
    pub dynamic: bool,
    pub konect: bool,
}

impl Declarations {
    pub fn of<'a>(comments: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut declared = Self::default();
        for comment in comments {
            match comment.trim_ascii() {
                [b'%', text @ ..] => declared.read_konect(&words(text).collect::<Vec<_>>()),
                [b'#', text @ ..] => declared.read_hash(&words(text).collect::<Vec<_>>()),
                _ => {}
            }
        }
        declared
    }

    /// `% sym unweighted`, and then perhaps `% edges rows columns`.
    fn read_konect(&mut self, words: &[&[u8]]) {
        match words {
            [kind @ (b"sym" | b"asym" | b"bip"), rest @ ..] if !self.konect => {
                self.stated = if *kind == b"asym" { Stated::Directed } else { Stated::Undirected };
                self.bipartite = *kind == b"bip";
                self.unweighted = matches!(rest, [b"unweighted", ..]);
                self.dynamic = matches!(rest, [b"dynamic", ..]);
                self.konect = true;
            }
            [edges, rows, columns] if self.konect && self.edge_count.is_none() => {
                if let (Some(edges), Some(rows), Some(columns)) =
                    (count(edges), count(rows), count(columns))
                {
                    self.edge_count = Some(edges);
                    let other_side = if self.bipartite { columns } else { 0 };
                    self.node_count = Some(rows.saturating_add(other_side));
                }
            }
            _ => {}
        }
    }

    fn read_hash(&mut self, words: &[&[u8]]) {
        match words {
            [b"graphent", direction @ (b"directed" | b"undirected"), b"graph"] => {
                let directed = *direction == b"directed";
                self.stated = if directed { Stated::Directed } else { Stated::Undirected };
                self.nodes = Some(Vec::new());
            }
            [b"nodes", ids @ ..] if self.nodes.is_some() => {
                self.nodes.get_or_insert_default().extend(ids.iter().map(|id| id.to_vec()))
            }
            // SNAP's edge count is of arcs in some files and of pairs in others.
            [b"Nodes:", nodes, b"Edges:", ..] => self.node_count = count(nodes),
            [first, rest @ ..] if self.stated == Stated::Nothing => {
                let graph = |word: &&[u8]| word.to_ascii_lowercase().starts_with(b"graph");
                if rest.is_empty() || rest.iter().take(2).any(graph) {
                    match &first.to_ascii_lowercase()[..] {
                        b"directed" => self.stated = Stated::DirectedUnlessSymmetric,
                        b"undirected" => self.stated = Stated::UndirectedByDefault,
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
}

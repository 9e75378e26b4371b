//! Pajek networks and projects. Partitions, vectors and other sections are passed over.

use graphent_core::{Direction, NodeIds};

use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::fields::Fields;
use crate::read::draft::{Batch, Draft};
use crate::read::source::Source;
use crate::read::source::text::{Blocks, Place, count, number, quoted, split_word, words};
use crate::{Limit, Note};

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// Free text, or a part of a project that is no network.
    Outside,
    /// After `*Partition` and the like, whose own `*Vertices` line is still to come.
    OtherHead,
    Vertices,
    Pairs(Direction),
    Lists(Direction),
    /// The number of entries read so far.
    Matrix(u64),
}

struct Parser<'a> {
    source: Source<'a>,
    section: Section,
    name: String,
    network: Option<Network>,
    records: Batch,
    line: u64,
}

struct Network {
    name: String,
    nodes: u64,
    /// In a two-mode network, the size of the first mode.
    first_mode: Option<u64>,
    fields: Fields,
    edges: Edges,
    /// The kind of relation that the current section names, which labels its edges.
    relation: Option<Vec<u8>>,
    /// An edge may name its ends by label, unless two vertices share it.
    labels: foldhash::HashMap<Vec<u8>, Option<u32>>,
}

pub fn parse(blocks: Blocks, source: Source) -> Result<Batch> {
    let (section, name) = (Section::Outside, String::new());
    let mut parser = Parser { source, section, name, network: None, records: Vec::new(), line: 0 };
    blocks.for_each_line(source.file, |line, text| {
        parser.line = line;
        match text {
            // DOS marks the end of a file with Ctrl-Z.
            [b'%' | b'#', ..] | [b'/', b'*', ..] | [0x1a] => Ok(()),
            [b'*', rest @ ..] => parser.start_section(rest),
            _ => parser.read_line(text),
        }
    })?;
    parser.end_section()?;
    parser.end_network()?;
    if parser.records.is_empty() {
        return Err(source.malformed(None, "no *Vertices line starts a network"));
    }
    Ok(parser.records)
}

impl Parser<'_> {
    fn start_section(&mut self, text: &[u8]) -> Result<()> {
        let text = text.trim_ascii_start();
        let length = text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let (keyword, rest) = (text[..length].to_ascii_lowercase(), text[length..].trim_ascii());
        self.end_section()?;
        let section = match &keyword[..] {
            b"network" => {
                self.end_network()?;
                let name = rest.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\""));
                self.name = self.source.name(name.unwrap_or(rest));
                Section::Outside
            }
            b"partition" | b"vector" | b"permutation" | b"cluster" | b"hierarchy" => {
                self.end_network()?;
                self.source.note(Note::Ignored { what: "Pajek partitions, vectors and clusters" });
                Section::OtherHead
            }
            b"vertices" if self.section == Section::OtherHead => Section::Outside,
            b"vertices" => {
                self.end_network()?;
                self.start_network(rest)?;
                Section::Vertices
            }
            b"arcs" => Section::Pairs(Direction::Directed),
            b"edges" => Section::Pairs(Direction::Undirected),
            b"arcslist" => Section::Lists(Direction::Directed),
            b"edgeslist" => Section::Lists(Direction::Undirected),
            b"matrix" => Section::Matrix(0),
            b"description" | b"end" | b"" => return Ok(()),
            _ if self.network.is_none() => return Ok(()),
            _ => return Err(self.error(format!("unknown section *{}", quoted(&keyword)))),
        };
        self.section = section;
        if !matches!(section, Section::Pairs(_) | Section::Lists(_) | Section::Matrix(_)) {
            return Ok(());
        }
        let Some(network) = &mut self.network else {
            return Err(self.error("edges come before any *Vertices line"));
        };
        // `*Arcs :2 "dislikes"`
        let relation = rest.strip_prefix(b":").and_then(|relation| words(relation).take(2).last());
        network.relation = relation.map(<[u8]>::to_vec);
        Ok(())
    }

    fn start_network(&mut self, sizes: &[u8]) -> Result<()> {
        let mut numbers = words(sizes).map_while(count);
        let nodes = numbers.next().ok_or_else(|| self.error("*Vertices needs a number"))?;
        self.source.check(Limit::Nodes, nodes)?;
        let first_mode = numbers.next().filter(|&size| size > 0);
        if first_mode.is_some_and(|size| size > nodes) {
            return Err(self.error("the first mode has more vertices than the network"));
        }
        let (name, fields, edges) =
            (std::mem::take(&mut self.name), Fields::default(), Edges::default());
        let labels = Default::default();
        self.network =
            Some(Network { name, nodes, first_mode, fields, edges, relation: None, labels });
        Ok(())
    }

    fn end_section(&self) -> Result<()> {
        if let (Section::Matrix(read), Some(network)) = (self.section, &self.network) {
            let (rows, columns) = network.matrix_shape();
            if read < rows * columns {
                return Err(self
                    .error(format!("the matrix ends after {read} of {rows} x {columns} entries")));
            }
        }
        Ok(())
    }

    fn end_network(&mut self) -> Result<()> {
        let Some(Network { name, nodes, fields, edges, .. }) = self.network.take() else {
            return Ok(());
        };
        let ids = fields
            .distinct("label", nodes as usize)
            .map_or(NodeIds::CountingFrom(1), NodeIds::Names);
        // Each edge states its own direction. Pajek writes `*Arcs` even if there are none.
        let draft = Draft::new(nodes as usize, ids, edges, Stated::UndirectedByDefault);
        let record = Draft { name, fields, ..draft }.finish(self.source);
        self.records.push(self.source.or_skip(record)?);
        Ok(())
    }

    fn read_line(&mut self, text: &[u8]) -> Result<()> {
        let (source, line) = (self.source, self.line);
        let Some(network) = &mut self.network else { return Ok(()) };
        let Some((first, rest)) = split_word(text) else { return Ok(()) };
        let is_text = number(first).is_none() && !network.labels.contains_key(first);
        // Prose has no second word that could be the other end of a mistyped edge.
        let second = split_word(rest).map(|word| word.0);
        if is_text && second.is_none_or(|word| network.vertex(word).is_none()) {
            source.note(Note::SkippedLine { file: source.file.to_owned(), line });
            return Ok(());
        }
        match &mut self.section {
            Section::Outside | Section::OtherHead => Ok(()),
            Section::Vertices => network.describe(first, rest, line, source),
            Section::Pairs(direction) => {
                let mut rest = words(rest);
                let to =
                    rest.next().ok_or_else(|| source.malformed(line, "an edge needs two ends"))?;
                // Drawing options, which begin with a letter, may take the weight's place.
                let weight = rest.next().filter(|word| {
                    number(word).is_some()
                        || !word
                            .first()
                            .is_none_or(|b| b.is_ascii_alphabetic() || b"[%".contains(b))
                });
                network.add([first, to], weight, *direction, line, source)
            }
            Section::Lists(direction) => words(rest).try_for_each(|to| {
                // A minus sign marks a negative tie.
                let negative = to.strip_prefix(b"-").filter(|to| count(to).is_some());
                let weight = negative.map(|_| &b"-1"[..]);
                network.add([first, negative.unwrap_or(to)], weight, *direction, line, source)
            }),
            Section::Matrix(read) => words(text).try_for_each(|entry| {
                *read += 1;
                network.add_entry(*read - 1, entry, line, source)
            }),
        }
    }

    fn error(&self, problem: impl std::fmt::Display) -> crate::Error {
        self.source.malformed(self.line, problem)
    }
}

impl Network {
    fn vertex(&self, word: &[u8]) -> Option<u32> {
        match count(word) {
            Some(number) => (1..=self.nodes).contains(&number).then(|| number as u32 - 1),
            None => self.labels.get(word).copied().flatten(),
        }
    }

    fn required_vertex(&self, word: &[u8], line: u64, source: Source) -> Result<u32> {
        let problem = || format!("{} is not a vertex from 1 to {}", quoted(word), self.nodes);
        self.vertex(word).ok_or_else(|| source.malformed(line, problem()))
    }

    /// Reads a vertex's label and coordinates.
    fn describe(&mut self, vertex: &[u8], rest: &[u8], line: u64, source: Source) -> Result<()> {
        let (node, mut words) = (self.required_vertex(vertex, line, source)?, words(rest));
        let Some(label) = words.next() else { return Ok(()) };
        self.fields.set(node, "label", source.name(label));
        self.labels.entry(label.to_vec()).and_modify(|shared| *shared = None).or_insert(Some(node));
        for (axis, value) in
            ["x", "y", "z"].into_iter().zip(words.take_while(|word| number(word).is_some()))
        {
            self.fields.set(node, axis, source.name(value));
        }
        Ok(())
    }

    fn add(
        &mut self,
        [from, to]: [&[u8]; 2],
        weight: Option<&[u8]>,
        direction: Direction,
        line: u64,
        source: Source,
    ) -> Result<()> {
        let ends =
            (self.required_vertex(from, line, source)?, self.required_vertex(to, line, source)?);
        let label = self.relation.as_deref();
        self.edges.push(
            Edge { ends, weight, label, direction: Some(direction), place: Place::Line(line) },
            source,
        )
    }

    /// A two-mode matrix has a row for each vertex of the first mode, and a column for the others.
    fn matrix_shape(&self) -> (u64, u64) {
        self.first_mode.map_or((self.nodes, self.nodes), |rows| (rows, self.nodes - rows))
    }

    fn add_entry(&mut self, position: u64, entry: &[u8], line: u64, source: Source) -> Result<()> {
        let (rows, columns) = self.matrix_shape();
        if position >= rows * columns {
            return Err(source
                .malformed(line, format!("the matrix has more than {rows} x {columns} entries")));
        }
        let value = number(entry)
            .ok_or_else(|| source.malformed(line, format!("{} is not a number", quoted(entry))))?;
        if value == 0.0 {
            return Ok(());
        }
        let ends =
            ((position / columns) as u32, (self.nodes - columns + position % columns) as u32);
        let direction =
            if self.first_mode.is_some() { Direction::Undirected } else { Direction::Directed };
        self.edges.push(
            Edge {
                ends,
                weight: Some(entry),
                label: self.relation.as_deref(),
                direction: Some(direction),
                place: Place::Line(line),
            },
            source,
        )
    }
}

//! Reads the files of a TU collection side by side, a run of graphs at a time.

use std::ops::Range;
use std::path::PathBuf;

use graphent_core::internal::parallel;
use graphent_core::{Direction, Graph, GraphBuilder, Labels, NodeIds};

use super::data::{Data, LabelNames, NodeData};
use super::rows::{Rows, TextRows};
use super::{Batch, GraphColumns, Parts};
use crate::error::Result;
use crate::read::draft::edges::{over_threshold, picked};
use crate::read::source::{Session, Source};
use crate::tu_part::Part;
use crate::{Limit, Note};

pub struct Member {
    pub name: String,
    pub class: Option<String>,
    /// Its row of graph attributes, if any is wanted.
    pub facts: Vec<u8>,
    pub ids: NodeIds,
    pub graph: Graph,
}

pub struct Cursor {
    folder: PathBuf,
    indicator: Rows<u32>,
    arcs: Rows<(u32, u32)>,
    classes: Option<TextRows>,
    names: Option<TextRows>,
    class_names: LabelNames,
    facts: GraphColumns,
    data: Data,
    stated: Option<Direction>,
    graphs_done: usize,
}

/// The rows of a batch, sorted by the graph that they belong to.
struct Grouping {
    starts: Vec<usize>,
    /// The rows in order of graph, unless they are in that order already.
    order: Option<Vec<usize>>,
}

impl Cursor {
    pub fn open(parts: &Parts, session: &Session) -> Result<Self> {
        let folder = parts.folder().map(PathBuf::from).unwrap_or_default();
        let limits = session.options.limits;
        let per_graph =
            |part| parts.get(part).map(|file| TextRows::open(file, "graph", limits)).transpose();
        let mut stated = None;
        if let Some(mut rows) = per_graph(Part::Direction)? {
            rows.take(1, |row| {
                let known = [Direction::Directed, Direction::Undirected];
                stated = known.into_iter().find(|known| known.to_string().as_bytes() == row);
                stated.map(drop).ok_or("expected directed or undirected".to_owned())
            })?;
        }
        Ok(Self {
            indicator: Rows::open(&parts.indicator, limits)?,
            arcs: Rows::open(&parts.arcs, limits)?,
            classes: per_graph(Part::GraphLabels)?,
            names: per_graph(Part::GraphNames)?,
            class_names: LabelNames::read(parts.get(Part::ClassNames), limits)?,
            facts: GraphColumns::open(parts.get(Part::GraphAttributes), session.source(&folder))?,
            data: Data::open(parts, session.source(&folder))?,
            stated,
            graphs_done: 0,
            folder,
        })
    }

    pub fn stated_direction(&self) -> Option<Direction> {
        self.stated
    }

    /// The next graphs with about `size` nodes in all, whose lines must be grouped; or all graphs.
    pub fn next_batch(&mut self, size: Option<usize>, session: &Session) -> Result<Batch> {
        let folder = self.folder.clone();
        let source = session.source(&folder);
        let (first_node, first_arc) = (self.indicator.taken, self.arcs.taken);
        let (owners, graph_count) = self.take_owners(size, source)?;
        let last = self.indicator.peek()?.is_none();
        let (names, classes) = self.take_graph_rows(graph_count, owners.len(), last, source)?;
        let nodes = Grouping::new(owners.iter().copied(), names.len());

        let node_end = first_node + owners.len();
        let mut arcs = self.arcs.take_while(
            |(from, _)| last || from as usize <= node_end,
            |count| source.check(Limit::Edges, count as u64),
        )?;
        source.admit(names.len(), owners.len(), arcs.len())?;
        let arc_groups =
            self.group_arcs(&arcs, &owners, first_node, first_arc, names.len(), size)?;
        let weights = self.data.take_weights(&arcs, source)?;
        let labels = self.data.take_edge_labels(arcs.len())?;
        let facts = names.iter().map(|_| self.facts.next_row()).collect::<Result<Vec<_>>>()?;
        let data = self.data.take_nodes(owners.len())?;
        if last {
            self.data.finish()?;
            self.facts.finish()?;
            if self.arcs.taken == 0 {
                source.note(Note::NoEdges { file: folder.clone() });
            }
        }
        self.graphs_done += names.len();

        if let Some(order) = &nodes.order {
            // From here on, nodes are numbered as if they had been listed graph by graph.
            let mut sorted = vec![0; order.len()];
            order.iter().zip(1..).for_each(|(&row, number)| sorted[row] = number);
            let renumber = |node: u32| sorted[node as usize - 1];
            arcs.iter_mut().for_each(|arc| *arc = (renumber(arc.0), renumber(arc.1)));
        }
        let member = |index: usize, ((name, class), facts)| {
            let first = (first_node + nodes.starts[index] + 1) as u32;
            let local = |row: usize| (arcs[row].0 - first, arcs[row].1 - first);
            let mut ends = arc_groups.collect(index, local);
            let mut weights = weights.as_ref().map(|all| arc_groups.collect(index, |row| all[row]));
            let mut codes = labels.as_ref().map(|all| arc_groups.collect(index, |row| all.1[row]));
            if let Some((threshold, all)) = source.options.threshold.zip(weights.as_ref()) {
                let kept = over_threshold(&ends, all, threshold);
                (ends, codes) = (picked(&ends, &kept), codes.map(|codes| picked(&codes, &kept)));
                weights = source.options.weighted.then(|| picked(all, &kept));
            }
            let node_count = nodes.range(index).len();
            let builder = GraphBuilder::from_parts(Direction::Directed, node_count, ends, weights);
            let graph = match labels.as_ref().zip(codes) {
                Some((all, codes)) => {
                    builder.build_labeled(&Labels::from_codes(all.0.clone(), codes)?)
                }
                None => builder.build(),
            };
            let graph = graph.map_err(|error| source.in_file(error))?;
            let graph = graph.with_cut(source.options.threshold, source.options.absolute);
            let (graph, mut ids) = attach(graph, &data, &nodes, index, first)?;
            // No line of the indicator is in two graphs, so only a node's position can align it.
            if source.options.aligned && data.ids.is_none() {
                ids = NodeIds::CountingFrom(0);
            }
            Ok(Member { name, class, facts, ids, graph })
        };
        let graphs =
            parallel::map_owned(names.into_iter().zip(classes).zip(facts).collect(), member);
        let graphs = graphs.into_iter().collect::<Result<_>>()?;
        Ok(Batch { graphs, columns: self.facts.columns, folder })
    }

    /// The graph of each next node, counted from the batch's first graph, and the graphs' number.
    fn take_owners(&mut self, size: Option<usize>, source: Source) -> Result<(Vec<u32>, usize)> {
        let first_row = self.indicator.taken;
        let (mut count, mut previous) = (0, 0);
        let wanted = |graph| {
            let wanted = size.is_none_or(|size| count < size || graph == previous);
            (count, previous) = (count + 1, graph);
            wanted
        };
        let mut owners =
            self.indicator.take_while(wanted, |count| source.check(Limit::Nodes, count as u64))?;
        let mut highest = self.graphs_done as u32 + 1;
        for (row, graph) in (first_row..).zip(&mut owners) {
            if *graph == 0 {
                return Err(self.indicator.error(row, "graphs are numbered from 1, not 0"));
            }
            if *graph < highest && size.is_some() {
                return Err(self.indicator.interleaved(row));
            }
            highest = highest.max(*graph);
            *graph -= self.graphs_done as u32 + 1;
        }
        if size.is_some() && self.indicator.peek()?.is_some_and(|next| (1..highest).contains(&next))
        {
            return Err(self.indicator.interleaved(self.indicator.taken));
        }
        let graph_count = if owners.is_empty() { 0 } else { highest as usize - self.graphs_done };
        Ok((owners, graph_count))
    }

    /// The name and class of each of the next graphs.
    fn take_graph_rows(
        &mut self,
        mut count: usize,
        node_count: usize,
        last: bool,
        source: Source,
    ) -> Result<(Vec<String>, Vec<Option<String>>)> {
        source.check(Limit::Graphs, count as u64)?;
        let mut names = self.names.as_mut().map(|rows| rows.take_text(count)).transpose()?;
        if let (Some(rows), Some(names), true) = (&mut self.names, &mut names, last) {
            // Only their names show that graphs without nodes end the collection.
            while let Some(name) = rows.next()? {
                names.push(source.name(name));
                source.check(Limit::Graphs, names.len() as u64)?;
            }
            count = names.len();
        }
        let classes = self.classes.as_mut().map(|rows| rows.take_text(count)).transpose()?;
        if let Some(rows) = self.classes.as_mut().filter(|_| last) {
            rows.finish()?;
        }
        let graphs = self.graphs_done + count;
        if graphs == 0 {
            return Err(self.indicator.error(0, "the collection holds no graph"));
        }
        // A skipped number is a graph without nodes, but one stray number must not make millions.
        if names.is_none() && classes.is_none() && count > 2 * node_count {
            let problem =
                format!("graph numbers reach {graphs}, past the limit of twice the nodes");
            return Err(self.indicator.error(self.indicator.taken - 1, problem));
        }
        let numbers = || (self.graphs_done + 1..=graphs).map(|number| number.to_string()).collect();
        let classes = classes.map_or_else(
            || vec![None; count],
            |all| all.into_iter().map(|code| Some(self.class_names.of(code))).collect(),
        );
        Ok((names.unwrap_or_else(numbers), classes))
    }

    /// Checks that each arc stays inside one graph, and sorts the arcs by graph.
    fn group_arcs(
        &mut self,
        arcs: &[(u32, u32)],
        owners: &[u32],
        first_node: usize,
        first_arc: usize,
        graph_count: usize,
        size: Option<usize>,
    ) -> Result<Grouping> {
        let owner = |node: u32| owners.get((node as usize).wrapping_sub(first_node + 1)).copied();
        let stray = |&(from, to): &(u32, u32)| owner(from).is_none() || owner(from) != owner(to);
        if let Some(index) = arcs.iter().position(stray) {
            let ((from, to), row) = (arcs[index], first_arc + index);
            let last = self.indicator.peek()?.is_none();
            let problem = if from.min(to) == 0 {
                "nodes are numbered from 1, not 0".to_owned()
            } else if from.max(to) as usize <= first_node {
                return Err(self.arcs.interleaved(row));
            } else if last && from.max(to) as usize > self.indicator.taken {
                let (node, count) = (from.max(to), self.indicator.taken);
                format!("the edge names node {node}, but the graph indicator lists {count} nodes")
            } else {
                format!("the edge joins two graphs: nodes {from} and {to} are not in the same one")
            };
            return Err(self.arcs.error(row, problem));
        }
        let graph_of = |arc: &(u32, u32)| owners[arc.0 as usize - first_node - 1];
        let grouping = Grouping::new(arcs.iter().map(graph_of), graph_count);
        if size.is_some() && grouping.order.is_some() {
            let descent = arcs.windows(2).position(|pair| graph_of(&pair[0]) > graph_of(&pair[1]));
            return Err(self.arcs.interleaved(first_arc + descent.map_or(0, |index| index + 1)));
        }
        Ok(grouping)
    }
}

/// Gives graph `index` its rows of `data`. `first` is the number of its first node.
fn attach(
    mut graph: Graph,
    data: &NodeData,
    nodes: &Grouping,
    index: usize,
    first: u32,
) -> Result<(Graph, NodeIds)> {
    let rows = || nodes.collect(index, |row| row);
    if graph.node_count() > 0 && data.has_values() {
        graph = data.attach(graph, &rows())?;
    }
    let ids = match (&data.ids, &nodes.order) {
        (Some(ids), _) => NodeIds::Names(nodes.collect(index, |row| ids[row].clone())),
        (None, Some(_)) => NodeIds::Integers(nodes.collect(index, |row| row as u64 + 1)),
        (None, None) => NodeIds::CountingFrom(first.into()),
    };
    Ok((graph, ids))
}

impl Grouping {
    fn new(graphs: impl Iterator<Item = u32> + Clone, graph_count: usize) -> Self {
        let mut starts = vec![0; graph_count + 1];
        let (mut grouped, mut current, mut run) = (true, 0, 0);
        for graph in graphs.clone() {
            if graph != current {
                starts[current as usize + 1] += run;
                (grouped, current, run) = (grouped && graph > current, graph, 0);
            }
            run += 1;
        }
        if run > 0 {
            starts[current as usize + 1] += run;
        }
        for index in 0..graph_count {
            starts[index + 1] += starts[index];
        }
        let order = (!grouped).then(|| {
            let (mut order, mut next) = (vec![0; starts[graph_count]], starts.clone());
            for (row, graph) in graphs.enumerate() {
                order[next[graph as usize]] = row;
                next[graph as usize] += 1;
            }
            order
        });
        Self { starts, order }
    }

    fn range(&self, graph: usize) -> Range<usize> {
        self.starts[graph]..self.starts[graph + 1]
    }

    /// `value(row)` for each row of `graph`, in file order.
    fn collect<T>(&self, graph: usize, value: impl Fn(usize) -> T) -> Vec<T> {
        match &self.order {
            Some(order) => order[self.range(graph)].iter().map(|&row| value(row)).collect(),
            None => self.range(graph).map(value).collect(),
        }
    }
}

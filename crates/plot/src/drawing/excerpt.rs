//! Cuts a drawing that is too large to read down to the part that matters.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Drawing, Edges};

impl Drawing {
    /// Keeps at most `most_nodes` nodes: those around the first marks, or else around the nodes
    /// with the largest values or degrees. The key says how many there were. Call this last.
    #[must_use]
    pub fn excerpt(self, most_nodes: usize) -> Self {
        // A faulty drawing stays as it is, for `to_svg` to explain.
        if self.nodes.len() <= most_nodes || self.check().is_err() {
            return self;
        }
        let kept = self.central_nodes(most_nodes);
        let place = |node: u32| kept.binary_search(&(node as usize)).ok().map(|at| at as u32);
        let ends = |&(u, v): &(u32, u32)| place(u).zip(place(v));
        let labeled = |(pair, label)| Some((ends(&pair)?, label));
        Self {
            whole_count: self.whole_count.or(Some(self.nodes.len())),
            nodes: pick(&self.nodes, &kept),
            edges: match &self.edges {
                Edges::Certain(edges) => Edges::Certain(edges.iter().filter_map(ends).collect()),
                Edges::Probable(all) => {
                    Edges::Probable(all.select_rows(&kept).select_columns(&kept))
                }
            },
            positions: self.positions.map(|positions| positions.select_rows(&kept)),
            names: self.names.map(|names| pick(&names, &kept)),
            labels: self.labels.map(|labels| pick(&labels, &kept)),
            edge_labels: self.edge_labels.into_iter().filter_map(labeled).collect(),
            values: self.values.map(|(name, values)| (name, pick(&values, &kept))),
            unexpected_nodes: self.unexpected_nodes.into_iter().filter_map(place).collect(),
            unexpected_edges: self.unexpected_edges.iter().filter_map(ends).collect(),
            missing_edges: self.missing_edges.iter().filter_map(ends).collect(),
            ..self
        }
    }

    /// `count` nodes in ascending order, found breadth first.
    fn central_nodes(&self, count: usize) -> Vec<usize> {
        let mut neighbors = vec![Vec::new(); self.nodes.len()];
        let mut join = |(u, v): (usize, usize)| {
            neighbors[u].push(v);
            neighbors[v].push(u);
        };
        match &self.edges {
            Edges::Certain(all) => all.iter().for_each(|&(u, v)| join((u as usize, v as usize))),
            Edges::Probable(all) => self.pairs().filter(|&pair| all[pair] > 0.5).for_each(join),
        }
        let mut starts: Vec<usize> = (0..self.nodes.len()).collect();
        starts.sort_by_key(|&node| Reverse(neighbors[node].len()));
        // Half of the room is left for the surroundings.
        let mut queue: VecDeque<usize> = self.marked_nodes().take(count / 2).collect();
        if let Some((_, values)) = &self.values {
            starts.sort_by(|&u, &v| values[v].abs().total_cmp(&values[u].abs()));
            queue.extend(starts.iter().take(count / 4));
        }
        let (mut is_kept, mut kept) = (vec![false; self.nodes.len()], Vec::new());
        let mut starts = starts.into_iter();
        while let Some(node) = queue.pop_front().or_else(|| starts.next()) {
            if kept.len() < count && !std::mem::replace(&mut is_kept[node], true) {
                kept.push(node);
                queue.extend(&neighbors[node]);
            }
        }
        kept.sort_unstable();
        kept
    }
}

fn pick<T: Clone>(items: &[T], kept: &[usize]) -> Vec<T> {
    kept.iter().map(|&node| items[node].clone()).collect()
}

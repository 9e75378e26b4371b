//! The two kinds of histogram that structure and attributes share, each beside its column names.

use graphent_core::Direction;

use super::describe::Edge;

/// Edge mass by the bins of its ends. Undirected edges fill the lower triangle only.
#[derive(Clone, Copy)]
pub(crate) struct EdgeHistogram {
    pub(crate) bins: usize,
    pub(crate) direction: Direction,
}

impl EdgeHistogram {
    pub(crate) fn width(self) -> usize {
        match self.direction {
            Direction::Directed => self.bins * self.bins,
            Direction::Undirected => self.bins * (self.bins + 1) / 2,
        }
    }

    pub(crate) fn fill(
        self,
        edges: &[Edge],
        node_bins: &[impl Copy + Into<u32>],
        columns: &mut [f64],
    ) {
        for edge in edges {
            let (from, to) = (
                node_bins[edge.from as usize].into() as usize,
                node_bins[edge.to as usize].into() as usize,
            );
            let column = match self.direction {
                Direction::Directed => from * self.bins + to,
                Direction::Undirected => from.max(to) * (from.max(to) + 1) / 2 + from.min(to),
            };
            columns[column] += edge.mass;
        }
    }

    pub(crate) fn columns(self, prefix: String) -> impl Iterator<Item = String> {
        let last = move |from| if self.direction == Direction::Directed { self.bins } else { from };
        let cells =
            (1..=self.bins).flat_map(move |from| (1..=last(from)).map(move |to| (from, to)));
        cells.map(move |(from, to)| format!("{prefix}.{from}.{to}"))
    }
}

/// Node mass up to and above each inner cut. Unlike plain bins, these change little when mass
/// moves to the next bin and much when it moves far.
#[derive(Clone, Copy)]
pub(crate) struct Tails {
    pub(crate) bins: usize,
}

impl Tails {
    pub(crate) fn width(self) -> usize {
        2 * (self.bins - 1)
    }

    pub(crate) fn fill(self, masses: impl Iterator<Item = (usize, f64)>, columns: &mut [f64]) {
        masses.for_each(|(bin, mass)| columns[bin] += mass);
        columns.copy_within(1..self.bins, self.bins - 1);
        let (below, above) = columns.split_at_mut(self.bins - 1);
        for cut in 1..below.len() {
            below[cut] += below[cut - 1];
        }
        for cut in (1..above.len()).rev() {
            above[cut - 1] += above[cut];
        }
    }

    pub(crate) fn columns(self, prefix: String) -> impl Iterator<Item = String> {
        let cells = ["upto", "above"]
            .into_iter()
            .flat_map(move |side| (1..self.bins).map(move |cut| (side, cut)));
        cells.map(move |(side, cut)| format!("{prefix}.{side}{cut}"))
    }
}

/// The names of a square grid, row by row.
pub(crate) fn grid_columns(prefix: String, bins: usize) -> impl Iterator<Item = String> {
    EdgeHistogram { bins, direction: Direction::Directed }.columns(prefix)
}

//! The pair counts of aligned graphs, in memory that follows the edges and not the pairs.

use std::collections::BTreeMap;

use multiversion::multiversion;

use crate::math::pair_count;

/// Which graphs have each node, and how many have each edge.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Roster {
    /// For each node, one bit per seat. A graph with nodes holds a seat while it is counted.
    presence: Vec<Vec<u64>>,
    free_seats: Vec<usize>,
    seats: usize,
    /// For each node, the ends and counts of its edges, in order. Undirected edges lead upwards.
    edges: Vec<Vec<(u32, u32)>>,
}

impl Roster {
    pub fn new(size: usize) -> Self {
        let (presence, edges) = (vec![Vec::new(); size], vec![Vec::new(); size]);
        Self { presence, free_seats: Vec::new(), seats: 0, edges }
    }

    /// Counts a graph with the nodes that are `used` in (`sign` 1) or out (`sign` -1).
    pub fn update_nodes(&mut self, used: &[bool], sign: i32) {
        if !used.contains(&true) {
            return;
        }
        let seat = if sign > 0 { self.take_seat() } else { self.free_seat_of(used) };
        for (bits, _) in self.presence.iter_mut().zip(used).filter(|(_, used)| **used) {
            bits[seat / 64] ^= 1 << (seat % 64);
        }
    }

    fn take_seat(&mut self) -> usize {
        self.free_seats.pop().unwrap_or_else(|| {
            if self.seats.is_multiple_of(64) {
                self.presence.iter_mut().for_each(|bits| bits.push(0));
            }
            self.seats += 1;
            self.seats - 1
        })
    }

    /// Any seat with just these nodes will do.
    fn free_seat_of(&mut self, used: &[bool]) -> usize {
        let seat_in = |word: usize| {
            let agree = |(bits, &used): (&Vec<u64>, _)| if used { bits[word] } else { !bits[word] };
            let seats = self.presence.iter().zip(used).map(agree).fold(u64::MAX, |a, b| a & b);
            (seats != 0).then(|| 64 * word + seats.trailing_zeros() as usize)
        };
        let seat = (0..self.seats.div_ceil(64)).find_map(seat_in).expect("the graph was counted");
        self.free_seats.push(seat);
        seat
    }

    pub fn update_edge(&mut self, (from, to): (u32, u32), change: i32) {
        let row = &mut self.edges[from as usize];
        let at = row.binary_search_by_key(&to, |edge| edge.0).unwrap_or_else(|at| {
            row.insert(at, (to, 0));
            at
        });
        row[at].1 = row[at].1.wrapping_add_signed(change);
        if row[at].1 == 0 {
            row.remove(at);
        }
    }

    pub fn edges(&self, (from, to): (u32, u32)) -> u32 {
        let row = &self.edges[from as usize];
        row.binary_search_by_key(&to, |edge| edge.0).map_or(0, |at| row[at].1)
    }

    pub fn together(&self, a: usize, b: usize) -> u32 {
        shared(&self.presence[a], &self.presence[b])
    }

    /// Each pair that has had an edge, with its counts of edges and of graphs that have both ends.
    pub fn joined(&self) -> impl Iterator<Item = ((usize, usize), u32, u32)> {
        self.edges.iter().enumerate().flat_map(move |(from, row)| {
            row.iter()
                .map(move |&(to, n)| ((from, to as usize), n, self.together(from, to as usize)))
        })
    }

    /// `nodes`, grouped by the graphs that have them. Often all are in one group.
    pub fn cohorts(&self, nodes: impl Iterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut cohorts = BTreeMap::<&[u64], Vec<usize>>::new();
        nodes.for_each(|node| cohorts.entry(&self.presence[node]).or_default().push(node));
        cohorts.into_values().collect()
    }

    /// Each count of graphs that have both of two `nodes`, with the places for an edge that have it.
    pub fn tally(&self, nodes: impl Iterator<Item = usize>, directed: bool) -> Vec<(u32, f64)> {
        let cohorts = self.cohorts(nodes);
        let sizes: Vec<usize> = cohorts.iter().map(Vec::len).collect();
        let bits: Vec<u64> = cohorts.iter().flat_map(|c| &self.presence[c[0]]).copied().collect();
        let mut places = vec![0; self.seats + 1];
        if bits.is_empty() {
            places[0] = pair_count(sizes.iter().sum(), directed);
        } else {
            count_places(&bits, &sizes, directed, &mut places);
        }
        (0..).zip(places).filter(|&(_, places)| places > 0).map(|(t, n)| (t, n as f64)).collect()
    }
}

#[inline(always)]
fn shared(a: &[u64], b: &[u64]) -> u32 {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum()
}

#[multiversion(targets("x86_64+popcnt"))]
fn count_places(bits: &[u64], sizes: &[usize], directed: bool, places: &mut [usize]) {
    let cohorts = bits.chunks_exact(bits.len() / sizes.len()).zip(sizes);
    for (position, (own, &size)) in cohorts.clone().enumerate() {
        places[shared(own, own) as usize] += pair_count(size, directed);
        let weight = size * pair_count(2, directed);
        for (other, &other_size) in cohorts.clone().take(position) {
            places[shared(own, other) as usize] += weight * other_size;
        }
    }
}

//! The best assignment of rows to columns, by the Hungarian method.
//!
//! A branch differs little from its parent, so it starts from the parent's prices and partners. At
//! every stage the prices bound the result, so most branches are given up half-way.

/// The members of a set of rows or columns. All are below `N`, which is a power of two.
#[inline(always)]
pub(super) fn members<const N: usize>(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize % N);
        set &= set.wrapping_sub(1);
        member
    })
}

/// A square problem in which each row may take only some columns.
#[derive(Debug, Clone, Copy)]
pub(super) struct Assignment<const N: usize> {
    pub rows: u64,
    pub columns: u64,
    pub allowed: [u64; N],
    /// The column of each row.
    pub partners: [u8; N],
    prices: [i64; N],
}

/// What solving leaves behind.
#[derive(Debug)]
pub(super) struct Workspace<const N: usize> {
    gains: [[i64; N]; N],
    /// For each row, the most that it can gain over a column's price.
    profits: [i64; N],
    owners: [u8; N],
    distances: [i64; N],
    reached_from: [u8; N],
}

impl<const N: usize> Workspace<N> {
    pub fn new() -> Self {
        let (numbers, nodes) = ([0; N], [0; N]);
        Self {
            gains: [numbers; N],
            profits: numbers,
            owners: nodes,
            distances: numbers,
            reached_from: nodes,
        }
    }
}

impl<const N: usize> Assignment<N> {
    /// `size` is from 1 to `N`.
    pub fn new(size: usize) -> Self {
        let all = u64::MAX >> (64 - size);
        let partners = std::array::from_fn(|row| row as u8);
        Self { rows: all, columns: all, allowed: [all; N], partners, prices: [0; N] }
    }

    /// The largest total `gain`, unless that is under `needed`.
    #[inline(always)]
    pub fn solve(
        &mut self,
        space: &mut Workspace<N>,
        needed: i64,
        gain: impl Fn(usize, usize) -> i64,
    ) -> Option<i64> {
        let mut total: i64 = members::<N>(self.columns).map(|column| self.prices[column]).sum();
        let (mut waiting, mut taken) = (0, 0);
        for row in members::<N>(self.rows) {
            self.allowed[row] &= self.columns;
            if self.allowed[row] == 0 {
                return None;
            }
            let mut profit = i64::MIN;
            for column in members::<N>(self.allowed[row]) {
                space.gains[row][column] = gain(row, column);
                profit = profit.max(space.gains[row][column] - self.prices[column]);
            }
            space.profits[row] = profit;
            total += profit;
            let column = usize::from(self.partners[row]) % N;
            if self.allowed[row] >> column & 1 == 1 && self.loss(space, row, column) == 0 {
                space.owners[column] = row as u8;
                taken |= 1 << column;
            } else {
                waiting |= 1 << row;
            }
        }
        for row in members::<N>(waiting) {
            total -= self.augment(space, row, &mut taken, total - needed)?;
        }
        (total >= needed).then_some(total)
    }

    /// After solving: any assignment that pairs these two gains at least so much less than the best.
    #[inline(always)]
    pub fn loss(&self, space: &Workspace<N>, row: usize, column: usize) -> i64 {
        space.profits[row] + self.prices[column] - space.gains[row][column]
    }

    /// After solving: rules out each pair that loses more than `slack`.
    #[inline(always)]
    pub fn narrow(&mut self, space: &Workspace<N>, slack: i64) {
        for row in members::<N>(self.rows) {
            let kept = |column| u64::from(self.loss(space, row, column) <= slack) << column;
            self.allowed[row] = members::<N>(self.allowed[row]).map(kept).sum();
        }
    }

    /// Seats `start` by the cheapest chain of moves, and gives its cost unless that is over `slack`.
    #[inline(always)]
    fn augment(
        &mut self,
        space: &mut Workspace<N>,
        start: usize,
        taken: &mut u64,
        slack: i64,
    ) -> Option<i64> {
        let (mut row, mut distance, mut settled, mut reached) = (start, 0, 0u64, 0u64);
        let mut column = loop {
            for column in members::<N>(self.allowed[row] & !settled) {
                let through = distance + self.loss(space, row, column);
                let is_shorter = (reached >> column & 1 == 0) | (through < space.distances[column]);
                if is_shorter {
                    space.distances[column] = through;
                    space.reached_from[column] = row as u8;
                }
            }
            reached |= self.allowed[row];
            // Among equally near columns, a free one ends the chain.
            let key =
                |c: usize| space.distances[c] << 7 | ((*taken >> c & 1) << 6) as i64 | c as i64;
            let nearest = members::<N>(reached & !settled).map(key).min()?;
            let column = nearest as usize % N;
            distance = nearest >> 7;
            if distance > slack {
                return None;
            }
            if *taken >> column & 1 == 0 {
                break column;
            }
            settled |= 1 << column;
            row = usize::from(space.owners[column]) % N;
        };
        *taken |= 1 << column;
        space.profits[start] -= distance;
        for column in members::<N>(settled) {
            let rise = distance - space.distances[column];
            self.prices[column] += rise;
            space.profits[usize::from(space.owners[column]) % N] -= rise;
        }
        loop {
            let row = usize::from(space.reached_from[column]) % N;
            space.owners[column] = row as u8;
            column = usize::from(std::mem::replace(&mut self.partners[row], column as u8)) % N;
            if row == start {
                return Some(distance);
            }
        }
    }
}

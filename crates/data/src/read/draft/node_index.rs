//! Numbers the ids of a file in order of first appearance.

use foldhash::HashMap;
use graphent_core::NodeIds;
use graphent_core::internal::simd::prefetch;

use crate::Limit;
use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::text::integer_id;

const ABSENT: u32 = u32::MAX;

#[derive(Default)]
pub struct NodeIndex {
    /// The node of each small integer id. It grows with the ids seen, never with their values.
    table: Vec<u32>,
    large: HashMap<u64, u32>,
    named: HashMap<Box<[u8]>, u32>,
    /// The id of each node, or 0 if that is in `named`.
    integers: Vec<u64>,
}

impl NodeIndex {
    pub fn len(&self) -> usize {
        self.integers.len()
    }

    pub fn get(&self, id: &[u8]) -> Option<u32> {
        let Some(id) = integer_id(id) else { return self.named.get(id).copied() };
        match usize::try_from(id).ok().and_then(|id| self.table.get(id)) {
            Some(&node) => (node != ABSENT).then_some(node),
            None => self.large.get(&id).copied(),
        }
    }

    /// The node with this id, which is added if it is new.
    #[inline]
    pub fn intern(&mut self, id: &[u8], source: Source) -> Result<u32> {
        if let Some(id) = integer_id(id) {
            return self.intern_integer(id, source);
        }
        if let Some(&node) = self.named.get(id) {
            return Ok(node);
        }
        let node = self.add(0, source)?;
        self.named.insert(id.into(), node);
        Ok(node)
    }

    /// Replaces each integer id by its node.
    pub fn intern_pairs(&mut self, pairs: &mut [(u32, u32)], source: Source) -> Result<()> {
        // The table outgrows the cache.
        const LOOKAHEAD: usize = 16;
        for at in 0..pairs.len() {
            if let Some(&(from, to)) = pairs.get(at + LOOKAHEAD) {
                prefetch(&self.table, from as usize);
                prefetch(&self.table, to as usize);
            }
            let (from, to) = pairs[at];
            pairs[at] = (
                self.intern_integer(from.into(), source)?,
                self.intern_integer(to.into(), source)?,
            );
        }
        Ok(())
    }

    #[inline(always)]
    fn intern_integer(&mut self, id: u64, source: Source) -> Result<u32> {
        match usize::try_from(id).ok().and_then(|id| self.table.get(id)) {
            Some(&node) if node != ABSENT => Ok(node),
            _ => self.intern_unlisted(id, source),
        }
    }

    #[inline(never)]
    fn intern_unlisted(&mut self, id: u64, source: Source) -> Result<u32> {
        let affordable = 1024 + 16 * self.len() as u64;
        let needed = id.max(2 * self.table.len() as u64).saturating_add(1);
        if id >= self.table.len() as u64 && needed <= affordable {
            self.table.resize(needed as usize, ABSENT);
            for (id, node) in self.large.extract_if(|&id, _| id < needed) {
                self.table[id as usize] = node;
            }
        }
        if id < self.table.len() as u64 {
            if self.table[id as usize] == ABSENT {
                self.table[id as usize] = self.add(id, source)?;
            }
            return Ok(self.table[id as usize]);
        }
        if let Some(&node) = self.large.get(&id) {
            return Ok(node);
        }
        let node = self.add(id, source)?;
        self.large.insert(id, node);
        Ok(node)
    }

    fn add(&mut self, id: u64, source: Source) -> Result<u32> {
        source.check(Limit::Nodes, self.len() as u64 + 1)?;
        self.integers.push(id);
        Ok(self.len() as u32 - 1)
    }

    pub fn into_ids(self, source: Source) -> NodeIds {
        if self.named.is_empty() {
            let first = self.integers.first().copied().unwrap_or(0);
            let counting = self.integers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
            return if counting {
                NodeIds::CountingFrom(first)
            } else {
                NodeIds::Integers(self.integers)
            };
        }
        let mut names: Vec<String> = self.integers.iter().map(u64::to_string).collect();
        for (name, node) in self.named {
            names[node as usize] = source.name(&name);
        }
        NodeIds::Names(names)
    }
}

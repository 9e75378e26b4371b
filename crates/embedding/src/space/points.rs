use crate::auto::Bag;

/// One graph in a [`Space`](crate::Space): about 3 kB for a small molecule.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Point {
    pub(super) bytes: Vec<u8>,
    pub(super) reals: Vec<f32>,
    pub(super) bags: Vec<Bag>,
}

/// A list of points, which serialises to a fraction of its size in memory.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Points(Vec<Point>);

impl Points {
    /// An upper bound on the bytes that these points take in a model file.
    pub fn stored_size(points: &[&Point]) -> usize {
        let bags = || points.iter().flat_map(|point| &point.bags);
        let distinct: foldhash::HashSet<u32> = bags().flat_map(|bag| &bag.keys).copied().collect();
        let dense: usize =
            points.iter().map(|point| point.bytes.len() + 4 * point.reals.len()).sum();
        // A key is stored as its gap from the one before, in a list of all keys.
        let gap_bytes =
            |keys: usize| 1 + (distinct.len() / keys.max(1)).max(1).ilog2() as usize / 6;
        let sparse: usize =
            bags().map(|bag| 4 + bag.keys.len() * (1 + gap_bytes(bag.keys.len()))).sum();
        (dense + sparse + 4 * distinct.len()) * 4 / 3
    }
}

impl std::ops::Deref for Points {
    type Target = [Point];

    fn deref(&self) -> &[Point] {
        &self.0
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().collect())
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = std::vec::IntoIter<Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Points {
    type Item = &'a Point;
    type IntoIter = std::slice::Iter<'a, Point>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

#[cfg(feature = "serde")]
mod saved {
    use serde::de::Error;

    use super::{Bag, Point, Points};
    use crate::packed;

    /// Like values lie together, where they compress best.
    #[derive(serde::Serialize, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Saved {
        count: usize,
        /// Column by column.
        #[serde(with = "packed")]
        bytes: Vec<u8>,
        #[serde(with = "packed")]
        reals: Vec<f32>,
        /// Every key, in ascending order.
        #[serde(with = "packed")]
        keys: Vec<u32>,
        #[serde(with = "packed")]
        bag_lengths: Vec<u32>,
        /// How far along `keys` each key of a bag is from the one before.
        #[serde(with = "packed")]
        gaps: Vec<u32>,
        #[serde(with = "packed")]
        amounts: Vec<u8>,
    }

    fn by_column<T: Copy>(points: &[Point], row: fn(&Point) -> &[T]) -> Vec<T> {
        let width = points.first().map_or(0, |point| row(point).len());
        let column = |at| points.iter().filter_map(move |point| row(point).get(at).copied());
        (0..width).flat_map(column).collect()
    }

    impl serde::Serialize for Points {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let bags = || self.iter().flat_map(|point| &point.bags);
            let mut keys: Vec<u32> = bags().flat_map(|bag| &bag.keys).copied().collect();
            keys.sort_unstable();
            keys.dedup();
            let mut gaps = Vec::new();
            for bag in bags() {
                let mut rest = &keys[..];
                for key in &bag.keys {
                    let gap = rest.partition_point(|known| known < key);
                    gaps.push(gap as u32);
                    rest = &rest[gap + 1..];
                }
            }
            let saved = Saved {
                count: self.len(),
                bytes: by_column(self, |point| &point.bytes),
                reals: by_column(self, |point| &point.reals),
                keys,
                bag_lengths: bags().map(|bag| bag.keys.len() as u32).collect(),
                gaps,
                amounts: bags().flat_map(|bag| &bag.amounts).copied().collect(),
            };
            saved.serialize(serializer)
        }
    }

    impl Saved {
        fn points(self) -> Option<Points> {
            let Self { count, bytes, reals, keys, bag_lengths, gaps, amounts } = self;
            let lengths = [bytes.len(), reals.len(), bag_lengths.len()];
            // Every point has some reals, so the data bounds the count.
            let is_even =
                count <= lengths[1] && lengths.iter().all(|length| length.is_multiple_of(count));
            if !is_even || !keys.is_sorted_by(|a, b| a < b) || !reals.iter().all(|x| x.abs() < 1e15)
            {
                return None;
            }
            let (mut gaps, mut amounts, mut bag_lengths) =
                (&gaps[..], &amounts[..], bag_lengths.iter());
            let mut next_bag = || {
                let (length, mut rest) = (*bag_lengths.next()? as usize, &keys[..]);
                let next_key = |&gap: &u32| {
                    rest = rest.get(gap as usize..)?;
                    rest.split_off_first().copied()
                };
                let keys = gaps.split_off(..length)?.iter().map(next_key).collect::<Option<_>>()?;
                Some(Bag { keys, amounts: amounts.split_off(..length)?.to_vec() })
            };
            let point = |index: usize| {
                Some(Point {
                    bytes: bytes.iter().skip(index).step_by(count).copied().collect(),
                    reals: reals.iter().skip(index).step_by(count).copied().collect(),
                    bags: (0..lengths[2] / count).map(|_| next_bag()).collect::<Option<_>>()?,
                })
            };
            (0..count).map(point).collect()
        }
    }

    impl<'de> serde::Deserialize<'de> for Points {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Saved::deserialize(deserializer)?
                .points()
                .ok_or(D::Error::custom("the points are ragged or not finite"))
        }
    }
}

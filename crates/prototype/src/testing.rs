//! Maps for the unit tests.

use rand::seq::SliceRandom;

use crate::random::Random;
use crate::search::Map;

pub(crate) fn random_map(nodes: usize, targets: usize, random: &mut Random) -> Map {
    let mut map: Map = (0..targets as u32).map(Some).chain(vec![None; nodes]).collect();
    map.shuffle(random);
    map.truncate(nodes);
    map
}

pub(crate) fn all_maps(nodes: usize, targets: usize) -> Vec<Map> {
    let extensions = |map: Map| {
        let free = (0..targets as u32).map(Some).filter(|target| !map.contains(target));
        free.chain([None]).map(|target| [&map[..], &[target]].concat()).collect::<Vec<_>>()
    };
    (0..nodes).fold(vec![Map::new()], |maps, _| maps.into_iter().flat_map(extensions).collect())
}

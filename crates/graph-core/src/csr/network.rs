//! Sorts many short rows at once, one in each lane of a vector, by Batcher's sorting network.

use std::sync::LazyLock;

/// The longest row that is sorted here.
pub const LONGEST: usize = 64;
const LANES: usize = 16;

/// For each length, the pairs of positions to put in order, one pair after another.
static NETWORKS: LazyLock<Vec<Vec<(u8, u8)>>> =
    LazyLock::new(|| (0..=LONGEST).map(merge_exchange).collect());

/// Algorithm 5.2.2M of Knuth's The Art of Computer Programming.
fn merge_exchange(length: usize) -> Vec<(u8, u8)> {
    let (top, mut pairs) = (length.next_power_of_two() / 2, Vec::new());
    for bit in std::iter::successors(Some(top), |bit| Some(bit / 2)).take_while(|&bit| bit > 0) {
        let (mut span, mut wanted, mut distance) = (top, 0, bit);
        while distance > 0 {
            let firsts = (0..length - distance).filter(|first| first & bit == wanted);
            pairs.extend(firsts.map(|first| (first as u8, (first + distance) as u8)));
            (distance, span, wanted) = (span - bit, span / 2, bit);
        }
    }
    pairs
}

/// Sorts the neighbours in each row of up to [`LONGEST`] slots. Payloads stay where they are.
#[inline(always)]
pub fn sort_short_rows<P>(slots: &mut [(u32, P)], ends: &[usize]) {
    let (mut waiting, mut count, mut start) = ([(0, 0); LANES], 0, 0);
    for &end in ends {
        waiting[count] = (start, end);
        count += usize::from((2..=LONGEST).contains(&(end - start)));
        if count == LANES {
            sort_rows(slots, &waiting);
            count = 0;
        }
        start = end;
    }
    sort_rows(slots, &waiting[..count]);
}

#[inline(always)]
fn sort_rows<P>(slots: &mut [(u32, P)], rows: &[(usize, usize)]) {
    // No node is u32::MAX, so the padding stays behind every neighbour.
    let (mut lanes, mut longest) = ([[u32::MAX; LANES]; LONGEST], 0);
    for (lane, &(start, end)) in (0..LANES).zip(rows) {
        longest = longest.max(end - start);
        lanes.iter_mut().zip(&slots[start..end]).for_each(|(place, slot)| place[lane] = slot.0);
    }
    for &(first, second) in &NETWORKS[longest] {
        let (first, second) = (usize::from(first) % LONGEST, usize::from(second) % LONGEST);
        let (a, b) = (lanes[first], lanes[second]);
        lanes[first] = std::array::from_fn(|lane| a[lane].min(b[lane]));
        lanes[second] = std::array::from_fn(|lane| a[lane].max(b[lane]));
    }
    for (lane, &(start, end)) in (0..LANES).zip(rows) {
        lanes.iter().zip(&mut slots[start..end]).for_each(|(place, slot)| slot.0 = place[lane]);
    }
}

//! The stationary distribution by Grassmann-Taksar-Heyman elimination.
//!
//! It never subtracts, so even tiny probabilities keep their relative accuracy.

use graphent_core::Observer;
use graphent_core::internal::parallel;
use multiversion::multiversion;

use super::SMALLEST_FLOW;
use crate::Error;

/// States are removed in groups, so that the rest of the matrix passes through the cache once for
/// each group.
const GROUP: usize = 32;

/// The stationary masses, scaled so that the largest is 1. Each run of `size` values in `chain`
/// holds the transitions out of one state; they are overwritten.
pub(crate) fn stationary(
    chain: &mut [f64],
    size: usize,
    observer: &Observer,
) -> Result<Vec<f64>, Error> {
    let exits = eliminate(chain, size, observer)?;
    let mut masses = vec![0.0; size];
    masses[0] = 1.0;
    for (state, row) in chain.chunks(size).enumerate() {
        let (known, later) = masses.split_at_mut(state + 1);
        known[state] /= exits[state];
        for (inflow, chance) in later.iter_mut().zip(&row[state + 1..]) {
            *inflow += known[state] * chance;
        }
    }
    let largest = masses.iter().copied().fold(0.0, f64::max);
    masses.iter_mut().for_each(|mass| *mass /= largest);
    let sound = masses.iter().zip(&exits).all(|(mass, exit)| mass * exit >= SMALLEST_FLOW);
    if sound { Ok(masses) } else { Err(Error::StationaryUnderflow) }
}

/// Removes states from the last to the second. Gives each one's chance of moving to an earlier one.
fn eliminate(chain: &mut [f64], size: usize, observer: &Observer) -> Result<Vec<f64>, Error> {
    let stage = observer.stage("solving the random walk", size - 1);
    let mut exits = vec![1.0; size];
    let mut end = size;
    while end > 1 {
        let start = end.saturating_sub(GROUP).max(1);
        for state in (start..end).rev() {
            let (row, removed) = chain[state * size..end * size].split_at_mut(size);
            bypass(row, removed, state + 1);
            exits[state] = row[..state].iter().sum();
            row[..state].iter_mut().for_each(|chance| *chance /= exits[state]);
        }
        let (kept, removed) = chain[..end * size].split_at_mut(start * size);
        parallel::map_chunks(kept, GROUP * size, |_, rows| {
            rows.chunks_mut(size).for_each(|row| bypass(row, removed, start));
        });
        stage.advance(end - start)?;
        end = start;
    }
    Ok(exits)
}

/// Sends the moves of `row` into the `removed` states, numbered from `first`, on to where they lead.
#[multiversion(targets("x86_64+avx2"))]
fn bypass(row: &mut [f64], removed: &[f64], first: usize) {
    for (offset, onward) in removed.chunks(row.len()).enumerate().rev() {
        let (earlier, later) = row.split_at_mut(first + offset);
        let into_removed = later[0];
        if into_removed != 0.0 {
            for (chance, onward) in earlier.iter_mut().zip(onward) {
                *chance += into_removed * onward;
            }
        }
    }
}

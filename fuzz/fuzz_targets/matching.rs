//! Matching two arbitrary graphs gives a one-to-one map with a finite cost.
#![no_main]

use arbitrary::{Result, Unstructured};
use graphent::prototype::Matcher;

fn check(input: &mut Unstructured) -> Result<()> {
    let matcher =
        Matcher::new().node_labels(input.arbitrary()?).node_attributes(input.arbitrary()?);
    let direction = graphent_fuzz::direction(input)?;
    let a = graphent_fuzz::graph(input, direction, 18)?;
    let b = graphent_fuzz::graph(input, direction, 18)?;
    let matching = matcher.effort(0.05).match_graphs(&a, &b).expect("the graphs are compatible");
    assert!(matching.cost().is_finite() && matching.cost() >= 0.0, "{matching:?}");
    assert_eq!(matching.map().len(), a.node_count());
    let mut taken = vec![false; b.node_count()];
    for &node in matching.map().iter().flatten() {
        assert!(!std::mem::replace(&mut taken[node as usize], true), "{matching:?}");
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = check(&mut Unstructured::new(bytes));
});

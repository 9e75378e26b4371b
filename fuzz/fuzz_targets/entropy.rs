//! Entropies and embeddings of any graph are finite or errors, and bounds hold the exact value.
#![no_main]

use arbitrary::{Result, Unstructured};
use graphent::embedding::{Embedder, Features};
use graphent::entropy::{Density, Entropy, Form, Method};

fn check(input: &mut Unstructured) -> Result<()> {
    let density = *input.choose(&[Density::Normalized, Density::Half, Density::Combinatorial])?;
    let form = *input.choose(&[Form::Full, Form::StronglyDirected])?;
    let weighted = input.arbitrary()?;
    let entropy = Entropy::new().density(density).weighted(weighted).tolerance(0.05);
    let direction = graphent_fuzz::direction(input)?;
    let graph = graphent_fuzz::graph(input, direction, 24)?;
    let embedder = Embedder::new().weighted(weighted).node_labels(true).node_attributes(true);
    let features =
        *input.choose(&[Features::Multiscale, Features::Full, Features::StronglyDirected])?;
    let embedder = if features == Features::Multiscale { embedder } else { Embedder::new() };
    if let Ok((_, rows)) = embedder.features(features).fit_transform([&graph]) {
        assert!(rows.iter().all(|value| value.is_finite()), "{features:?}");
    }
    let measure = |method| {
        let form = if method == Method::EdgeSum { form } else { Form::Full };
        let measured = entropy.clone().method(method).form(form).measure(&graph).ok()?;
        assert!(measured.value().is_finite(), "{method}: {measured:?}");
        Some(measured)
    };
    for method in [Method::Estimate, Method::Quadratic, Method::EdgeSum] {
        measure(method);
    }
    let bounds = measure(Method::Bounds).and_then(|measured| measured.bounds());
    if let (Some(exact), Some(bounds)) = (measure(Method::Exact), bounds) {
        let slack = bounds.lower() - 1e-6..=bounds.upper() + 1e-6;
        assert!(slack.contains(&exact.value()), "{exact:?} is outside {bounds:?}");
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = check(&mut Unstructured::new(bytes));
});

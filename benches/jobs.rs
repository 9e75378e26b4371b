//! Each job at several sizes, on generated graphs: `cargo bench`, or `cargo bench -- estimate`.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};
use graphent::data::{ErdosRenyi, ScaleFree, SmallWorld};
use graphent::entropy::Method;
use graphent::explore;
use graphent::prelude::*;

/// Times `job` on what `input` makes for each size. Inputs are made only for the jobs that run.
fn bench<I, O>(
    criterion: &mut Criterion,
    name: &str,
    sizes: &[usize],
    input: impl Fn(usize) -> I,
    job: impl Fn(&I) -> O,
) {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    for &size in sizes {
        let made = std::cell::LazyCell::new(|| input(size));
        group.bench_function(BenchmarkId::from_parameter(size), |bencher| {
            let made: &I = &made;
            bencher.iter(|| job(made));
        });
    }
    group.finish();
}

fn network(edges: usize) -> Graph {
    ErdosRenyi::new().nodes(edges / 10).mean_degree(20.0).generate().unwrap()
}

/// Molecule-sized graphs of two classes in turn.
fn collection(count: usize) -> Vec<Graph> {
    let ring = |index: usize| {
        let model = SmallWorld::new().nodes(20 + index % 21).mean_degree(4).seed(index as u64);
        model.rewiring([0.2, 0.3][index % 2]).generate().unwrap()
    };
    (0..count).map(ring).collect()
}

/// Copies of one graph, each numbered differently. `nodes` is prime.
fn shuffled_copies(nodes: usize) -> Vec<Graph> {
    let graph = ScaleFree::new().nodes(nodes).generate().unwrap();
    let order =
        |step: usize| (0..nodes).map(|node| (node * step % nodes) as u32).collect::<Vec<_>>();
    (1..=12).map(|step| graph.renumbered(&order(step)).unwrap()).collect()
}

fn large_graphs(criterion: &mut Criterion) {
    let edge_file = |edges| {
        let file = tempfile::Builder::new().suffix(".txt").tempfile().unwrap().into_temp_path();
        data::write(&file, &Collection::new([Record::new("network", network(edges))]).unwrap())
            .unwrap();
        file
    };
    bench(criterion, "read/edges", &[100_000, 1_000_000, 10_000_000], edge_file, |file| {
        entropy::quadratic(data::read(file).unwrap()[0].graph())
    });
    let table = |rows| format!("smiles\n{}", "CC(C)Cc1ccc(cc1)C(C)C(=O)Nc1ccncc1\n".repeat(rows));
    bench(criterion, "read/molecules", &[1000, 10_000], table, |text| {
        data::Reader::new().read_bytes("assay.csv", text.as_bytes()).unwrap()
    });
    let estimator = Entropy::new().method(Method::Estimate);
    bench(criterion, "estimate/edges", &[10_000, 100_000, 1_000_000], network, |graph| {
        estimator.measure(graph).unwrap()
    });
    bench(
        criterion,
        "exact/nodes",
        &[100, 1000, 3000],
        |nodes| network(10 * nodes),
        |graph| entropy::exact(graph).unwrap(),
    );
    bench(criterion, "multiscale/edges", &[10_000, 100_000, 1_000_000], network, |graph| {
        embedding::embed([graph]).unwrap()
    });
}

fn collections(criterion: &mut Criterion) {
    for (name, features) in
        [("histogram/graphs", Features::Full), ("multiscale/graphs", Features::Multiscale)]
    {
        let embedder = Embedder::new().features(features);
        bench(criterion, name, &[100, 1000, 10_000], collection, |graphs| {
            embedder.fit_transform(graphs).unwrap()
        });
    }
    bench(criterion, "evaluate/graphs", &[100, 300, 1000], collection, |graphs| {
        CrossValidation::new()
            .evaluate(&Trainer::new(), graphs, (0..graphs.len()).map(|index| index % 2))
            .unwrap()
    });
}

fn prediction(criterion: &mut Criterion) {
    let train = |graphs: &Vec<Graph>| {
        Trainer::auto().fit(graphs, (0..graphs.len()).map(|index| index % 2)).unwrap()
    };
    bench(criterion, "auto-train/graphs", &[100, 1000, 10_000], collection, train);
    let trained = |count| (train(&collection(count)), collection(1000));
    bench(
        criterion,
        "auto-predict-1000/landmarks",
        &[100, 1000, 4000],
        trained,
        |(model, graphs)| model.probabilities(graphs).unwrap(),
    );
    bench(criterion, "explain/landmarks", &[100, 1000, 4000], trained, |(model, graphs)| {
        model.explain(&graphs[0]).unwrap()
    });
}

fn prototypes(criterion: &mut Criterion) {
    bench(criterion, "matching/nodes", &[31, 61, 127], shuffled_copies, |graphs| {
        prototype::match_graphs(&graphs[0], &graphs[1]).unwrap()
    });
    bench(criterion, "prototype/nodes", &[31, 61, 127], shuffled_copies, |graphs| {
        Learner::new().fit(graphs).unwrap()
    });
    let small = |count| {
        let graph =
            |seed| ErdosRenyi::new().nodes(10).mean_degree(2.5).seed(seed as u64).generate();
        (0..count).map(graph).collect::<Result<Vec<Graph>, _>>().unwrap()
    };
    bench(criterion, "edit/graphs", &[30, 100, 300], small, |graphs| {
        prototype::Matcher::new().distances(graphs).unwrap()
    });
    let named = |nodes| vec![Record::new("network", network(10 * nodes)).aligned(); 12];
    bench(criterion, "aligned-prototype/nodes", &[100, 1000, 10_000], named, |graphs| {
        Learner::new().aligned(true).fit(graphs).unwrap().score_all(graphs).unwrap()
    });
}

fn exploration(criterion: &mut Criterion) {
    let (sizes, search) = ([100, 1000, 10_000], Comparison::new().measure(Measure::Multiscale));
    bench(criterion, "anomalies/graphs", &sizes, collection, |graphs| {
        explore::anomalies(graphs).unwrap()
    });
    bench(criterion, "neighbors/graphs", &sizes, collection, |graphs| {
        search.nearest(graphs, 10).unwrap()
    });
    bench(criterion, "compare/graphs", &sizes, collection, |graphs| {
        let (first, second) = graphs.split_at(graphs.len() / 2);
        explore::compare(first, second).unwrap()
    });
    let sequence = |edges: usize| -> Vec<Record> {
        let model = ErdosRenyi::new().nodes(edges / 10).mean_degree(20.0);
        (0..6)
            .map(|seed| Record::new("", model.clone().seed(seed).generate().unwrap()).aligned())
            .collect()
    };
    let sizes = [10_000, 100_000, 1_000_000];
    bench(criterion, "changes/edges", &sizes, sequence, |graphs| explore::changes(graphs).unwrap());
    bench(criterion, "aligned-js/edges", &sizes[1..], sequence, |graphs| {
        entropy::aligned_js(&graphs[0], &graphs[1]).unwrap()
    });
    let sparse = |nodes| ScaleFree::new().nodes(nodes).mean_degree(4).generate().unwrap();
    bench(criterion, "exact-sparse/nodes", &[1000, 3000, 10_000], sparse, |graph| {
        entropy::exact(graph).unwrap()
    });
}

fn brief() -> Criterion {
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
}

criterion_group! { name = jobs; config = brief(); targets = large_graphs, collections, prediction, exploration, prototypes }
criterion_main!(jobs);

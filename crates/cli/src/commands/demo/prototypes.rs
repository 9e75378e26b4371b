//! The experiments of Han, Hancock and Wilson, on Delaunay graphs of jittered points in place of
//! image features.

use anyhow::Result;
use graphent::data::delaunay_graph;
use graphent::embedding::Comparison;
use graphent::learn::Trainer;
use graphent::prototype::{Learner, Method};
use graphent::{Attributes, Collection, Record};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Demo;
use crate::output::plots;

const OBJECTS: [(&str, usize); 3] = [("22 points", 22), ("24 points", 24), ("26 points", 26)];
const VIEWS: usize = 20;
const JITTER: f64 = 0.015;
const VISIBLE: f64 = 0.9;

pub fn run(demo: &mut Demo) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(demo.seed);
    let mut records = Vec::new();
    for (object, count) in OBJECTS {
        let points: Vec<[f64; 2]> = (0..count).map(|_| [rng.random(), rng.random()]).collect();
        for _ in 0..VIEWS {
            let mut view: Vec<[f64; 2]> =
                points.iter().copied().filter(|_| rng.random_bool(VISIBLE)).collect();
            view.as_flattened_mut()
                .iter_mut()
                .for_each(|x| *x += rng.random_range(-JITTER..JITTER));
            view.shuffle(&mut rng);
            let graph = delaunay_graph(&Attributes::new(2, view.concat())?)?;
            records.push(Record::new(records.len().to_string(), graph).with_class(object));
        }
    }
    let graphs = Collection::new(records)?;

    let learner = Learner::new().seed(demo.seed);
    let methods = [
        ("prototype", Method::Prototype),
        ("supergraph", Method::Supergraph),
        ("supergraph-no-mdl", Method::SupergraphNoMdl),
        ("median", Method::Median),
    ];
    for (name, method) in methods {
        demo.score(
            "Delaunay",
            &graphs,
            name,
            &Trainer::prototypes(learner.clone().method(method)),
        )?;
    }

    let first_object = &graphs[..VIEWS];
    demo.plot(
        "prototype",
        &plots::prototype(&learner.clone().node_attributes(true).fit(first_object)?)?,
    )?;
    demo.plot(
        "code-length",
        &plots::code_length(&learner.method(Method::Supergraph).fit(first_object)?)?,
    )?;
    demo.plot("spectral-divergence", &plots::mds(&Comparison::new().mds(&graphs, 2)?, &graphs)?)
}

//! Figure 1 of Ye, Wilson and Hancock: can the histograms tell three random models apart?

use anyhow::Result;
use graphent::embedding::{Embedder, Features, Pca};
use graphent::learn::Trainer;
use graphent::{Collection, Record};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Demo;
use crate::commands::generate::{Model, Recipe};
use crate::options::Global;
use crate::output::plots;

pub fn run(demo: &mut Demo, count: usize, global: &Global) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(global.seed);
    for (kind, reciprocity) in [("ordinary", 0.3..0.5), ("strongly-directed", 0.0..0.02)] {
        let mut records = Vec::new();
        for model in [Model::ErdosRenyi, Model::SmallWorld, Model::ScaleFree] {
            for _ in 0..count {
                let recipe = Recipe {
                    model,
                    nodes: rng.random_range(100..=150),
                    mean_degree: 8.0,
                    probability: None,
                    rewiring: Some(rng.random_range(0.05..0.25)),
                    reciprocity: Some(rng.random_range(reciprocity.clone())),
                    seed: rng.random(),
                };
                records.push(
                    Record::new(records.len().to_string(), recipe.generate(global)?)
                        .with_class(model.name()),
                );
            }
        }
        let graphs = Collection::new(records)?;
        for (form, features) in
            [("full", Features::Full), ("strongly-directed", Features::StronglyDirected)]
        {
            let embedder = Embedder::new().features(features);
            let (_, rows) = embedder.fit_transform(&graphs)?;
            let plane = Pca::new(2).fit(&rows)?;
            let title = format!("The {form} form on {kind} graphs");
            let svg = plots::scatter(
                &plane.transform(&rows)?,
                &graphs,
                &title,
                &plots::principal_axes(&plane),
            )?;
            demo.plot(&format!("{form}-form-on-{kind}-graphs"), &svg)?;
            demo.score(kind, &graphs, form, &Trainer::embedding(embedder))?;
        }
    }
    Ok(())
}

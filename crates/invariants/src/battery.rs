use graphent_core::strategies::seeded;
use graphent_core::{Direction, Graph};
use graphent_embedding::{Descriptor, Embedder};
use graphent_learn::{Prediction, Trainer};
use graphent_model::{Model, from_json, to_json};
use proptest::test_runner::TestRunner;

use crate::samples::samples;
use crate::{Outcome, Violation};

/// The numbers that each graph got.
type Table = Vec<Vec<f64>>;

/// Models are fitted on this many of the sample graphs. The others are new to them.
const TRAINING: usize = 8;

/// Runs the [invariants](crate), and returns the first that fails.
#[derive(Debug, Clone)]
pub struct Battery {
    directions: Vec<Direction>,
    descriptors: Vec<Descriptor>,
    tolerance: f64,
}

impl Default for Battery {
    fn default() -> Self {
        let directions = vec![Direction::Undirected, Direction::Directed];
        Self { directions, descriptors: Vec::new(), tolerance: 1e-9 }
    }
}

impl Battery {
    /// Graphs of both directions, and a tolerance of 10⁻⁹.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses graphs of one direction only.
    #[must_use]
    pub fn direction(self, direction: Direction) -> Self {
        Self { directions: vec![direction], ..self }
    }

    /// Gives the definition of a descriptor that saved models will need.
    #[must_use]
    pub fn descriptor(mut self, descriptor: Descriptor) -> Self {
        self.descriptors.push(descriptor);
        self
    }

    /// Sets how far renumbering may move a number, relative to the graph's largest or to 1.
    /// The other invariants are exact.
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// Checks any function from a graph to numbers.
    pub fn measure(
        &self,
        measure: impl Fn(&Graph) -> Outcome<Vec<f64>> + Sync,
    ) -> Result<(), Violation> {
        self.each_sample(|graphs, shuffled| {
            self.check_results(graphs, shuffled, &|graphs| graphs.iter().map(&measure).collect())
        })
    }

    /// Checks the rows of an embedder.
    pub fn embedder(&self, embedder: &Embedder) -> Result<(), Violation> {
        self.model(
            |graphs| Ok(embedder.fit(graphs)?),
            |model, graphs| Ok(model.rows(graphs)?.iter().map(<[f64]>::to_vec).collect()),
        )
    }

    /// Checks the classes that a trainer's classifier predicts, and their probabilities.
    pub fn classifier(&self, trainer: &Trainer) -> Result<(), Violation> {
        self.model(
            |graphs| Ok(trainer.fit(graphs, (0..graphs.len()).map(|graph| graph % 3))?),
            |model, graphs| {
                let numbers = |answer: &Prediction<'_>| {
                    Ok([&[answer.class().parse()?], answer.probabilities().unwrap_or_default()]
                        .concat())
                };
                model.predictions(graphs)?.iter().map(numbers).collect()
            },
        )
    }

    /// Checks the values that a trainer's regressor predicts.
    pub fn regressor(&self, trainer: &Trainer) -> Result<(), Violation> {
        self.model(
            |graphs| Ok(trainer.fit_values(graphs, (0..graphs.len()).map(|graph| graph as f64))?),
            |model, graphs| {
                Ok(model.predict(graphs)?.into_iter().map(|value| vec![value]).collect())
            },
        )
    }

    /// Checks any model that `fit` makes and that `apply` turns into numbers for each graph.
    pub fn model<M: Model + Send + Sync>(
        &self,
        fit: impl Fn(&[Graph]) -> Outcome<M> + Sync,
        apply: impl Fn(&M, &[Graph]) -> Outcome<Table> + Sync,
    ) -> Result<(), Violation> {
        self.each_sample(|graphs, shuffled| {
            let model =
                Violation::unless("finite", || with_threads(1, || fit(&graphs[..TRAINING])))?;
            self.check_results(graphs, shuffled, &|graphs| apply(&model, graphs))?;
            let same_file =
                |other: &M| ensure(to_json(other)? == to_json(&model)?, "the model differs");
            Violation::unless("threads", || {
                same_file(&with_threads(3, || fit(&graphs[..TRAINING]))?)
            })?;
            Violation::unless("saving", || {
                let loaded = from_json(&to_json(&model)?, &self.descriptors)?;
                same_file(&loaded)?;
                agree(graphs, &apply(&model, graphs)?, &apply(&loaded, graphs)?, 0.0)
            })
        })
    }

    fn each_sample(
        &self,
        check: impl Fn(&[Graph], &[Graph]) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        let mut runner = TestRunner::new(seeded(1));
        self.directions.repeat(3).into_iter().try_for_each(|direction| {
            let (graphs, shuffled) = samples(&mut runner, direction);
            check(&graphs, &shuffled)
        })
    }

    fn check_results(
        &self,
        graphs: &[Graph],
        shuffled: &[Graph],
        apply: &(dyn Fn(&[Graph]) -> Outcome<Table> + Sync),
    ) -> Result<(), Violation> {
        let table = Violation::unless("finite", || with_threads(1, || apply(graphs)))?;
        // Nothing but a finite number agrees with itself.
        Violation::unless("finite", || agree(graphs, &table, &table, 0.0))?;
        Violation::unless("renumbering", || {
            agree(graphs, &table, &apply(shuffled)?, self.tolerance)
        })?;
        Violation::unless("threads", || {
            agree(graphs, &table, &with_threads(3, || apply(graphs))?, 0.0)
        })?;
        Violation::unless("subset", || {
            let some: Vec<Graph> = graphs.iter().rev().step_by(2).cloned().collect();
            let expected: Table = table.iter().rev().step_by(2).cloned().collect();
            agree(&some, &expected, &apply(&some)?, 0.0)
        })
    }
}

fn with_threads<T: Send>(threads: usize, work: impl FnOnce() -> Outcome<T> + Send) -> Outcome<T> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(work)
}

fn ensure(holds: bool, problem: &str) -> Outcome<()> {
    if holds { Ok(()) } else { Err(problem.into()) }
}

fn agree(graphs: &[Graph], expected: &Table, found: &Table, tolerance: f64) -> Outcome<()> {
    ensure(
        expected.len() == graphs.len() && found.len() == graphs.len(),
        "not one result per graph",
    )?;
    for ((graph, expected), found) in graphs.iter().zip(expected).zip(found) {
        ensure(expected.len() == found.len(), "the number of results differs")?;
        let slack = tolerance * expected.iter().fold(1.0, |largest, x| x.abs().max(largest));
        let is_near = |&at: &usize| (expected[at] - found[at]).abs() <= slack;
        if let Some(at) = (0..found.len()).find(|at| !is_near(at)) {
            let (nodes, edges) = (graph.node_count(), graph.edges().collect::<Vec<_>>());
            let graph =
                format!("the {} graph of {nodes} nodes with edges {edges:?}", graph.direction());
            return Err(format!(
                "number {at} is {}, then {}, for {graph}",
                expected[at], found[at]
            )
            .into());
        }
    }
    Ok(())
}

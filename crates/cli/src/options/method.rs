//! Flags that choose and tune an embedding or a classifier.

use anyhow::{Result, bail};
use clap::ValueEnum;
use clap::builder::PossibleValuesParser;
use graphent::embedding::{Embedder, Features, Scaling};
use graphent::learn::{ClassifierKind, Trainer};
use graphent::prototype::Learner;

use super::{Global, LearnOptions, Optionally, PrototypeMethod, ReadOptions, at_least, named};
use crate::failure::Usage;
use crate::output::progress;

#[derive(clap::Args)]
pub struct EmbedOptions {
    /// Bins per axis [default: 3, or 5 for multiscale]
    #[arg(long, value_name = "M", value_parser = at_least::<1>)]
    quantiles: Option<usize>,
    /// Scaling of the full and strongly-directed histograms [default: per-edge]
    #[arg(long, value_parser = named::<Scaling>(Scaling::NAMES))]
    scaling: Option<Scaling>,
}

#[derive(clap::Args)]
pub struct MethodOptions {
    /// An embedding, auto (the best), or one prototype per class [default: multiscale, but auto for
    /// molecules, edge labels, --aligned, --balanced, numbers, and over 20,000 graphs]
    #[arg(long, value_parser = method_names())]
    method: Option<String>,
    /// Weight the classes equally, so that a rare one is found as often as a common one
    #[arg(long)]
    balanced: bool,
    /// The classifier of an embedding [default: svm, or ridge regression for auto]
    #[arg(long, value_parser = named::<ClassifierKind>(ClassifierKind::NAMES))]
    classifier: Option<ClassifierKind>,
    #[command(flatten)]
    embed: EmbedOptions,
    #[command(flatten)]
    learn: LearnOptions,
}

fn method_names() -> PossibleValuesParser {
    let prototypes =
        PrototypeMethod::value_variants().iter().filter_map(ValueEnum::to_possible_value);
    PossibleValuesParser::new(Features::NAMES.iter().map(Into::into).chain(prototypes))
}

impl EmbedOptions {
    pub fn embedder(
        &self,
        features: impl Into<Option<Features>>,
        input: &ReadOptions,
        global: &Global,
    ) -> Embedder {
        Embedder::new()
            .optionally(features.into(), Embedder::features)
            .weighted(input.weighted())
            .node_labels(input.node_labels())
            .node_attributes(input.node_attributes())
            .edge_labels(input.edge_labels())
            .aligned(input.aligned())
            .optionally(self.quantiles, Embedder::quantiles)
            .optionally(self.scaling, Embedder::scaling)
            .optionally(global.max_bins, Embedder::max_bins)
            .optionally(global.dense_limit, Embedder::dense_limit)
            .observer(progress::observer())
    }
}

impl MethodOptions {
    /// `observer` follows the training itself, which is noise when folds run side by side.
    pub fn trainer(
        &self,
        input: &ReadOptions,
        global: &Global,
        observer: graphent::Observer,
    ) -> Result<Trainer> {
        let trainer = match self.method.as_deref().map(str::parse::<Features>).transpose() {
            Ok(features) => self.embedding_trainer(self.embed.embedder(features, input, global)),
            Err(_) => {
                let name = self.method.as_deref().unwrap_or_default();
                let method = PrototypeMethod::from_str(name, false).map_err(Usage)?;
                self.prototype_trainer(
                    self.learn.learner(method, input, global)?.observer(observer.clone()),
                )
            }
        };
        Ok(trainer?
            .balanced(self.balanced)
            .seed(global.seed)
            .observer(observer)
            .optionally(global.dense_limit, Trainer::dense_limit))
    }

    fn embedding_trainer(&self, embedder: Embedder) -> Result<Trainer> {
        if self.learn.any() {
            bail!(Usage(
                "--components, --effort, --restarts and --soft-assign need a prototype --method"
                    .into()
            ));
        }
        Ok(Trainer::embedding(embedder).optionally(self.classifier, Trainer::classifier))
    }

    fn prototype_trainer(&self, learner: Learner) -> Result<Trainer> {
        let (None, EmbedOptions { quantiles: None, scaling: None }) =
            (self.classifier, &self.embed)
        else {
            bail!(Usage(
                "--classifier, --quantiles and --scaling need an embedding --method".into()
            ));
        };
        Ok(Trainer::prototypes(learner))
    }
}

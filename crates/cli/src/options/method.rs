//! Flags that choose and tune an embedding or a classifier.

use anyhow::{Result, bail};
use clap::ValueEnum;
use graphent::embedding::{Embedder, Features, Scaling};
use graphent::learn::{ClassifierKind, Trainer};
use graphent::prototype::Learner;

use super::{Global, LearnOptions, Optionally, PrototypeMethod, ReadOptions, at_least};
use crate::failure::Usage;
use crate::output::progress;

#[derive(Clone, Copy, ValueEnum)]
pub enum FeaturesArg {
    /// Entropy mass by local, global and spectral descriptors
    Multiscale,
    /// The histogram of Ye, Wilson and Hancock
    Full,
    /// Their histogram for graphs with few two-way arcs
    StronglyDirected,
}

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    Multiscale,
    Full,
    StronglyDirected,
    Prototype,
    Supergraph,
    SupergraphNoMdl,
    Median,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScalingArg {
    PerEdge,
    Sum,
}

#[derive(Clone, Copy, ValueEnum)]
enum ClassifierArg {
    Svm,
    Knn,
}

#[derive(clap::Args)]
pub struct EmbedOptions {
    /// Bins per axis [default: 3, or 5 for multiscale]
    #[arg(long, value_name = "M", value_parser = at_least::<1>)]
    quantiles: Option<usize>,
    /// Scaling of the full and strongly-directed histograms [default: per-edge]
    #[arg(long)]
    scaling: Option<ScalingArg>,
}

#[derive(clap::Args)]
pub struct MethodOptions {
    /// An embedding (the first three) or one prototype per class
    #[arg(long, default_value = "multiscale")]
    method: Method,
    /// The classifier of an embedding [default: svm]
    #[arg(long)]
    classifier: Option<ClassifierArg>,
    #[command(flatten)]
    embed: EmbedOptions,
    #[command(flatten)]
    learn: LearnOptions,
}

impl EmbedOptions {
    pub fn embedder(
        &self,
        features: FeaturesArg,
        input: &ReadOptions,
        global: &Global,
    ) -> Embedder {
        let features = match features {
            FeaturesArg::Multiscale => Features::Multiscale,
            FeaturesArg::Full => Features::Full,
            FeaturesArg::StronglyDirected => Features::StronglyDirected,
        };
        let scaling = self.scaling.map(|scaling| match scaling {
            ScalingArg::PerEdge => Scaling::PerEdge,
            ScalingArg::Sum => Scaling::Sum,
        });
        Embedder::new()
            .features(features)
            .weighted(input.weighted())
            .node_labels(input.node_labels())
            .node_attributes(input.node_attributes())
            .optionally(self.quantiles, Embedder::quantiles)
            .optionally(scaling, Embedder::scaling)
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
        let embedding =
            |features| self.embedding_trainer(self.embed.embedder(features, input, global));
        let prototypes = |method| {
            self.prototype_trainer(
                self.learn.learner(method, input, global)?.observer(observer.clone()),
            )
        };
        let trainer = match self.method {
            Method::Multiscale => embedding(FeaturesArg::Multiscale),
            Method::Full => embedding(FeaturesArg::Full),
            Method::StronglyDirected => embedding(FeaturesArg::StronglyDirected),
            Method::Prototype => prototypes(PrototypeMethod::Prototype),
            Method::Supergraph => prototypes(PrototypeMethod::Supergraph),
            Method::SupergraphNoMdl => prototypes(PrototypeMethod::SupergraphNoMdl),
            Method::Median => prototypes(PrototypeMethod::Median),
        };
        Ok(trainer?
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
        let kind = self.classifier.map(|classifier| match classifier {
            ClassifierArg::Svm => ClassifierKind::Svm,
            ClassifierArg::Knn => ClassifierKind::Knn,
        });
        Ok(Trainer::embedding(embedder).optionally(kind, Trainer::classifier))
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

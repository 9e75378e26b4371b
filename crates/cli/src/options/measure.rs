//! Flags that choose how two graphs are compared.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::ArgPredicate;
use graphent::embedding::{Comparison, Embedder, Measure};
use graphent::prototype::Matcher;
use graphent::{Collection, Record};

use super::{EditOptions, Global, Input, Optionally, ReadOptions, at_least};
use crate::failure::Usage;
use crate::output::progress;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MeasureArg {
    /// Jensen-Shannon divergence between spectra
    SpectralJs,
    /// Jensen-Shannon divergence between entropy histograms
    HistogramJs,
    /// Euclidean distance between entropy histograms; the kernel is their inner product
    Histogram,
    /// L1 distance between multi-scale rows
    Multiscale,
    /// The product-graph formula of Han, Hancock and Wilson, which is not a distance
    ProductEntropy,
    /// Jensen-Shannon divergence between graphs on the same node ids, which sees edges that moved
    AlignedJs,
    /// L1 distance between auto rows, which can see edge labels and aligned nodes
    Auto,
    /// The least cost of the edits that turn one graph into the other
    Edit,
}

#[derive(clap::Args)]
pub struct MeasureOptions {
    /// How two graphs are compared; with --aligned or --edge-labels the default is auto
    #[arg(long, required = false)]
    #[arg(default_value_ifs = [
        ("aligned", ArgPredicate::Equals("true".into()), "auto"),
        ("edge_labels", ArgPredicate::Equals("true".into()), "auto"),
        ("edge_label_key", ArgPredicate::IsPresent, "auto"),
    ])]
    measure: MeasureArg,
    /// Bins per axis, for the measures that embed
    #[arg(long, value_name = "M", value_parser = at_least::<1>)]
    quantiles: Option<usize>,
    #[command(flatten)]
    edit: EditOptions,
}

/// What computes the chosen measure.
pub enum Comparer {
    Comparison(Comparison),
    Matcher(Matcher),
}

impl MeasureOptions {
    pub fn comparer(&self, input: &Input, global: &Global) -> Result<Comparer> {
        let options = &input.options;
        let measure = match self.measure {
            MeasureArg::SpectralJs => Measure::SpectralJs,
            MeasureArg::HistogramJs => Measure::HistogramJs,
            MeasureArg::Histogram => Measure::Histogram,
            MeasureArg::Multiscale => Measure::Multiscale,
            MeasureArg::ProductEntropy => Measure::ProductEntropy,
            MeasureArg::AlignedJs => Measure::AlignedJs,
            MeasureArg::Auto => Measure::Auto,
            MeasureArg::Edit => {
                ensure!(
                    self.quantiles.is_none(),
                    Usage("the edit distance has no quantiles".into())
                );
                return self.edit.matcher(options, global).map(Comparer::Matcher);
            }
        };
        let has_no_costs = self.edit == EditOptions::default();
        ensure!(has_no_costs, Usage("costs and --effort need --measure edit".into()));
        let comparison = Comparison::new()
            .measure(measure)
            .weighted(options.weighted())
            .node_labels(options.node_labels())
            .node_attributes(options.node_attributes())
            .edge_labels(options.edge_labels())
            .aligned(options.aligned())
            .seed(global.seed)
            .optionally(self.quantiles, Comparison::quantiles)
            .optionally(global.max_bins, Comparison::max_bins)
            .optionally(global.dense_limit, Comparison::dense_limit)
            .observer(progress::observer());
        Ok(Comparer::Comparison(comparison))
    }

    pub fn is_aligned_js(&self) -> bool {
        self.measure == MeasureArg::AlignedJs
    }

    /// The input, and the graphs of `test` if it names any.
    pub fn read(
        &self,
        input: &Input,
        test: &[std::path::PathBuf],
        global: &Global,
    ) -> Result<(Collection, Option<Collection>)> {
        let prepared = |graphs: Collection| match self.measure {
            MeasureArg::AlignedJs => Collection::new(graphs.into_iter().map(Record::aligned)),
            _ => Ok(graphs),
        };
        let graphs = input.read(global)?;
        let test = (!test.is_empty()).then(|| input.read_beside(&graphs, test, global));
        Ok((prepared(graphs)?, test.transpose()?.map(prepared).transpose()?))
    }
}

/// Says how many edit distances are only the cheapest that was found.
pub fn note_unproved(unproved: usize, all: usize) {
    if unproved > 0 {
        progress::note(&format!(
            "{unproved} of {all} distances are upper bounds, not proved least (see --effort, and `lower` in --json)"
        ));
    }
}

impl ReadOptions {
    /// An embedder of the data that the flags ask for.
    pub fn embedder(&self, global: &Global) -> Embedder {
        Embedder::new()
            .weighted(self.weighted())
            .node_labels(self.node_labels())
            .node_attributes(self.node_attributes())
            .edge_labels(self.edge_labels())
            .aligned(self.aligned())
            .optionally(global.max_bins, Embedder::max_bins)
            .optionally(global.dense_limit, Embedder::dense_limit)
            .observer(progress::observer())
    }
}

//! Flags that choose how two graphs are compared.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use graphent::embedding::{Comparison, Measure};
use graphent::prototype::Matcher;
use graphent::{Collection, Record};

use super::{EditOptions, Global, Input, Optionally, at_least};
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
    /// The least cost of the edits that turn one graph into the other
    Edit,
}

#[derive(clap::Args)]
pub struct MeasureOptions {
    /// How two graphs are compared
    #[arg(long, required = false)]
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
            .seed(global.seed)
            .optionally(self.quantiles, Comparison::quantiles)
            .optionally(global.max_bins, Comparison::max_bins)
            .optionally(global.dense_limit, Comparison::dense_limit)
            .observer(progress::observer());
        Ok(Comparer::Comparison(comparison))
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

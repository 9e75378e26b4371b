use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use graphent::Record;
use graphent::embedding::{Comparison, Measure};

use crate::options::{Global, Input, Optionally, at_least};
use crate::output::{Destination, plots, progress, write_matrix};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "spectral-js")]
    measure: MeasureArg,
    /// Give the measure's positive semi-definite kernel instead
    #[arg(long)]
    kernel: bool,
    /// Bins per axis, for the measures that embed
    #[arg(long, value_name = "M", value_parser = at_least::<1>)]
    quantiles: Option<usize>,
    /// Give K coordinates per graph, by classical multidimensional scaling
    #[arg(long, value_name = "K", value_parser = at_least::<1>, conflicts_with = "kernel")]
    mds: Option<usize>,
    /// Draw the first two of those coordinates
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    /// Compare INPUT (rows) with these graphs (columns), fitting on INPUT alone
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = ["mds", "plot"])]
    test: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, ValueEnum)]
enum MeasureArg {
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
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let options = &args.input.options;
    let comparison = Comparison::new()
        .measure(match args.measure {
            MeasureArg::SpectralJs => Measure::SpectralJs,
            MeasureArg::HistogramJs => Measure::HistogramJs,
            MeasureArg::Histogram => Measure::Histogram,
            MeasureArg::Multiscale => Measure::Multiscale,
            MeasureArg::ProductEntropy => Measure::ProductEntropy,
        })
        .weighted(options.weighted())
        .node_labels(options.node_labels())
        .node_attributes(options.node_attributes())
        .optionally(args.quantiles, Comparison::quantiles)
        .optionally(global.max_bins, Comparison::max_bins)
        .optionally(global.dense_limit, Comparison::dense_limit)
        .observer(progress::observer());
    let graphs = args.input.read(global)?;
    let names =
        |records: &[Record]| records.iter().map(|record| record.name().to_owned()).collect();

    let (columns, rows): (Vec<String>, _) = if let Some(dimensions) = args.mds {
        (
            (1..=dimensions.min(graphs.len())).map(|k| format!("mds{k}")).collect(),
            comparison.mds(&graphs, dimensions)?,
        )
    } else if args.test.is_empty() {
        (names(&graphs), comparison.clone().kernel(args.kernel).pairwise(&graphs)?)
    } else {
        let test = args.input.read_beside(&graphs, &args.test, global)?;
        (names(&test), comparison.clone().kernel(args.kernel).between(&graphs, &test)?)
    };
    if let Some(path) = &args.plot {
        let points = if args.mds.is_some() {
            &rows
        } else {
            &comparison.mds(&graphs, graphs.len().min(2))?
        };
        plots::save(path, &plots::mds(points, &graphs)?)?;
    }
    write_matrix(&args.destination, global, &columns, |push| push(&graphs, &rows))
}

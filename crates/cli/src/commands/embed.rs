use std::path::{Path, PathBuf};

use anyhow::Result;
use graphent::Record;
use graphent::embedding::{Embedder, Embedding, Features, Pca};
use graphent::learn::ModelFile;
use graphent::nalgebra::DMatrix;

use crate::options::{EmbedOptions, Global, Input, Optionally, at_least, named};
use crate::output::{Destination, plots, progress, write_matrix, write_rows};

#[derive(clap::Args)]
pub struct Args {
    /// Entropy mass by many descriptors, or a histogram of Ye, Wilson and Hancock [default:
    /// multiscale, but auto for molecules, edge labels and --aligned]
    #[arg(long, value_parser = named::<Features>(Features::NAMES))]
    features: Option<Features>,
    #[command(flatten)]
    options: EmbedOptions,
    /// Keep the first K principal components
    #[arg(long, value_name = "K", value_parser = at_least::<1>)]
    pca: Option<usize>,
    /// Draw the first two principal components
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    /// Save the fitted embedding, with its principal components
    #[arg(long, value_name = "FILE")]
    save_model: Option<PathBuf>,
    /// Use a saved embedding; graphs are then streamed, unless they are also plotted
    #[arg(long, value_name = "FILE", conflicts_with_all = ["features", "quantiles", "scaling", "pca", "save_model"])]
    model: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    match &args.model {
        Some(path) => apply(&args, path, global),
        None => fit(&args, global),
    }
}

fn fit(args: &Args, global: &Global) -> Result<()> {
    let graphs = args.input.read(global)?;
    let embedder = args.options.embedder(args.features, &args.input.options, global);
    if args.pca.is_some() || args.plot.is_some() {
        return fit_whole(args, &embedder, &graphs, global);
    }
    let (embedding, batches) = embedder.fit_in_batches(&graphs)?;
    args.save_model.as_ref().map(|path| embedding.save(path)).transpose()?;
    write_rows(&args.destination, global, &embedding.columns(), |push| {
        let mut records = graphs.iter();
        for rows in batches {
            rows?.iter().zip(&mut records).try_for_each(|(row, record)| push(record, row))?;
        }
        Ok(())
    })?;
    // The process ends here, which frees them faster.
    std::mem::forget(graphs);
    Ok(())
}

/// Principal components need all rows at once.
fn fit_whole(args: &Args, embedder: &Embedder, graphs: &[Record], global: &Global) -> Result<()> {
    let (mut embedding, mut rows) = embedder.fit_transform(graphs)?;
    let plot = args.plot.as_ref().map(|_| draw(&rows, graphs, global)).transpose()?;
    if let Some(components) = args.pca {
        let projection = pca(components, global).fit(&rows)?;
        rows = projection.transform(&rows)?;
        embedding = embedding.with_projection(projection)?;
    }
    args.plot.as_ref().zip(plot).map(|(path, svg)| plots::save(path, &svg)).transpose()?;
    args.save_model.as_ref().map(|path| embedding.save(path)).transpose()?;
    write_matrix(&args.destination, global, &embedding.columns(), (graphs, &rows), None)
}

fn apply(args: &Args, model: &Path, global: &Global) -> Result<()> {
    let embedding = Embedding::load(model)?.optionally(global.dense_limit, Embedding::dense_limit);
    let embedding = embedding.observer(progress::observer());
    let reader = args.input.options.reader_for(embedding.schema(), global)?;
    let (destination, columns) = (&args.destination, &embedding.columns());
    let Some(path) = &args.plot else {
        return write_rows(destination, global, columns, |push| {
            args.input.for_each_batch(&reader, |batch| {
                let rows = embedding.rows(batch)?;
                batch.iter().zip(rows.iter()).try_for_each(|(record, row)| push(record, row))
            })
        });
    };
    let graphs = args.input.read_with(&reader)?;
    let rows = embedding.transform(&graphs)?;
    plots::save(path, &draw(&rows, &graphs, global)?)?;
    write_matrix(destination, global, columns, (&graphs, &rows), None)
}

fn pca(components: usize, global: &Global) -> Pca {
    Pca::new(components).optionally(global.dense_limit, Pca::dense_limit)
}

fn draw(rows: &DMatrix<f64>, records: &[Record], global: &Global) -> Result<String> {
    let plane = pca(rows.ncols().min(2), global).fit(rows)?;
    plots::scatter(
        &plane.transform(rows)?,
        records,
        "Entropy embedding",
        &plots::principal_axes(&plane),
    )
}

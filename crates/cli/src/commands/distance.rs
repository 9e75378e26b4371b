use std::path::PathBuf;

use anyhow::{Result, ensure};
use graphent::Collection;
use graphent::embedding::{Comparison, mds};
use graphent::nalgebra::DMatrix;
use graphent::prototype::Matcher;

use crate::failure::Usage;
use crate::options::{Comparer, Global, Input, MeasureOptions, at_least, note_unproved};
use crate::output::{Destination, plots, progress, write_matrix};

#[derive(clap::Args)]
#[command(mut_arg("measure", |arg| arg.default_value("spectral-js")))]
pub struct Args {
    #[command(flatten)]
    measure: MeasureOptions,
    /// Give the measure's positive semi-definite kernel instead
    #[arg(long)]
    kernel: bool,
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

type Matrix = DMatrix<f64>;

struct Found {
    rows: Matrix,
    /// How well the rows are known, under its JSON key.
    further: Option<(&'static str, Matrix)>,
    /// What to plot, if the rows are not coordinates themselves.
    plane: Option<Matrix>,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let comparer = args.measure.comparer(&args.input, global)?;
    let is_edit = matches!(comparer, Comparer::Matcher(_));
    ensure!(!(is_edit && args.kernel), Usage("the edit distance has no kernel".into()));
    let (graphs, test) = args.measure.read(&args.input, &args.test, global)?;
    let Found { rows, further, plane } = match comparer {
        Comparer::Comparison(comparison) => args.compare(comparison, &graphs, test.as_ref())?,
        Comparer::Matcher(matcher) => args.edit(&matcher, &graphs, test.as_ref())?,
    };
    if let Some(path) = &args.plot {
        plots::save(path, &plots::mds(plane.as_ref().unwrap_or(&rows), &graphs)?)?;
    }
    let columns: Vec<String> = match args.mds {
        Some(_) => (1..=rows.ncols()).map(|k| format!("mds{k}")).collect(),
        None => test.as_ref().unwrap_or(&graphs).iter().map(|each| each.name().into()).collect(),
    };
    let further = further.as_ref().map(|(key, matrix)| (*key, matrix));
    write_matrix(&args.destination, global, &columns, (&graphs, &rows), further)
}

impl Args {
    /// The number of coordinates that a plot needs besides the rows.
    fn plane(&self, graphs: &Collection) -> Option<usize> {
        (self.plot.is_some() && self.mds.is_none()).then_some(graphs.len().min(2))
    }

    fn compare(
        &self,
        comparison: Comparison,
        graphs: &Collection,
        test: Option<&Collection>,
    ) -> Result<Found> {
        let asked = comparison.clone().kernel(self.kernel);
        let (rows, further) = match (self.mds, test) {
            (Some(dimensions), _) => (asked.mds(graphs, dimensions)?, None),
            _ if self.measure.is_aligned_js() => {
                let [rows, errors] = asked.with_standard_errors(graphs, test)?;
                if errors.max() > 0.0 {
                    let most = errors.max();
                    progress::note(&format!(
                        "large graphs get estimates, with standard errors of up to {most:.1e}"
                    ));
                }
                (rows, Some(("standard_errors", errors)))
            }
            (None, Some(test)) => (asked.between(graphs, test)?, None),
            (None, None) => (asked.pairwise(graphs)?, None),
        };
        let plane = self.plane(graphs).map(|dimensions| comparison.mds(graphs, dimensions));
        Ok(Found { rows, further, plane: plane.transpose()? })
    }

    fn edit(
        &self,
        matcher: &Matcher,
        graphs: &Collection,
        test: Option<&Collection>,
    ) -> Result<Found> {
        let found = match test {
            Some(test) => matcher.distances_between(test, graphs)?,
            None => matcher.distances(graphs)?,
        };
        note_unproved(found.costs().len() - found.exact_count(), found.costs().len());
        // Inserting and deleting may differ in price, but coordinates need one distance per pair.
        let scaled =
            |dimensions| mds(&((found.costs() + found.costs().transpose()) / 2.0), dimensions);
        if let Some(dimensions) = self.mds {
            return Ok(Found { rows: scaled(dimensions)?, further: None, plane: None });
        }
        let [rows, lower] = [found.costs(), found.lower_bounds()]
            .map(|matrix| if test.is_some() { matrix.transpose() } else { matrix.clone() });
        Ok(Found {
            rows,
            further: Some(("lower", lower)),
            plane: self.plane(graphs).map(scaled).transpose()?,
        })
    }
}

//! Hands fitted models to the plot crate, and saves what it draws.

use std::path::Path;

use anyhow::{Context, Result};
use graphent::Record;
use graphent::embedding::Projection;
use graphent::nalgebra::DMatrix;
use graphent::plot::{Drawing, Panels, Scatter, Trace};
use graphent::prototype::{Component, Iteration, Method, Prototype};

use crate::options::Optionally;

/// A page with more nodes than this cannot be read, and shows an excerpt.
pub const MOST_DRAWN_NODES: usize = 600;

pub fn save(path: &Path, svg: &str) -> Result<()> {
    graphent_files::replace(path, |file| file.write_all(svg.as_bytes()))
        .with_context(|| path.display().to_string())
}

/// The first two columns of `points`, coloured by class.
pub fn scatter(
    points: &DMatrix<f64>,
    records: &[Record],
    title: &str,
    axes: &[String],
) -> Result<String> {
    let has_classes = records.iter().any(|record| record.class().is_some());
    let classes =
        has_classes.then(|| records.iter().map(|record| record.class().unwrap_or("(no class)")));
    let plot = Scatter::new(points).title(title).optionally(classes, Scatter::classes);
    Ok(plot
        .optionally(axes.first(), Scatter::x_label)
        .optionally(axes.get(1), Scatter::y_label)
        .to_svg()?)
}

pub fn mds(points: &DMatrix<f64>, records: &[Record]) -> Result<String> {
    scatter(points, records, "Multidimensional scaling", &[1, 2].map(|k| format!("coordinate {k}")))
}

/// Axis titles that give each component's share of the variance.
pub fn principal_axes(projection: &Projection) -> Vec<String> {
    let total = projection.total_variance().max(f64::MIN_POSITIVE);
    let title = |(variance, k): (&f64, usize)| {
        format!("principal component {k} ({:.0}% of variance)", 100.0 * variance / total)
    };
    projection.variances().iter().zip(1..).map(title).collect()
}

pub fn prototype(prototype: &Prototype) -> Result<String> {
    let draw = |component: &Component| {
        let numbers = || (0..component.node_count()).map(|node| node.to_string()).collect();
        // Two attributes are taken to be coordinates.
        let positions = component.mean_attributes().filter(|means| means.ncols() == 2);
        Drawing::new(&component.node_probabilities(), &component.edge_probabilities())
            .directed(prototype.schema().direction() == graphent::Direction::Directed)
            .optionally(positions.as_ref(), Drawing::positions)
            .optionally(component.labels(), Drawing::labels)
            .edge_labels(component.edge_labels())
            .names(component.node_names().map_or_else(numbers, <[_]>::to_vec))
            .excerpt(MOST_DRAWN_NODES)
    };
    let panel = |(component, index): (&Component, usize)| {
        draw(component).title(format!("Component {index}, weight {:.2}", component.weight()))
    };
    Ok(match prototype.components() {
        [only] => draw(only).title("Prototype").to_svg()?,
        several => Panels::new(several.iter().zip(0..).map(panel)).title("Prototypes").to_svg()?,
    })
}

pub fn code_length(prototype: &Prototype) -> Result<String> {
    let series =
        |part: fn(&Iteration) -> f64| prototype.trace().iter().map(part).collect::<Vec<_>>();
    let plot = Trace::new().title("Code length").x_label("iteration").y_label("nats");
    let plot = plot.series("code length", &series(Iteration::code_length));
    Ok(match prototype.method() {
        Method::Supergraph => plot.series("data cost", &series(Iteration::data_cost)),
        _ => plot.reference_line("null model", prototype.null_code_length()),
    }
    .to_svg()?)
}

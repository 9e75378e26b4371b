use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Error;
use crate::axis::{Axis, extent};
use crate::canvas::{Drawn, INK, Pixel, TEXT_SIZE, fitted, write};
use crate::chart::{Captions, Chart, Plane, caption_setters};
use crate::style::Style;

/// A longer series is drawn without markers.
const MOST_MARKERS: usize = 60;
const DASH: i32 = 6;

/// Curves over a common axis, such as the code length by iteration.
///
/// ```
/// let svg = graphent_plot::Trace::new()
///     .series("model", &[90.0, 70.0, 65.0])
///     .reference_line("null model", 80.0)
///     .x_label("iteration")
///     .y_label("code length (nats)")
///     .to_svg()?;
/// assert!(svg.contains("null model"));
/// # Ok::<(), graphent_plot::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Trace {
    series: Vec<(String, Vec<(f64, f64)>)>,
    references: Vec<(String, f64)>,
    captions: Captions,
}

impl Trace {
    /// A plot without any series yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a curve through `values` at x = 0, 1, 2 and so on.
    #[must_use]
    pub fn series(self, name: impl Into<String>, values: &[f64]) -> Self {
        self.series_xy(name, values.iter().enumerate().map(|(x, &y)| (x as f64, y)))
    }

    /// Adds a curve through `points`, in the order given.
    #[must_use]
    pub fn series_xy(
        mut self,
        name: impl Into<String>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        self.series.push((name.into(), points.into_iter().collect()));
        self
    }

    /// Adds a dashed line at the height `y`, with its name above it.
    #[must_use]
    pub fn reference_line(mut self, name: impl Into<String>, y: f64) -> Self {
        self.references.push((name.into(), y));
        self
    }

    caption_setters!();

    /// The text of the SVG file. There is a legend if any series has a name.
    ///
    /// # Errors
    /// No series has a point, or a value is not finite.
    pub fn to_svg(&self) -> Result<String, Error> {
        let points = self.series.iter().flat_map(|(_, points)| points);
        let xs = points.clone().map(|point| point.0);
        let ys = points.map(|point| point.1).chain(self.references.iter().map(|line| line.1));
        if xs.clone().next().is_none() {
            return Err(Error::Empty { what: "points" });
        }
        if let Some(value) = xs.clone().chain(ys.clone()).find(|value| !value.is_finite()) {
            let (name, value) = ("a value of the trace", value.to_string());
            return Err(Error::InvalidParameter { name, value, expected: "finite" });
        }
        let mut legend: Vec<&str> = self.series.iter().map(|(name, _)| name.as_str()).collect();
        if legend.iter().all(|name| name.is_empty()) {
            legend.clear();
        }
        let (first, last) = extent(xs.clone());
        let (x, y) = (Axis::covering(xs), Some(Axis::covering(ys)));
        Chart { captions: &self.captions, x, y, legend }.to_svg(|plane| {
            for (name, y) in &self.references {
                draw_reference(plane, name, (plane.pixel)(first, *y), (plane.pixel)(last, *y))?;
            }
            let mut series = self.series.iter().enumerate();
            series
                .try_for_each(|(index, (_, points))| draw_series(plane, Style::nth(index), points))
        })
    }
}

fn draw_series(plane: &Plane, style: Style, points: &[(f64, f64)]) -> Drawn {
    let mut path: Vec<Pixel> = points.iter().map(|&(x, y)| (plane.pixel)(x, y)).collect();
    path.dedup();
    if path.len() <= MOST_MARKERS {
        path.iter().try_for_each(|&at| style.mark(plane.area, at, 1.0))?;
    }
    style.line(plane.area, path)
}

fn draw_reference(plane: &Plane, name: &str, (left, y): Pixel, (right, _): Pixel) -> Drawn {
    // A trace with one x still gets a line that can be seen.
    let overhang = if left == right { 250 } else { 20 };
    let (left, right) = (left - overhang, right + overhang);
    for x in (left..right).step_by(2 * DASH as usize) {
        plane.area.draw(&PathElement::new([(x, y), (x + DASH, y)], INK))?;
    }
    write(plane.area, &fitted(name, TEXT_SIZE, 400), TEXT_SIZE, HPos::Right, (right, y - 10))
}

use crate::Error;
use crate::axis::Axis;
use crate::canvas::{Drawn, Pixel};
use crate::chart::{Captions, Chart, Plane, caption_setters};
use crate::error::check_finite;
use crate::style::Style;

/// A longer series is drawn without markers.
const MOST_MARKERS: usize = 60;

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
        let first = xs.clone().next().ok_or(Error::Empty { what: "points" })?;
        check_finite("a value of the trace", xs.clone().chain(ys.clone()))?;
        let mut legend: Vec<&str> = self.series.iter().map(|(name, _)| name.as_str()).collect();
        if legend.iter().all(|name| name.is_empty()) {
            legend.clear();
        }
        let (x, y) = (Axis::covering(xs), Some(Axis::covering(ys)));
        Chart { captions: &self.captions, x, y, legend }.to_svg(|plane| {
            for (name, y) in &self.references {
                plane.draw_reference(name, first, *y)?;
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

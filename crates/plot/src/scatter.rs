use std::collections::HashSet;

use graphent_core::internal::{memory, natural_order};
use nalgebra::DMatrix;

use crate::Error;
use crate::axis::Axis;
use crate::chart::{Captions, Chart, caption_setters};
use crate::error::check_length;
use crate::style::{DISTINCT_STYLES, Style};

/// Points in the plane, marked by class.
///
/// The first 50 classes each have their own pair of colour and shape, and any others are grey.
///
/// ```
/// let points = nalgebra::DMatrix::from_row_slice(3, 2, &[0.0, 1.0, 0.2, 0.9, 1.0, 0.1]);
/// let svg = graphent_plot::Scatter::new(&points)
///     .classes(["ring", "ring", "star"])
///     .title("Three graphs")
///     .x_label("first component")
///     .to_svg()?;
/// assert!(svg.contains("star"));
/// # Ok::<(), graphent_plot::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Scatter {
    points: DMatrix<f64>,
    classes: Option<Vec<String>>,
    captions: Captions,
}

impl Scatter {
    /// One point for each row, from the first two columns. With one column, each class gets a
    /// level of its own.
    pub fn new(points: &DMatrix<f64>) -> Self {
        let points = points.columns(0, points.ncols().min(2)).into_owned();
        Self { points, classes: None, captions: Captions::default() }
    }

    /// The class of each point. The legend lists numbers by value, then other names.
    #[must_use]
    pub fn classes(self, classes: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let classes = classes.into_iter().map(|class| class.as_ref().to_owned()).collect();
        Self { classes: Some(classes), ..self }
    }

    caption_setters!();

    /// The text of the SVG file. Points of one class that fall on one pixel are drawn once.
    ///
    /// # Errors
    /// There are no points, a coordinate is not finite, or there is not one class for each point.
    pub fn to_svg(&self) -> Result<String, Error> {
        let points = &self.points;
        if points.is_empty() {
            return Err(Error::Empty { what: "points" });
        }
        memory::check_finite(points)?;
        let (legend, ranks) = self.ranked_classes()?;
        let axis = |column: usize| Axis::covering(points.column(column).iter().copied());
        let y = (points.ncols() > 1).then(|| axis(1));
        let levels = legend.len().max(1) as f64;
        let level = |rank: usize| 1.0 - (rank as f64 + 0.5) / levels;
        let opacity = if points.nrows() > 500 { 0.65 } else { 0.85 };
        // Grey points go first, so that they hide no others.
        let mut order: Vec<usize> = (0..points.nrows()).collect();
        order.sort_by_key(|&row| ranks[row] < DISTINCT_STYLES);
        Chart { captions: &self.captions, x: axis(0), y, legend }.to_svg(|plane| {
            let mut drawn = HashSet::new();
            for row in order {
                let up = points.get((row, 1)).copied().unwrap_or_else(|| level(ranks[row]));
                let at = (plane.pixel)(points[(row, 0)], up);
                if drawn.insert((at, ranks[row].min(DISTINCT_STYLES))) {
                    Style::nth(ranks[row]).mark(plane.area, at, opacity)?;
                }
            }
            Ok(())
        })
    }

    /// The classes in order, and the place of each point's class among them.
    fn ranked_classes(&self) -> Result<(Vec<&str>, Vec<usize>), Error> {
        let Some(classes) = &self.classes else {
            return Ok((Vec::new(), vec![0; self.points.nrows()]));
        };
        check_length("classes, one for each point", self.points.nrows(), classes.len())?;
        let distinct: HashSet<&str> = classes.iter().map(String::as_str).collect();
        let mut names: Vec<&str> = distinct.into_iter().collect();
        names.sort_by(|a, b| natural_order(a, b));
        let rank =
            |class: &String| names.partition_point(|name| natural_order(name, class).is_lt());
        let ranks = classes.iter().map(rank).collect();
        Ok((names, ranks))
    }
}

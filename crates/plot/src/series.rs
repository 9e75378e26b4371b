use std::collections::{BTreeSet, HashSet};

use plotters::prelude::*;

use crate::Error;
use crate::axis::Axis;
use crate::canvas::{ALERT, Drawn, Pixel, fitted, text_width};
use crate::chart::{Captions, Chart, Plane, TICK_SIZE, caption_setters};
use crate::error::{check_finite, check_length, check_positions};
use crate::names::Names;
use crate::style::Style;

/// More names would hide each other, so only the highest marked values get theirs.
const MOST_NAMES: usize = 12;
/// A longer line is drawn without markers.
const MOST_MARKERS: usize = 80;
/// The pixels that the names along the axis share, and the most that one gets.
const AXIS_WIDTH: u32 = 540;
const LONGEST_TICK: u32 = 96;

/// One value for each of a row of things, such as the anomaly score of each graph.
///
/// ```
/// let svg = graphent_plot::Series::new([None, Some(0.2), Some(0.1), Some(3.5)])
///     .names(["May", "June", "July", "August"])
///     .line(true)
///     .marks([3])
///     .y_label("change score")
///     .to_svg()?;
/// assert!(svg.contains("August"));
/// # Ok::<(), graphent_plot::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Series {
    values: Vec<Option<f64>>,
    names: Option<Vec<String>>,
    marks: BTreeSet<usize>,
    line: bool,
    references: Vec<(String, f64)>,
    captions: Captions,
}

impl Series {
    /// Points at x = 1, 2, 3 and so on. `None` leaves a gap.
    pub fn new(values: impl IntoIterator<Item = impl Into<Option<f64>>>) -> Self {
        Self {
            values: values.into_iter().map(Into::into).collect(),
            names: None,
            marks: BTreeSet::new(),
            line: false,
            references: Vec::new(),
            captions: Captions::default(),
        }
    }

    /// A name for each position, in place of its number. The axis shows as many as fit.
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = names.into_iter().map(|name| name.as_ref().to_owned()).collect();
        Self { names: Some(names), ..self }
    }

    /// Whether a line joins neighbouring values, as suits a sequence in time. Default: no.
    #[must_use]
    pub fn line(self, line: bool) -> Self {
        Self { line, ..self }
    }

    /// Marks the values at these positions, counted from 0. The 12 highest are also named.
    #[must_use]
    pub fn marks(self, positions: impl IntoIterator<Item = usize>) -> Self {
        Self { marks: positions.into_iter().collect(), ..self }
    }

    /// Adds a dashed line at the height `y`, with its name above it.
    #[must_use]
    pub fn reference_line(mut self, name: impl Into<String>, y: f64) -> Self {
        self.references.push((name.into(), y));
        self
    }

    caption_setters!();

    /// The text of the SVG file.
    ///
    /// # Errors
    /// There are only gaps, a value is not finite, there is not one name for each value, or a
    /// marked position does not exist.
    pub fn to_svg(&self) -> Result<String, Error> {
        let count = self.values.len();
        let values = self.values.iter().flatten().copied();
        values.clone().next().ok_or(Error::Empty { what: "values" })?;
        let heights = values.chain(self.references.iter().map(|line| line.1));
        check_finite("a value of the series", heights.clone())?;
        check_length("names", count, self.names.as_ref().map_or(count, Vec::len))?;
        check_positions("a marked position", count, self.marks.iter().copied())?;
        let x = Axis::covering([1.0, count as f64].into_iter());
        let x = self.names.iter().fold(x, |x, names| x.with_names(ticks(names)));
        let y = Some(Axis::covering(heights));
        Chart { captions: &self.captions, x, y, legend: Vec::new() }
            .to_svg(|plane| self.draw(plane))
    }

    fn draw(&self, plane: &Plane) -> Drawn {
        let place = |(value, x): (&Option<f64>, usize)| Some((plane.pixel)(x as f64, (*value)?));
        let places: Vec<Option<Pixel>> = self.values.iter().zip(1..).map(place).collect();
        for (name, y) in &self.references {
            plane.draw_reference(name, 1.0, *y)?;
        }
        let (style, mut drawn) = (Style::nth(0), HashSet::new());
        for run in places.split(Option::is_none).filter(|run| !run.is_empty()) {
            let mut path: Vec<Pixel> = run.iter().flatten().copied().collect();
            path.dedup();
            if !self.line || places.len() <= MOST_MARKERS || path.len() == 1 {
                for &at in path.iter().filter(|&&at| drawn.insert(at)) {
                    style.mark(plane.area, at, 0.8)?;
                }
            }
            if self.line {
                style.line(plane.area, path)?;
            }
        }

        let mut marked: Vec<(usize, Pixel)> =
            self.marks.iter().filter_map(|&index| Some((index, places[index]?))).collect();
        marked.sort_by_key(|(_, at)| at.1);
        let mut names = Names::within(plane.corners);
        drawn.iter().for_each(|&at| names.avoid(at, 3));
        for &(_, at) in &marked {
            plane.area.draw(&Circle::new(at, 6, ALERT.filled()))?;
            names.avoid(at, 7);
        }
        marked.into_iter().take(MOST_NAMES).try_for_each(|(index, at)| {
            let name = self.names.as_ref().map_or((index + 1).to_string(), |n| n[index].clone());
            names.write(plane.area, &name, TICK_SIZE, at, 9.0)
        })
    }
}

/// As many evenly spaced names as fit side by side.
fn ticks(names: &[String]) -> Vec<(f64, String)> {
    let widest = names.iter().map(|name| text_width(name, TICK_SIZE)).max().unwrap_or(0);
    let fitting = AXIS_WIDTH / (widest.min(LONGEST_TICK) + 12);
    let tick = |(name, x): (&String, usize)| (x as f64, fitted(name, TICK_SIZE, LONGEST_TICK));
    names.iter().zip(1..).step_by(names.len().div_ceil(fitting as usize)).map(tick).collect()
}

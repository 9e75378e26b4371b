use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::key::Key;
use super::scene::Scene;
use crate::canvas::{INK, TEXT_SIZE, fitted, page, write};
use crate::{Drawing, Error};

/// The side of a panel, and of one among many.
const SIDE: u32 = 520;
const SMALL_SIDE: u32 = 360;
const HEADING_HEIGHT: u32 = 30;

/// Several [`Drawing`]s in a grid, each under its own title, with one key.
///
/// ```
/// use graphent_plot::{Drawing, Panels};
/// use nalgebra::{DMatrix, DVector};
///
/// let nodes = DVector::from_vec(vec![1.0, 1.0]);
/// let pair = |p| Drawing::new(&nodes, &DMatrix::from_row_slice(2, 2, &[0.0, p, p, 0.0]));
/// let svg = Panels::new([pair(0.9).title("tight"), pair(0.2).title("loose")]).to_svg()?;
/// assert!(svg.contains("loose"));
/// # Ok::<(), graphent_plot::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Panels {
    drawings: Vec<Drawing>,
    title: String,
}

impl Panels {
    /// The drawings fill the grid row by row.
    pub fn new(drawings: impl IntoIterator<Item = Drawing>) -> Self {
        Self { drawings: drawings.into_iter().collect(), title: String::new() }
    }

    /// The heading above all panels. There is none by default.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The text of the SVG file.
    ///
    /// # Errors
    /// There are no drawings, or one fails as in [`Drawing::to_svg`].
    pub fn to_svg(&self) -> Result<String, Error> {
        let count = self.drawings.len();
        if count == 0 {
            return Err(Error::Empty { what: "drawings" });
        }
        let scenes = self.drawings.iter().map(Scene::new).collect::<Result<Vec<_>, _>>()?;
        let least = if count <= 4 { SIDE } else { SMALL_SIDE };
        let side = scenes.iter().fold(least, |side, scene| scene.side(side));
        let columns = if count <= 3 { count } else { (count - 1).isqrt() + 1 };
        let rows = count.div_ceil(columns);
        let (width, height) = (columns as u32 * side, rows as u32 * (HEADING_HEIGHT + side));
        let key = Key::new(&scenes);
        page(&self.title, (width, height + 6 + key.height(width)), |body| {
            let (grid, below) = body.split_vertically(height);
            for (cell, scene) in grid.split_evenly((rows, columns)).iter().zip(&scenes) {
                let corner = (side as i32 - 6, (HEADING_HEIGHT + side) as i32 - 6);
                cell.draw(&Rectangle::new([(6, 6), corner], INK.mix(0.2)))?;
                let heading = fitted(&scene.drawing.title, TEXT_SIZE + 2, side - 30);
                write(cell, &heading, TEXT_SIZE + 2, HPos::Center, (side as i32 / 2, 24))?;
                scene.paint(&cell.margin(HEADING_HEIGHT + 8, 8, 8, 8), &key)?;
            }
            key.draw(&below.margin(6, 0, 0, 0))
        })
    }
}

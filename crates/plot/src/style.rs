//! How classes and series are told apart.

use plotters::prelude::*;

use crate::canvas::{Area, Drawn, Pixel};

const COLOURS: [RGBColor; 10] = [
    RGBColor(0, 105, 180),
    RGBColor(235, 130, 0),
    RGBColor(0, 150, 95),
    RGBColor(205, 35, 45),
    RGBColor(130, 75, 190),
    RGBColor(120, 75, 35),
    RGBColor(235, 110, 185),
    RGBColor(30, 30, 30),
    RGBColor(165, 175, 0),
    RGBColor(50, 190, 225),
];

const OTHERS: RGBColor = RGBColor(175, 175, 175);

/// The corners of each marker. None makes a circle.
const SHAPES: [&[Pixel]; 5] = [
    &[],
    &[(0, -6), (5, 4), (-5, 4)],
    &[(-4, -4), (4, -4), (4, 4), (-4, 4)],
    &[(0, -6), (5, 0), (0, 6), (-5, 0)],
    &[(0, 6), (5, -4), (-5, -4)],
];

/// The number of styles that differ from each other in colour or shape.
pub(crate) const DISTINCT_STYLES: usize = COLOURS.len() * SHAPES.len();

#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    pub colour: RGBColor,
    corners: &'static [Pixel],
}

impl Style {
    /// Neighbours differ in colour and in shape, so neither has to be seen. Past the distinct
    /// styles, all are grey.
    pub fn nth(index: usize) -> Self {
        if index >= DISTINCT_STYLES {
            return Self { colour: OTHERS, corners: &[] };
        }
        let shape = (index + 2 * (index / COLOURS.len())) % SHAPES.len();
        Self { colour: COLOURS[index % COLOURS.len()], corners: SHAPES[shape] }
    }

    pub fn mark(&self, area: &Area, (x, y): Pixel, opacity: f64) -> Drawn {
        let fill = self.colour.mix(opacity).filled();
        if self.corners.is_empty() {
            return area.draw(&Circle::new((x, y), 4, fill));
        }
        let corners: Vec<Pixel> = self.corners.iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
        area.draw(&Polygon::new(corners, fill))
    }

    pub fn line(&self, area: &Area, path: Vec<Pixel>) -> Drawn {
        area.draw(&PathElement::new(path, self.colour.stroke_width(2)))
    }
}

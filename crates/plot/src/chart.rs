//! The axes and legend that scatter plots, traces and series share.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Error;
use crate::axis::Axis;
use crate::canvas::{
    Area, Drawn, INK, Pixel, TEXT_SIZE, draw_dashes, fitted, page, text_width, write, write_upwards,
};
use crate::style::{DISTINCT_STYLES, Style};

pub(crate) const TICK_SIZE: u32 = TEXT_SIZE - 1;
const WIDTH: u32 = 720;
const HEIGHT: u32 = 560;
const MARGIN: u32 = 16;
const LEGEND_ROWS: usize = 26;
const ROW_HEIGHT: i32 = 20;
const SYMBOL_WIDTH: u32 = 24;
const LONGEST_NAME: u32 = 260;

#[derive(Debug, Clone, Default)]
pub(crate) struct Captions {
    pub title: String,
    pub x: String,
    pub y: String,
}

pub(crate) struct Chart<'a> {
    pub captions: &'a Captions,
    pub x: Axis,
    /// Without it the y axis has no ticks, and y runs from 0 to 1.
    pub y: Option<Axis>,
    /// The name of each [`Style::nth`].
    pub legend: Vec<&'a str>,
}

/// The part of the page inside the axes.
pub(crate) struct Plane<'a, 'svg> {
    pub area: &'a Area<'svg>,
    pub pixel: &'a dyn Fn(f64, f64) -> Pixel,
    /// Top left and bottom right.
    pub corners: [Pixel; 2],
}

impl Chart<'_> {
    pub fn to_svg(&self, draw_data: impl FnOnce(&Plane) -> Drawn) -> Result<String, Error> {
        let mut names: Vec<String> = (self.legend.iter().take(DISTINCT_STYLES))
            .map(|name| fitted(name, TEXT_SIZE, LONGEST_NAME))
            .collect();
        if self.legend.len() > DISTINCT_STYLES {
            names.push(format!("{} more", self.legend.len() - DISTINCT_STYLES));
        }
        let widest = names.iter().map(|name| text_width(name, TEXT_SIZE)).max().unwrap_or(0);
        let column_width = SYMBOL_WIDTH + widest + MARGIN;
        let columns = names.len().div_ceil(LEGEND_ROWS) as u32;
        page(&self.captions.title, (WIDTH + columns * column_width, HEIGHT), |body| {
            let (plot, legend) = body.split_horizontally(WIDTH);
            self.draw_plot(&plot, draw_data)?;
            names.iter().enumerate().try_for_each(|(index, name)| {
                let left = (index / LEGEND_ROWS) as i32 * column_width as i32;
                let middle = (index % LEGEND_ROWS + 1) as i32 * ROW_HEIGHT + 4;
                Style::nth(index).mark(&legend, (left + 10, middle), 1.0)?;
                write(&legend, name, TEXT_SIZE, HPos::Left, (left + SYMBOL_WIDTH as i32, middle))
            })
        })
    }

    fn draw_plot(&self, area: &Area, draw_data: impl FnOnce(&Plane) -> Drawn) -> Drawn {
        let (x, y) = (&self.x, self.y.as_ref());
        let left = if y.is_some() { 100 } else { 40 };
        let (top, right, bottom) = (MARGIN as i32, WIDTH as i32 - 24, HEIGHT as i32 - 62);
        let across = |position: f64| left + (position * f64::from(right - left)).round() as i32;
        let up = |position: f64| bottom - (position * f64::from(bottom - top)).round() as i32;
        let line = |ends: [Pixel; 2], opacity| area.draw(&PathElement::new(ends, INK.mix(opacity)));
        let caption = |axis: &Axis, label: &str| axis.describe(&fitted(label, TEXT_SIZE, 400));

        for [from, to] in gutters(x) {
            draw_gutter(area, [(across(from), top), (across(to), bottom)])?;
        }
        for (at, text) in x.ticks().into_iter().map(|(at, text)| (across(at), text)) {
            line([(at, top), (at, bottom)], 0.12)?;
            line([(at, bottom), (at, bottom + 5)], 1.0)?;
            write(area, &text, TICK_SIZE, HPos::Center, (at, bottom + 17))?;
        }
        let middle = (across(0.5), bottom + 42);
        write(area, &caption(x, &self.captions.x), TEXT_SIZE + 1, HPos::Center, middle)?;
        line([(left, bottom), (right, bottom)], 1.0)?;
        if let Some(y) = y {
            for [from, to] in gutters(y) {
                draw_gutter(area, [(left, up(to)), (right, up(from))])?;
            }
            for (at, text) in y.ticks().into_iter().map(|(at, text)| (up(at), text)) {
                line([(left, at), (right, at)], 0.12)?;
                line([(left - 5, at), (left, at)], 1.0)?;
                write(area, &text, TICK_SIZE, HPos::Right, (left - 9, at))?;
            }
            write_upwards(area, &caption(y, &self.captions.y), TEXT_SIZE + 1, (20, up(0.5)))?;
            line([(left, top), (left, bottom)], 1.0)?;
        }
        let pixel = |a: f64, b: f64| (across(x.position(a)), up(y.map_or(b, |y| y.position(b))));
        draw_data(&Plane { area, pixel: &pixel, corners: [(left, top), (right, bottom)] })
    }
}

/// The parts of an axis that hold its outliers.
fn gutters(axis: &Axis) -> impl Iterator<Item = [f64; 2]> {
    let unbroken = axis.unbroken();
    [[0.0, unbroken.start], [unbroken.end, 1.0]].into_iter().filter(|[from, to]| from < to)
}

fn draw_gutter(area: &Area, [first, last]: [Pixel; 2]) -> Drawn {
    area.draw(&Rectangle::new([first, last], INK.mix(0.07).filled()))?;
    let note = "off the scale";
    if last.0 - first.0 > last.1 - first.1 {
        write(area, note, TICK_SIZE - 2, HPos::Left, (first.0 + 6, last.1 - 9))
    } else {
        write_upwards(area, note, TICK_SIZE - 2, (first.0 + 9, last.1 - 44))
    }
}

impl Plane<'_, '_> {
    /// A dashed line at the height of the point (`x`, `y`), with its name above it.
    pub fn draw_reference(&self, name: &str, x: f64, y: f64) -> Drawn {
        let ([(left, _), (right, _)], (_, y)) = (self.corners, (self.pixel)(x, y));
        draw_dashes(self.area, [(left, y), (right, y)], INK.into())?;
        let name = fitted(name, TEXT_SIZE, 400);
        write(self.area, &name, TEXT_SIZE, HPos::Right, (right - 4, y - 10))
    }
}

/// The setters of a builder that has a `captions` field.
macro_rules! caption_setters {
    () => {
        /// The heading. There is none by default.
        #[must_use]
        pub fn title(mut self, title: impl Into<String>) -> Self {
            self.captions.title = title.into();
            self
        }

        /// The name of the horizontal axis.
        #[must_use]
        pub fn x_label(mut self, label: impl Into<String>) -> Self {
            self.captions.x = label.into();
            self
        }

        /// The name of the vertical axis.
        #[must_use]
        pub fn y_label(mut self, label: impl Into<String>) -> Self {
            self.captions.y = label.into();
            self
        }
    };
}
pub(crate) use caption_setters;

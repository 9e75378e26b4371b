//! The axes and legend that scatter plots and traces share.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Error;
use crate::axis::Axis;
use crate::canvas::{Area, Drawn, INK, Pixel, TEXT_SIZE, fitted, font, page, text_width, write};
use crate::style::{DISTINCT_STYLES, Style};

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
    /// Without it the y axis has no ticks, and y runs from −1 to 1.
    pub y: Option<Axis>,
    /// The name of each [`Style::nth`].
    pub legend: Vec<&'a str>,
}

/// The part of the page inside the axes.
pub(crate) struct Plane<'a, 'svg> {
    pub area: &'a Area<'svg>,
    pub pixel: &'a dyn Fn(f64, f64) -> Pixel,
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
        let mut chart = ChartBuilder::on(area)
            .margin(MARGIN)
            .x_label_area_size(46)
            .y_label_area_size(if y.is_some() { 84 } else { 0 })
            .build_cartesian_2d(x.range.clone(), y.map_or(-1.0..1.0, |y| y.range.clone()))?;
        let caption = |axis: &Axis, label: &str| axis.describe(&fitted(label, TEXT_SIZE, 400));
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(INK.mix(0.12))
            .axis_style(INK)
            .label_style(font(TEXT_SIZE - 1))
            .axis_desc_style(font(TEXT_SIZE + 1))
            .x_labels(x.most_ticks())
            .y_labels(y.map_or(0, Axis::most_ticks))
            .x_label_formatter(&|&at| x.tick(at))
            .y_label_formatter(&|&at| y.map(|y| y.tick(at)).unwrap_or_default())
            .x_desc(caption(x, &self.captions.x))
            .y_desc(y.map(|y| caption(y, &self.captions.y)).unwrap_or_default())
            .draw()?;
        let (left, top) = area.get_base_pixel();
        let pixel = |across: f64, up: f64| {
            let at = chart.backend_coord(&(x.position(across), y.map_or(up, |y| y.position(up))));
            (at.0 - left, at.1 - top)
        };
        draw_data(&Plane { area, pixel: &pixel })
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

//! Writes names beside points, each where it covers least.

use std::f64::consts::TAU;

use plotters::style::text_anchor::HPos;

use crate::canvas::{Area, Drawn, Pixel, fitted, text_width, write};

const DIRECTIONS: u32 = 12;
const LONGEST_NAME: u32 = 170;

/// Top left and bottom right.
type Frame = [Pixel; 2];

pub(crate) struct Names {
    bounds: Frame,
    taken: Vec<Frame>,
}

impl Names {
    pub fn within(bounds: Frame) -> Self {
        Self { bounds, taken: Vec::new() }
    }

    /// Keeps names off the square around a point.
    pub fn avoid(&mut self, (x, y): Pixel, radius: i32) {
        self.taken.push([(x - radius, y - radius), (x + radius, y + radius)]);
    }

    /// Writes `name` at `distance` from a point, above it unless another side is clearer.
    pub fn write(&mut self, area: &Area, name: &str, size: u32, at: Pixel, distance: f64) -> Drawn {
        let name = fitted(name, size, LONGEST_NAME);
        let (half_width, half_height) = (text_width(&name, size) as i32 / 2, size as i32 / 2 - 1);
        let frame = |turn: u32| {
            let (sine, cosine) = (TAU * f64::from(turn) / f64::from(DIRECTIONS)).sin_cos();
            let clear = |lean: f64, half: i32| {
                (lean * distance + (1.5 * lean).clamp(-1.0, 1.0) * f64::from(half)).round() as i32
            };
            let (x, y) = (at.0 + clear(sine, half_width), at.1 - clear(cosine, half_height));
            [(x - half_width, y - half_height), (x + half_width, y + half_height)]
        };
        let harm = |frame: &Frame| {
            let outside = overlap(frame, frame) - overlap(frame, &self.bounds);
            4 * outside + self.taken.iter().map(|taken| overlap(frame, taken)).sum::<i64>()
        };
        let best = (0..DIRECTIONS).map(frame).min_by_key(harm).unwrap_or([at; 2]);
        self.taken.push(best);
        write(area, &name, size, HPos::Center, (best[0].0 + half_width, best[0].1 + half_height))
    }
}

fn overlap([a, b]: &Frame, [c, d]: &Frame) -> i64 {
    i64::from((b.0.min(d.0) - a.0.max(c.0)).max(0))
        * i64::from((b.1.min(d.1) - a.1.max(c.1)).max(0))
}

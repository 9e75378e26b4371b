//! Puts a scene on the page: marks, then edges, nodes and texts.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Point;
use super::key::Key;
use super::scene::{Edge, Scene};
use crate::canvas::{
    ALERT, Area, Drawn, INK, Pixel, TEXT_SIZE, draw_dashes, fitted, text_width, write, write_in,
};
use crate::names::Names;

const MARGIN: f64 = 32.0;
const SMALL_TEXT: u32 = 14;
/// Nodes of this radius hold a label of two or three letters.
const LETTERED_RADIUS: f64 = 12.0;

impl Scene<'_> {
    pub fn paint(&self, area: &Area, key: &Key) -> Drawn {
        let (drawing, count) = (self.drawing, self.places.len());
        let (width, height) = area.dim_in_pixel();
        let center = Point::new(width.into(), height.into()) / 2.0;
        if count == 0 {
            return write(area, "no nodes", TEXT_SIZE, HPos::Center, pixel(center));
        }
        let reach = center.min() - MARGIN;
        let at: Vec<Point> =
            self.places.iter().map(|p| center + reach * Point::new(p.x, -p.y)).collect();
        let room = 0.2 * reach / (count as f64).sqrt();
        let label = |node: usize| drawing.labels.as_ref().map(|labels| labels[node].as_str());
        let is_short =
            |label: &str| text_width(label, SMALL_TEXT) <= 2 * LETTERED_RADIUS as u32 + 6;
        let is_lettered = room > 7.0 && (0..count).all(|node| label(node).is_some_and(is_short));
        let radius = if is_lettered { LETTERED_RADIUS } else { room.clamp(3.0, 10.0).round() };

        let ends = |&(u, v): &(u32, u32)| [u, v].map(|node| pixel(at[node as usize]));
        drawing.unexpected_edges.iter().try_for_each(|edge| draw_highlight(area, ends(edge)))?;
        self.edges.iter().try_for_each(|edge| self.paint_edge(area, key, edge, &at, radius))?;
        drawing.missing_edges.iter().try_for_each(|edge| draw_missing(area, ends(edge)))?;
        for &node in &drawing.unexpected_nodes {
            draw_ring(area, pixel(at[node as usize]), radius as i32)?;
        }
        let mut names = Names::within([(0, 0), (width as i32, height as i32)]);
        for (node, &probability) in drawing.nodes.iter().enumerate() {
            let colour = match &drawing.values {
                Some((_, values)) => key.value_colour(values[node]),
                None => key.label_colour(label(node)),
            };
            draw_node(area, pixel(at[node]), radius as i32, colour, probability)?;
            names.avoid(pixel(at[node]), radius as i32 + 1);
            if let Some(label) = label(node).filter(|_| is_lettered) {
                let ink = if darkness(colour) * probability > 0.45 { WHITE } else { INK };
                let label = fitted(label, SMALL_TEXT, u32::MAX);
                write_in(area, &label, SMALL_TEXT, ink, pixel(at[node]))?;
            }
        }

        let named = self.named_nodes();
        if named.len() == count {
            self.write_edge_labels(area, key, &at, &mut names)?;
        }
        let is_coloured = drawing.values.is_none() && key.colours_labels();
        named.into_iter().try_for_each(|node| {
            let name = drawing.names.as_ref().map(|names| names[node].as_str());
            let is_shown = is_lettered || (is_coloured && name.is_some());
            let text = match (name, label(node).filter(|_| !is_shown)) {
                (Some(name), Some(label)) => &format!("{name} ({label})"),
                (name, label) => name.or(label).unwrap_or_default(),
            };
            names.write(area, text, SMALL_TEXT, pixel(at[node]), radius + 3.0)
        })
    }

    fn paint_edge(&self, area: &Area, key: &Key, edge: &Edge, at: &[Point], radius: f64) -> Drawn {
        let colour = edge.label.and_then(|label| key.edge_colour(label)).unwrap_or(INK);
        // Thousands of black lines would make one blot.
        let fade = (600.0 / self.edges.len() as f64).sqrt().clamp(0.15, 1.0);
        let ink = colour.mix(edge.probability * fade);
        let line = ink.stroke_width(if radius > 4.0 && self.edges.len() < 300 { 2 } else { 1 });
        let ([u, v], [from, to]) = (edge.ends, edge.ends.map(|node| at[node]));
        if !self.drawing.directed {
            return area.draw(&PathElement::new([from, to].map(pixel), line));
        }
        let Some(along) = (to - from).try_normalize(1.0) else { return Ok(()) };
        let across = Point::new(-along.y, along.x);
        // The arrows of a two-way pair each keep to their own side.
        let side = across * if self.has_edge([v, u]) { 0.4 * radius } else { 0.0 };
        let head = radius.max(6.0) + 1.0;
        let tip = to + side - along * radius;
        let neck = tip - along * head;
        area.draw(&PathElement::new([from + side, neck].map(pixel), line))?;
        let corners = [tip, neck + across * 0.4 * head, neck - across * 0.4 * head];
        area.draw(&Polygon::new(corners.map(pixel), ink.filled()))
    }

    /// Writes the labels that have no colour, and keeps later names off the edges.
    fn write_edge_labels(&self, area: &Area, key: &Key, at: &[Point], names: &mut Names) -> Drawn {
        let likely = || self.edges.iter().filter(|edge| edge.probability > 0.5).take(1000);
        let along = |edge: &Edge, share| pixel(at[edge.ends[0]].lerp(&at[edge.ends[1]], share));
        for edge in likely() {
            (1..10).for_each(|step| names.avoid(along(edge, f64::from(step) / 10.0), 2));
        }
        likely().try_for_each(|edge| match edge.label {
            Some(label) if key.edge_colour(label).is_none() => {
                names.write(area, label, SMALL_TEXT - 2, along(edge, 0.55), 2.0)
            }
            _ => Ok(()),
        })
    }
}

/// The white disc keeps edges from showing through and darkening the node.
pub(super) fn draw_node(
    area: &Area,
    at: Pixel,
    radius: i32,
    fill: RGBColor,
    opacity: f64,
) -> Drawn {
    area.draw(&Circle::new(at, radius, WHITE.filled()))?;
    area.draw(&Circle::new(at, radius, fill.mix(opacity).filled()))?;
    area.draw(&Circle::new(at, radius, INK.mix(0.45)))
}

pub(super) fn draw_ring(area: &Area, at: Pixel, radius: i32) -> Drawn {
    area.draw(&Circle::new(at, radius + 4, ALERT.stroke_width(3)))
}

pub(super) fn draw_highlight(area: &Area, ends: [Pixel; 2]) -> Drawn {
    area.draw(&PathElement::new(ends, ALERT.mix(0.55).stroke_width(9)))
}

pub(super) fn draw_missing(area: &Area, ends: [Pixel; 2]) -> Drawn {
    draw_dashes(area, ends, ALERT.stroke_width(3))
}

fn darkness(RGBColor(red, green, blue): RGBColor) -> f64 {
    1.0 - (0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue)) / 255.0
}

fn pixel(point: Point) -> Pixel {
    (point.x.round() as i32, point.y.round() as i32)
}

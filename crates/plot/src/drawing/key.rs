//! What the colours and marks of some drawings mean, and the legend that says so.

use std::collections::BTreeSet;

use graphent_core::internal::natural_order;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::paint::{draw_highlight, draw_missing, draw_node, draw_ring};
use super::scene::Scene;
use super::{Drawing, Edges, FAINTEST_EDGE};
use crate::canvas::{Area, Drawn, INK, Pixel, TEXT_SIZE, fitted, text_width, write};
use crate::spread::usual_extent;
use crate::style::Style;

const NODE_COLOUR: RGBColor = RGBColor(0, 105, 180);
const NEGATIVE: RGBColor = RGBColor(40, 115, 190);
const POSITIVE: RGBColor = RGBColor(215, 60, 40);
/// Styles in the order that labels take them. Edges never get red, which marks them.
const NODE_STYLES: [usize; 10] = [0, 1, 2, 4, 6, 8, 9, 5, 3, 7];
const EDGE_STYLES: [usize; 8] = [7, 1, 2, 4, 9, 6, 8, 5];
const ROW_HEIGHT: u32 = 28;
const GAP: u32 = 20;
const SCALE_WIDTH: i32 = 200;

enum Symbol {
    None,
    Probability(f64),
    Node(RGBColor),
    Edge(RGBColor),
    Ring,
    Highlight,
    Dashes,
    /// The colours of the values, after this text for their lower end.
    Scale(String),
}

pub(super) struct Key<'a> {
    /// The labels that have colours, the commonest first. Empty if there are too many.
    node_labels: Vec<&'a str>,
    edge_labels: Vec<&'a str>,
    /// The magnitude at which values reach full colour.
    limit: f64,
    /// Each list of entries starts a row.
    entries: Vec<Vec<(Symbol, String)>>,
}

impl<'a> Key<'a> {
    pub fn new(scenes: &[Scene<'a>]) -> Self {
        let drawings = || scenes.iter().map(|scene| scene.drawing);
        let any = |has: fn(&Drawing) -> bool| drawings().any(has);
        let values = drawings().flat_map(|d| &d.values).flat_map(|(_, values)| values);
        let sizes = values.map(|value| value.abs()).filter(|&size| size > 0.0);
        let limit = Some(usual_extent(sizes.clone()).1).filter(|&most| most > 0.0).unwrap_or(1.0);
        let labels = drawings().filter(|d| d.values.is_none()).flat_map(|d| &d.labels).flatten();
        let node_labels = commonest(labels.map(String::as_str), NODE_STYLES.len());
        let labels = scenes.iter().flat_map(|scene| &scene.edges).filter_map(|edge| edge.label);
        let edge_labels = commonest(labels, EDGE_STYLES.len());
        let mut key = Self { node_labels, edge_labels, limit, entries: Vec::new() };

        let entry = |symbol, text: &str| (symbol, fitted(text, TEXT_SIZE, 300));
        let mut entries = Vec::new();
        if let Some((name, _)) = drawings().find_map(|drawing| drawing.values.as_ref()) {
            let beyond = sizes.clone().any(|size| size > limit);
            let [below, above] = if beyond { ["≤ ", "≥ "] } else { [""; 2] };
            let scale = Symbol::Scale(format!("{below}−{}", short(limit)));
            let end = format!("{above}+{}", short(limit));
            entries.push(vec![entry(Symbol::None, name), entry(scale, &end)]);
        }
        let node = |&label: &&str| entry(Symbol::Node(key.label_colour(Some(label))), label);
        entries.push(key.node_labels.iter().map(node).collect());
        let edge = |&label: &&str| Some(entry(Symbol::Edge(key.edge_colour(label)?), label));
        entries.push(key.edge_labels.iter().filter_map(edge).collect());
        let marks = [
            (any(|d| !d.unexpected_nodes.is_empty()), Symbol::Ring, "unexpected node"),
            (any(|d| !d.unexpected_edges.is_empty()), Symbol::Highlight, "unexpected edge"),
            (any(|d| !d.missing_edges.is_empty()), Symbol::Dashes, "missing edge"),
        ];
        entries.push(marks.into_iter().filter(|m| m.0).map(|m| entry(m.1, m.2)).collect());
        if any(|drawing| matches!(drawing.edges, Edges::Probable(_))) {
            let steps = [0.25, 0.5, 0.75, 1.0].map(|p| (Symbol::Probability(p), format!("{p:.2}")));
            entries.push([entry(Symbol::None, "probability")].into_iter().chain(steps).collect());
            entries
                .push(vec![(Symbol::None, format!("edges under {FAINTEST_EDGE} are not drawn"))]);
        }
        if scenes.iter().any(|scene| scene.is_cropped) {
            entries.push(vec![entry(Symbol::None, "far nodes are drawn at the border")]);
        }
        let excerpts: Vec<_> =
            drawings().filter_map(|d| Some((d.nodes.len(), d.whole_count?))).collect();
        if let Some((shown, whole)) = excerpts.iter().max_by_key(|excerpt| excerpt.1) {
            let most = if scenes.len() > 1 { "up to " } else { "" };
            entries
                .push(vec![(Symbol::None, format!("an excerpt: {shown} of {most}{whole} nodes"))]);
        }
        key.entries = entries;
        key
    }

    pub fn label_colour(&self, label: Option<&str>) -> RGBColor {
        let rank = self.node_labels.iter().position(|&known| Some(known) == label);
        rank.map_or(NODE_COLOUR, |rank| Style::nth(NODE_STYLES[rank]).colour)
    }

    pub fn colours_labels(&self) -> bool {
        !self.node_labels.is_empty()
    }

    pub fn edge_colour(&self, label: &str) -> Option<RGBColor> {
        let rank = self.edge_labels.iter().position(|&known| known == label)?;
        Some(Style::nth(EDGE_STYLES[rank]).colour)
    }

    pub fn value_colour(&self, value: f64) -> RGBColor {
        let RGBColor(red, green, blue) = if value < 0.0 { NEGATIVE } else { POSITIVE };
        let depth = (value.abs() / self.limit).min(1.0);
        let light = 0.4 + 0.6 * (self.limit / value.abs()).min(1.0);
        let tint = |full: u8| (light * (255.0 - depth * f64::from(255 - full))).round() as u8;
        RGBColor(tint(red), tint(green), tint(blue))
    }

    /// The entries, wrapped to `width`.
    fn rows(&self, width: u32) -> Vec<&[(Symbol, String)]> {
        let mut rows = Vec::new();
        for mut entries in self.entries.iter().map(Vec::as_slice) {
            while !entries.is_empty() {
                let fits = |&count: &usize| row_width(&entries[..count]) <= width;
                let row;
                (row, entries) = entries.split_at((1..=entries.len()).rfind(fits).unwrap_or(1));
                rows.push(row);
            }
        }
        rows
    }

    pub fn height(&self, width: u32) -> u32 {
        self.rows(width).len() as u32 * ROW_HEIGHT
    }

    pub fn draw(&self, area: &Area) -> Drawn {
        let width = area.dim_in_pixel().0;
        for (row, middle) in self.rows(width).into_iter().zip((10..).step_by(ROW_HEIGHT as usize)) {
            let mut left = (width.saturating_sub(row_width(row)) + GAP) as i32 / 2;
            for entry @ (symbol, text) in row {
                self.draw_symbol(area, symbol, (left, middle))?;
                write(area, text, TEXT_SIZE, HPos::Left, (left + symbol.width() as i32, middle))?;
                left += row_width(std::slice::from_ref(entry)) as i32;
            }
        }
        Ok(())
    }

    fn draw_symbol(&self, area: &Area, symbol: &Symbol, (x, y): Pixel) -> Drawn {
        let ends = [(x, y), (x + 32, y)];
        let line = |colour: RGBAColor| area.draw(&PathElement::new(ends, colour.stroke_width(2)));
        match symbol {
            Symbol::None => Ok(()),
            Symbol::Probability(p) => {
                line(INK.mix(*p)).and(draw_node(area, ends[1], 8, NODE_COLOUR, *p))
            }
            Symbol::Node(colour) => draw_node(area, (x + 8, y), 8, *colour, 1.0),
            Symbol::Edge(colour) => line(colour.mix(1.0)),
            Symbol::Ring => draw_ring(area, (x + 9, y), 4),
            Symbol::Highlight => draw_highlight(area, ends).and(line(INK.mix(1.0))),
            Symbol::Dashes => draw_missing(area, ends),
            Symbol::Scale(text) => {
                let left = x + text_width(text, TEXT_SIZE) as i32 + 6;
                write(area, text, TEXT_SIZE, HPos::Right, (left - 6, y))?;
                for at in (0..SCALE_WIDTH).step_by(4) {
                    let value = self.limit * (f64::from(2 * at + 4) / f64::from(SCALE_WIDTH) - 1.0);
                    let corners = [(left + at, y - 8), (left + at + 4, y + 8)];
                    area.draw(&Rectangle::new(corners, self.value_colour(value).filled()))?;
                }
                write(area, "0", TEXT_SIZE - 3, HPos::Center, (left + SCALE_WIDTH / 2, y))?;
                area.draw(&Rectangle::new([(left, y - 8), (left + SCALE_WIDTH, y + 8)], INK))
            }
        }
    }
}

impl Symbol {
    fn width(&self) -> u32 {
        match self {
            Self::None => 0,
            Self::Node(_) | Self::Ring => 24,
            Self::Edge(_) | Self::Highlight | Self::Dashes => 40,
            Self::Probability(_) => 46,
            Self::Scale(text) => text_width(text, TEXT_SIZE) + SCALE_WIDTH as u32 + 12,
        }
    }
}

fn row_width(entries: &[(Symbol, String)]) -> u32 {
    entries.iter().map(|(symbol, text)| symbol.width() + text_width(text, TEXT_SIZE) + GAP).sum()
}

/// The distinct `labels`, the commonest first; or none if there are over `most`.
fn commonest<'a>(labels: impl Iterator<Item = &'a str> + Clone, most: usize) -> Vec<&'a str> {
    let mut distinct = Vec::from_iter(BTreeSet::from_iter(labels.clone()));
    distinct.truncate(if distinct.len() <= most { most } else { 0 });
    distinct.sort_by(|a, b| natural_order(a, b));
    distinct.sort_by_cached_key(|&a| std::cmp::Reverse(labels.clone().filter(|&b| a == b).count()));
    distinct
}

/// A positive number to two significant digits.
fn short(value: f64) -> String {
    if (1e-3..1e5).contains(&value) {
        format!("{value:.*}", (1.0 - value.log10().floor()).max(0.0) as usize)
    } else {
        format!("{value:.1e}")
    }
}

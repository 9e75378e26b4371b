//! Pictures of scored and sampled graphs.

use anyhow::Result;
use graphent::Record;
use graphent::nalgebra::DMatrix;
use graphent::plot::{Drawing, Panels};
use graphent::prototype::Score;

use crate::options::Optionally;
use crate::output::plots::MOST_DRAWN_NODES;

/// The most graphs on one sheet.
const SHEET: usize = 12;
const MOST_SCORED: usize = 6;

/// The graphs that fit worst, with their surprises marked.
pub fn scored(records: &[Record], scores: &[Score]) -> Result<String> {
    let mut scored: Vec<(&Record, &Score)> = records.iter().zip(scores).collect();
    let fit = |score: &Score| score.p_value().unwrap_or(-score.code_length());
    scored.sort_by(|a, b| fit(a.1).total_cmp(&fit(b.1)));
    let draw = |&(record, score): &(&Record, &Score)| {
        placed(Drawing::record(record), record)
            .title(heading(record, score))
            .unexpected_nodes(score.unexpected_nodes().iter().copied())
            .unexpected_edges(score.unexpected_edges().iter().copied())
            .missing_edges(score.missing_edges().iter().copied())
    };
    let title = match scored.len() {
        ..=MOST_SCORED => "Scored graphs, the worst fit first".to_owned(),
        count => format!("The {MOST_SCORED} of {count} graphs that fit worst"),
    };
    sheet(scored.iter().take(MOST_SCORED).map(draw).collect(), &title)
}

pub fn samples(records: impl Iterator<Item = Record>) -> Result<String> {
    let draw = |record: Record| {
        placed(Drawing::graph(&record), &record).title(format!("Sample {}", record.name()))
    };
    sheet(records.take(SHEET).map(draw).collect(), "Samples of the prototype")
}

fn heading(record: &Record, score: &Score) -> String {
    let fit = match score.p_value() {
        Some(..0.001) => "p < 0.001".to_owned(),
        Some(p) => format!("p = {p:.3}"),
        None => format!("{:.1} nats", score.code_length()),
    };
    match score.missing_nodes().len() {
        0 => format!("{}: {fit}", record.name()),
        1 => format!("{}: {fit}, lacks a node", record.name()),
        count => format!("{}: {fit}, lacks {count} nodes", record.name()),
    }
}

/// Two attributes are taken to be coordinates.
fn placed(drawing: Drawing, record: &Record) -> Drawing {
    let points = record.graph().attributes().filter(|rows| rows.width() == 2).map(|rows| {
        DMatrix::from_row_iterator(rows.iter().len(), 2, rows.iter().flatten().copied())
    });
    drawing.optionally(points.as_ref(), Drawing::positions)
}

fn sheet(drawings: Vec<Drawing>, title: &str) -> Result<String> {
    let most_nodes = MOST_DRAWN_NODES / drawings.len().max(1);
    let mut drawings: Vec<Drawing> = drawings.into_iter().map(|d| d.excerpt(most_nodes)).collect();
    Ok(match drawings.len() {
        1 => drawings.remove(0).to_svg()?,
        _ => Panels::new(drawings).title(title).to_svg()?,
    })
}

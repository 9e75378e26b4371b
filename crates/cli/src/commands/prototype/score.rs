use std::path::PathBuf;

use anyhow::Result;
use graphent::Record;
use graphent::learn::ModelFile;
use graphent::prototype::{Prototype, Score};

use super::drawings;
use crate::options::{Global, Input};
use crate::output::{Destination, Field, plots, progress, write_records};

const FIT: [&str; 5] = ["name", "code_length", "component", "map", "p_value"];
const SURPRISES: [&str; 4] =
    ["unexpected_nodes", "missing_nodes", "unexpected_edges", "missing_edges"];
/// A table on the screen has no maps, and names this many surprises of each kind.
const BRIEF: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// A prototype that `prototype learn` saved
    model: PathBuf,
    #[command(flatten)]
    destination: Destination,
    /// Draw the graphs that fit worst, with their surprises marked
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let prototype = Prototype::load(&args.model)?;
    let graphs =
        args.input.read_with(&args.input.options.reader_for(prototype.schema(), global)?)?;
    let prototype = prototype.observer(progress::observer());
    let scores = prototype.score_all(&graphs)?;
    if let Some(path) = &args.plot {
        plots::save(path, &drawings::scored(&graphs, &scores)?)?;
    }
    let is_brief = args.destination.prints_text(global);
    let fit = FIT.into_iter().filter(|&column| !is_brief || column != "map");
    write_records(&args.destination, global, &Vec::from_iter(fit.chain(SURPRISES)), |push| {
        graphs.iter().zip(&scores).try_for_each(|(record, score)| {
            let (name, length) = (Field::Text(record.name()), Field::Number(score.code_length()));
            let component = Field::Count(score.component());
            let p_value = score.p_value().map_or(Field::Null, Field::Number);
            let surprises = Surprises::new(&prototype, record, score);
            if is_brief {
                let texts = surprises.brief(record.graph().is_directed());
                let texts = texts.each_ref().map(|text| Field::Text(text));
                return push(&[[name, length, component, p_value], texts].concat());
            }
            let fit = [name, length, component, Field::Map(score.map()), p_value];
            let nodes = surprises.nodes.each_ref().map(|nodes| Field::Texts(nodes));
            let edges = surprises.edges.each_ref().map(|edges| Field::Pairs(edges));
            push(&[&fit[..], &nodes, &edges].concat())
        })
    })
}

/// The unexpected, then the missing, by the ids in the file. A missing node has none, and goes by
/// its name or number in the prototype.
struct Surprises {
    nodes: [Vec<String>; 2],
    edges: [Vec<[String; 2]>; 2],
}

impl Surprises {
    fn new(prototype: &Prototype, record: &Record, score: &Score) -> Self {
        let names = prototype.components()[score.component()].node_names();
        let name =
            |&node: &u32| names.map_or_else(|| node.to_string(), |n| n[node as usize].clone());
        let id = |&node: &u32| record.node_id(node).unwrap_or_default();
        Self {
            nodes: [
                score.unexpected_nodes().iter().map(id).collect(),
                score.missing_nodes().iter().map(name).collect(),
            ],
            edges: [score.unexpected_edges(), score.missing_edges()]
                .map(|edges| edges.iter().map(|(from, to)| [id(from), id(to)]).collect()),
        }
    }

    fn brief(self, is_directed: bool) -> [String; 4] {
        let link = if is_directed { "->" } else { "-" };
        let [a, b] = self.nodes;
        let [c, d] = self.edges.map(|all| all.iter().map(|ends| ends.join(link)).collect());
        [a, b, c, d].map(|items| match items.len().checked_sub(BRIEF) {
            Some(more @ 1..) => format!("{} and {more} more", items[..BRIEF].join(" ")),
            _ => items.join(" "),
        })
    }
}

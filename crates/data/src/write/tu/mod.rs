//! A TU folder. All parts are written beside it first, so a failure leaves the old one whole.

mod plan;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use foldhash::HashMap;
use graphent_core::{Attributes, Graph, Labels};
use graphent_files::Draft;

use self::plan::Plan;
use super::{Walk, Written, spelled_ids, unfit};
use crate::Note;
use crate::tu_part::Part;

/// Numbers for texts, in order of first appearance.
#[derive(Default)]
struct Codes(HashMap<String, usize>);

pub fn write(folder: &Path, graphs: Walk) -> Written<Vec<Note>> {
    let plan = Plan::of(graphs)?;
    let is_new = !folder.exists();
    fs::create_dir_all(folder)?;
    let written = replace_parts(&fs::canonicalize(folder)?, &plan, graphs);
    if written.is_err() && is_new {
        // The error to report is the first one.
        let _ = fs::remove_dir(folder);
    }
    written.map(|()| plan.losses())
}

fn replace_parts(folder: &Path, plan: &Plan, graphs: Walk) -> Written {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    // A leading dot would hide the parts from the reader.
    let file_name = |part: Part| format!("{}{}", name.trim_start_matches('.'), part.suffix());
    for entry in fs::read_dir(folder)? {
        let found = entry?.file_name().to_string_lossy().into_owned();
        let indicator = Part::GraphIndicator;
        if found.contains(indicator.suffix())
            && found != file_name(indicator)
            && !found.starts_with('.')
        {
            return unfit(format!("it holds another TU collection, with {found}"));
        }
    }
    let (parts, mut codes) = (plan.parts(), <[Codes; 3]>::default());
    let path = |part| folder.join(file_name(part));
    let stale = |part: &Part| !parts.contains(part) && path(*part).is_file();
    let stale: Vec<_> = Part::ALL.into_iter().filter(stale).map(path).collect();
    stale.iter().try_for_each(|path| graphent_files::check_output(path))?;
    let draft = |&part: &Part| {
        Draft::write(&path(part), |out| write_part(out, part, plan, &mut codes, graphs))
    };
    Draft::commit_all(&parts.iter().map(draft).collect::<Result<Vec<_>, _>>()?)?;
    Ok(stale.iter().try_for_each(fs::remove_file)?)
}

/// The parts that name codes must come after those that use them.
fn write_part(
    out: &mut dyn Write,
    part: Part,
    plan: &Plan,
    codes: &mut [Codes; 3],
    graphs: Walk,
) -> Written {
    let [classes, node_labels, edge_labels] = codes;
    let coded =
        |out: &mut dyn Write, text: &str, codes: &mut Codes, names: Part| match plan.has(names) {
            true => Ok(writeln!(out, "{}", codes.of(text))?),
            false => row(out, text),
        };
    let mut first_node = 1;
    match part {
        Part::Direction => row(out, "directed"),
        Part::ClassNames => classes.write(out),
        Part::NodeLabelNames => node_labels.write(out),
        Part::EdgeLabelNames => edge_labels.write(out),
        Part::GraphIndicator => {
            plan.node_counts.iter().zip(1_usize..).try_for_each(|(&count, number)| {
                Ok(out.write_all(format!("{number}\n").repeat(count as usize).as_bytes())?)
            })
        }
        Part::Arcs => graphs(&mut |record| {
            write_arcs(out, record.graph(), first_node)?;
            first_node += record.graph().node_count() as u64;
            Ok(())
        }),
        Part::GraphLabels => graphs(&mut |record| {
            coded(out, record.class().unwrap_or_default(), classes, Part::ClassNames)
        }),
        Part::GraphAttributes => graphs(&mut |record| Ok(numbers(out, record.value().as_slice())?)),
        Part::GraphNames => graphs(&mut |record| row(out, record.name())),
        Part::NodeIds => graphs(&mut |record| {
            spelled_ids(record, |id| Ok(id.to_owned()))?.iter().try_for_each(|id| row(out, id))
        }),
        Part::NodeLabels => graphs(&mut |record| {
            let mut labels = record.graph().labels().into_iter().flat_map(Labels::iter);
            labels.try_for_each(|text| coded(out, text, node_labels, Part::NodeLabelNames))
        }),
        Part::NodeAttributes => graphs(&mut |record| {
            let mut rows = record.graph().attributes().into_iter().flat_map(Attributes::iter);
            Ok(rows.try_for_each(|values| numbers(out, values))?)
        }),
        Part::EdgeLabels => graphs(&mut |record| {
            let (graph, Some(labels)) = (record.graph(), record.graph().edge_labels()) else {
                return Ok(());
            };
            let mut arcs =
                graph.nodes().filter_map(|node| graph.outgoing_label_codes(node)).flatten();
            arcs.try_for_each(|&code| {
                coded(out, &labels.names()[code as usize], edge_labels, Part::EdgeLabelNames)
            })
        }),
        Part::EdgeAttributes => graphs(&mut |record| {
            let graph = record.graph();
            let mut arcs = graph.nodes().flat_map(|node| graph.outgoing().weighted_neighbors(node));
            Ok(arcs.try_for_each(|(_, weight)| numbers(out, &[weight]))?)
        }),
    }
}

impl Codes {
    fn of(&mut self, text: &str) -> usize {
        self.0.get(text).copied().unwrap_or_else(|| {
            self.0.insert(text.to_owned(), self.0.len());
            self.0.len() - 1
        })
    }

    fn write(&self, out: &mut dyn Write) -> Written {
        let mut names: Vec<_> = self.0.iter().map(|(text, code)| (code, text)).collect();
        names.sort_unstable();
        names.into_iter().try_for_each(|(code, text)| match text.is_empty() {
            true => row(out, &code.to_string()),
            false => row(out, &format!("{code} {text}")),
        })
    }
}

fn write_arcs(out: &mut dyn Write, graph: &Graph, first_node: u64) -> io::Result<()> {
    let (mut text, mut digits) = (String::new(), (itoa::Buffer::new(), itoa::Buffer::new()));
    for node in graph.nodes() {
        let from = digits.0.format(first_node + u64::from(node));
        text.clear();
        for &to in graph.outgoing().neighbors(node) {
            text.extend([from, ", ", digits.1.format(first_node + u64::from(to)), "\n"]);
        }
        out.write_all(text.as_bytes())?;
    }
    Ok(())
}

fn numbers(out: &mut dyn Write, values: &[f64]) -> io::Result<()> {
    let mut digits = ryu::Buffer::new();
    for (index, &value) in values.iter().enumerate() {
        out.write_all(digits.format(value).as_bytes())?;
        out.write_all(if index + 1 < values.len() { b", " } else { b"\n" })?;
    }
    Ok(())
}

fn row(out: &mut dyn Write, text: &str) -> Written {
    if text.is_empty() || text.trim_ascii() != text || text.contains(['\n', '\r', '\u{feff}']) {
        return unfit(format!("a line of a TU file cannot hold {text:?}: use GraphML"));
    }
    Ok(writeln!(out, "{text}")?)
}

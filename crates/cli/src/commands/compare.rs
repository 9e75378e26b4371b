use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ArgAction;
use graphent::explore::{Difference, TwoSampleTest};
use graphent::{Collection, Record};
use serde_json::json;

use crate::failure::Usage;
use crate::options::{Global, Input, at_least};
use crate::output::{TextTable, print_summary, progress, rounded};

#[derive(clap::Args)]
#[command(mut_arg("paths", |arg| arg.action(ArgAction::Set).num_args(1).index(1).value_name("A")
    .help("The first group, or without B both groups as two classes")))]
pub struct Args {
    /// The second group
    #[arg(index = 2)]
    b: Option<PathBuf>,
    /// Times that the graphs are dealt into two groups at random
    #[arg(long, value_name = "N", default_value_t = 999, value_parser = at_least::<1>)]
    permutations: usize,
    /// Descriptors to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    input: Input,
}

type Group<'a> = (&'a str, Vec<&'a Record>);

pub fn run(args: Args, global: &Global) -> Result<()> {
    let a = args.input.read(global)?;
    let b = (args.b.is_some()).then(|| args.input.read_beside(&a, args.b.as_slice(), global));
    let b = b.transpose()?;
    let groups = match &b {
        Some(b) => [("A", a.iter().collect()), ("B", b.iter().collect())],
        None => two_classes(&a)?,
    };
    let found = TwoSampleTest::new()
        .embedder(args.input.options.embedder(global))
        .permutations(args.permutations)
        .seed(global.seed)
        .observer(progress::observer())
        .run(groups[0].1.iter().copied(), groups[1].1.iter().copied())?;
    let differences = &found.differences()[..args.top.min(found.differences().len())];

    let as_json = |each: &Difference| {
        let (means, auc, p_value) = (each.means(), each.auc(), each.p_value());
        json!({ "descriptor": each.descriptor(), "means": means, "auc": auc, "p_value": p_value })
    };
    let json = json!({
        "groups": groups.each_ref().map(|(name, all)| json!({ "name": name, "graphs": all.len() })),
        "statistic": found.statistic(),
        "p_value": found.p_value(),
        "differences": differences.iter().map(as_json).collect::<Vec<_>>(),
    });

    let [(first, a), (second, b)] = &groups;
    let mut text = TextTable::render([
        ["graphs".into(), format!("{} in {first}, {} in {second}", a.len(), b.len())],
        ["discrepancy".into(), rounded(found.statistic())],
        ["p-value".into(), rounded(found.p_value())],
    ]);
    if !differences.is_empty() {
        let [first, second] = [first, second].map(|name| format!("mean in {name}"));
        let header = ["descriptor".into(), first, second, "AUC".into(), "p-value".into()];
        let row = |each: &Difference| {
            let [a, b] = each.means().map(rounded);
            [each.descriptor().into(), a, b, format!("{:.2}", each.auc()), rounded(each.p_value())]
        };
        let rows = [header].into_iter().chain(differences.iter().map(row));
        text = format!("{text}\n{}", TextTable::render(rows));
    }
    print_summary(global, &json, &text)
}

fn two_classes(graphs: &Collection) -> Result<[Group<'_>; 2]> {
    let counts = graphs.class_counts();
    let [(first, _), (second, _)] = counts[..] else {
        bail!(Usage(format!(
            "one input must hold two classes, but this has {}: give a second input, or see --classes",
            counts.len()
        )));
    };
    graphs.classes()?;
    let members = |class| graphs.iter().filter(|record| record.class() == Some(class)).collect();
    Ok([first, second].map(|class| (class, members(class))))
}

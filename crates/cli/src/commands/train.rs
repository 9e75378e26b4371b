use std::path::PathBuf;

use anyhow::Result;
use graphent::learn::ModelFile;

use crate::options::{Global, Input, MethodOptions};
use crate::output::{print_summary, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Where to save the classifier
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    #[command(flatten)]
    method: MethodOptions,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let trainer = args.method.trainer(&args.input.options, global, progress::observer())?;
    let graphs = args.input.read(global)?;
    let classifier = trainer.fit(&graphs, graphs.classes()?)?;
    classifier.save(&args.output)?;
    let (count, classes) = (graphs.len(), classifier.classes());
    let text = format!(
        "trained on {count} graphs in {} classes; saved to {}",
        classes.len(),
        args.output.display()
    );
    print_summary(global, &serde_json::json!({ "graphs": count, "classes": classes }), &text)
}

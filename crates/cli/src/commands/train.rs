use std::path::PathBuf;

use anyhow::Result;
use graphent::learn::ModelFile;
use serde_json::json;

use crate::options::{ExampleOptions, Examples, Global, MethodOptions, Target};
use crate::output::{print_summary, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Where to save the model
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    #[command(flatten)]
    method: MethodOptions,
    #[command(flatten)]
    examples: ExampleOptions,
}

pub fn run(mut args: Args, global: &Global) -> Result<()> {
    let trainer =
        args.method.trainer(&args.examples.input.options, global, progress::observer())?;
    let Examples { graphs, target, .. } = args.examples.read(None, global)?;
    let count = graphs.len();
    let (report, kind) = match target {
        Target::Class => {
            let classifier = trainer.fit_collection(&graphs)?;
            progress::warn_all(classifier.warnings());
            classifier.save(&args.output)?;
            let classes = classifier.classes();
            (
                json!({ "graphs": count, "classes": classes }),
                format!("in {} classes", classes.len()),
            )
        }
        Target::Value => {
            let regressor = trainer.fit_collection_values(&graphs)?;
            progress::warn_all(regressor.warnings());
            regressor.save(&args.output)?;
            (json!({ "graphs": count }), "with values".to_owned())
        }
    };
    let text = format!("trained on {count} graphs {kind}; saved to {}", args.output.display());
    print_summary(global, &report, &text)
}

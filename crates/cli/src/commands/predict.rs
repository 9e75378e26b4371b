use std::path::PathBuf;

use anyhow::Result;
use graphent::learn::{Classifier, ModelFile};

use crate::options::{Global, Input};
use crate::output::{Destination, Field, progress, write_records};

#[derive(clap::Args)]
pub struct Args {
    /// A classifier that `train` saved
    model: PathBuf,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let classifier = Classifier::load(&args.model)?.observer(progress::observer());
    let graphs =
        args.input.read_with(&args.input.options.reader_for(classifier.schema(), global)?)?;
    let classes = classifier.predict(&graphs)?;
    write_records(&args.destination, global, &["name", "class"], |push| {
        graphs
            .iter()
            .zip(classes)
            .try_for_each(|(record, class)| push(&[Field::Text(record.name()), Field::Text(class)]))
    })
}

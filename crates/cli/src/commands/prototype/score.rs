use std::path::PathBuf;

use anyhow::Result;
use graphent::learn::ModelFile;
use graphent::prototype::Prototype;

use crate::options::{Global, Input};
use crate::output::{Destination, Field, progress, write_records};

#[derive(clap::Args)]
pub struct Args {
    /// A prototype that `prototype learn` saved
    model: PathBuf,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let prototype = Prototype::load(&args.model)?;
    let graphs =
        args.input.read_with(&args.input.options.reader_for(prototype.schema(), global)?)?;
    let scores = prototype.observer(progress::observer()).score_all(&graphs)?;
    write_records(&args.destination, global, &["name", "code_length", "component", "map"], |push| {
        graphs.iter().zip(&scores).try_for_each(|(record, score)| {
            let (length, component) =
                (Field::Number(score.code_length()), Field::Count(score.component()));
            push(&[Field::Text(record.name()), length, component, Field::Map(score.map())])
        })
    })
}

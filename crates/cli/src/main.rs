//! The `graphent` binary: arguments in, tables out. Every computation is a library call.

mod commands;
mod failure;
mod options;
mod output;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::options::Global;

/// Measure, compare, classify and generate whole graphs through von Neumann entropy.
#[derive(Parser)]
#[command(name = "graphent", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

fn main() -> ExitCode {
    let Arguments { command, global } = Arguments::parse();
    let outcome = global.start().and_then(|()| command.run(&global));
    output::progress::clear();
    outcome.map_or_else(failure::report, |()| ExitCode::SUCCESS)
}

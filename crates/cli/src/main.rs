//! The `graphent` binary: arguments in, tables out. Every computation is a library call.

mod commands;
mod failure;
mod options;
mod output;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::options::Global;

/// It asks for huge pages and reuses them. Page faults would take a third of a large read.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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
    let outcome = run();
    output::progress::clear();
    outcome.map_or_else(failure::report, |()| ExitCode::SUCCESS)
}

fn run() -> anyhow::Result<()> {
    let matches = Arguments::command().get_matches();
    let Arguments { command, global } = Arguments::from_arg_matches(&matches)?;
    options::check_paths(&matches)?;
    global.start()?;
    command.run(&global)
}

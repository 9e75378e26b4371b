//! Graphs to learn from: those that have the class or the value to predict.

use std::path::PathBuf;

use anyhow::Result;
use graphent::data::{read_group_column, read_groups};
use graphent::learn::Warning;
use graphent::{Collection, Record};

use super::{Global, Input};
use crate::output::progress;

#[derive(clap::Args)]
pub struct ExampleOptions {
    /// Hold each group out whole: a file with one group per graph, or a table (see --group-column)
    #[arg(long, value_name = "FILE")]
    groups: Option<PathBuf>,
    #[command(flatten)]
    pub input: Input,
}

/// What is predicted.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Class,
    Value,
}

impl Target {
    /// Leaves out the graphs that lack it. If all do, whoever asks for it will say so.
    pub fn known(self, graphs: Collection) -> Result<Collection> {
        let (name, has): (_, fn(&Record) -> bool) = match self {
            Self::Class => ("class", |record| record.class().is_some()),
            Self::Value => ("value", |record| record.value().is_some()),
        };
        let lacking: Vec<&Record> = graphs.iter().filter(|record| !has(record)).collect();
        let Some(first) = lacking.first().filter(|_| lacking.len() < graphs.len()) else {
            return Ok(graphs);
        };
        let (count, all, first) = (lacking.len(), graphs.len(), first.name());
        progress::warn(&format!(
            "left out {count} of {all} graphs that have no {name}, such as {first:?}"
        ));
        Ok(Collection::new(graphs.into_iter().filter(has))?)
    }
}

pub struct Examples {
    pub graphs: Collection,
    pub target: Target,
    pub groups: Option<Vec<String>>,
}

impl ExampleOptions {
    /// `folds` is the number that the classes are to fill, if any.
    pub fn read(&mut self, folds: Option<usize>, global: &Global) -> Result<Examples> {
        let column = self.groups.as_ref().and_then(|_| self.input.options.take_group_column());
        // The groups file has a line for every graph, whichever are kept.
        let mut graphs = self.input.read_unselected(&self.input.options.reader(global))?;
        if let Some(path) = &self.groups {
            let groups = match &column {
                Some(column) => read_group_column(path, &graphs, column)?,
                None => read_groups(path, &graphs)?,
            };
            graphs = Collection::new(
                graphs.into_iter().zip(groups).map(|(record, group)| record.with_group(group)),
            )?;
        }
        let any = |has: fn(&Record) -> bool| graphs.iter().any(has);
        let has_only_values =
            any(|record| record.value().is_some()) && !any(|record| record.class().is_some());
        let target = if self.input.options.has_values() || has_only_values {
            Target::Value
        } else {
            Target::Class
        };
        let is_grouped = any(|record| record.group().is_some());

        let graphs = target.known(self.input.select(graphs)?)?;
        match target {
            Target::Class => progress::warn_all(&Warning::for_classes(graphs.classes()?, folds)),
            Target::Value => graphs.values().map(drop)?,
        }
        let groups = is_grouped.then(|| graphs.groups()).transpose()?;
        let groups = groups.map(|groups| groups.into_iter().map(str::to_owned).collect());
        Ok(Examples { graphs, target, groups })
    }
}

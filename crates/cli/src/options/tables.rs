//! The flags that say what a table is.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use graphent::data::{Reader, Window};

use super::Optionally;

const HEADING: &str = "Tables (a column K is a name, or a position from 1)";

#[derive(clap::Args)]
pub struct TableOptions {
    /// The character between cells, or tab, or space
    #[arg(long, value_name = "C", value_parser = delimiter, help_heading = HEADING)]
    delimiter: Option<char>,
    /// Whether the first row names the columns
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), help_heading = HEADING)]
    #[arg(hide_possible_values = true)]
    header: Option<bool>,
    /// The column where edges start
    #[arg(long, value_name = "K", help_heading = HEADING)]
    source_column: Option<String>,
    /// The column where edges end
    #[arg(long, value_name = "K", help_heading = HEADING)]
    target_column: Option<String>,
    /// The column that holds molecules [default: smiles]
    #[arg(long, value_name = "K", help_heading = HEADING)]
    smiles_column: Option<String>,
    /// The column that says which graph each edge belongs to
    #[arg(long, value_name = "K", help_heading = HEADING)]
    graph_column: Option<String>,
    /// One graph per time in this column: numbers or ISO 8601 dates
    #[arg(long, value_name = "K", conflicts_with = "graph_column", help_heading = HEADING)]
    time_column: Option<String>,
    /// One graph per window of time: a number, or a span such as 1h, 1d, 1w or 1mo
    #[arg(long, value_name = "W", requires = "time_column", help_heading = HEADING)]
    window: Option<Window>,
    /// A table with one row per graph, joined by name [default: the input's own columns or fields]
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    graph_table: Option<PathBuf>,
    /// The column of the graph table that names the graphs
    #[arg(long, value_name = "K", help_heading = HEADING)]
    name_column: Option<String>,
    /// The column of the graph table with each graph's class
    #[arg(long, value_name = "K", help_heading = HEADING)]
    class_column: Option<String>,
    /// The column of the graph table with a number to predict
    #[arg(long, value_name = "K", conflicts_with = "class_column", help_heading = HEADING)]
    pub value_column: Option<String>,
    /// The column of the graph table with groups to keep within one fold
    #[arg(long, value_name = "K", help_heading = HEADING)]
    pub group_column: Option<String>,
}

impl TableOptions {
    pub fn apply(&self, reader: Reader) -> Reader {
        reader
            .optionally(self.delimiter, Reader::delimiter)
            .optionally(self.header, Reader::header)
            .optionally(self.source_column.clone(), Reader::source_column)
            .optionally(self.target_column.clone(), Reader::target_column)
            .optionally(self.smiles_column.clone(), Reader::smiles_column)
            .optionally(self.graph_column.clone(), Reader::graph_column)
            .optionally(self.time_column.clone(), Reader::time_column)
            .optionally(self.graph_table.clone(), Reader::graph_table)
            .optionally(self.name_column.clone(), Reader::name_column)
            .optionally(self.class_column.clone(), Reader::class_column)
            .optionally(self.value_column.clone(), Reader::value_column)
            .optionally(self.group_column.clone(), Reader::group_column)
            .optionally(self.window, Reader::window)
    }
}

fn delimiter(text: &str) -> Result<char, &'static str> {
    match text {
        "tab" | "\\t" => Ok('\t'),
        "space" => Ok(' '),
        _ => text.parse().map_err(|_| "expected one character, tab or space"),
    }
}

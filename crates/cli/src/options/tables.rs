//! The flags that say what a table is.

use clap::builder::BoolishValueParser;
use graphent::data::Reader;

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
}

impl TableOptions {
    pub fn apply(&self, reader: Reader) -> Reader {
        reader
            .optionally(self.delimiter, Reader::delimiter)
            .optionally(self.header, Reader::header)
            .optionally(self.source_column.clone(), Reader::source_column)
            .optionally(self.target_column.clone(), Reader::target_column)
    }
}

fn delimiter(text: &str) -> Result<char, &'static str> {
    match text {
        "tab" | "\\t" => Ok('\t'),
        "space" => Ok(' '),
        _ => text.parse().map_err(|_| "expected one character, tab or space"),
    }
}

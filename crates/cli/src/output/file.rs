//! A table on its way to a file.

use std::path::Path;

use anyhow::Result;
use graphent::data::{Cell, Rows, Table};

use super::progress;

pub struct TableFile<'a, 'r> {
    rows: &'a mut Rows<'r>,
    /// Watched only where the file has no place for names.
    order: Option<&'a mut RowOrder>,
}

impl TableFile<'_, '_> {
    pub fn write(
        path: &Path,
        columns: &[String],
        fill: impl FnOnce(&mut TableFile<'_, '_>) -> Result<()>,
    ) -> Result<()> {
        let is_npy = path.extension().is_some_and(|found| found.eq_ignore_ascii_case("npy"));
        let mut order = is_npy.then(RowOrder::default);
        Table::new(columns)
            .write(path, |rows| fill(&mut TableFile { rows, order: order.as_mut() }))?;
        if let Some((first, second)) = order.and_then(RowOrder::surprise) {
            progress::warn(&format!(
                "files are read in text order, so the row of {first:?} comes before that of \
                 {second:?}, and a .npy file has no names: write .csv, or pad the numbers with zeros"
            ));
        }
        Ok(())
    }

    /// Writes a row, which starts with its graph's name, and then its class if there is one.
    pub fn push<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> Result<()> {
        let mut cells = cells.into_iter();
        let labels = [cells.next(), cells.next()];
        if let Some(order) = &mut self.order {
            let [name, class] = labels.map(|cell| match cell {
                Some(Cell::Text(text)) => text,
                _ => "",
            });
            order.see(name, class);
        }
        Ok(self.rows.push(labels.into_iter().flatten().chain(cells))?)
    }
}

/// Notices names that are sorted as text, and so are out of order as numbers.
#[derive(Default)]
struct RowOrder {
    name: String,
    class: String,
    rises: usize,
    falls: usize,
    inversion: Option<(String, String)>,
}

impl RowOrder {
    fn see(&mut self, name: &str, class: &str) {
        if class == self.class && name != self.name {
            let rises = name > self.name.as_str();
            *(if rises { &mut self.rises } else { &mut self.falls }) += 1;
            if rises && self.inversion.is_none() && has_longer_number(&self.name, name) {
                self.inversion = Some((self.name.clone(), name.to_owned()));
            }
        }
        name.clone_into(&mut self.name);
        class.clone_into(&mut self.class);
    }

    /// Names fall once per folder, but half of the time in a table that its author ordered.
    fn surprise(self) -> Option<(String, String)> {
        self.inversion.filter(|_| 5 * self.falls < self.rises)
    }
}

/// Whether two names first differ within a number, which has more digits in `a`.
fn has_longer_number(a: &str, b: &str) -> bool {
    let shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let digits = |name: &str| name.bytes().skip(shared).take_while(u8::is_ascii_digit).count();
    digits(a) > digits(b) && digits(b) > 0
}

use std::fmt;

/// Test graphs counted by true class (rows) and predicted class (columns), over all repeats.
///
/// It displays as a table with both axes named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Confusion {
    classes: Vec<String>,
    rows: Vec<Vec<usize>>,
}

impl Confusion {
    pub(super) fn new(classes: Vec<String>, answers: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut rows = vec![vec![0; classes.len()]; classes.len()];
        answers.for_each(|(truth, answer)| rows[truth][answer] += 1);
        Self { classes, rows }
    }

    /// The class of each row and column.
    pub fn classes(&self) -> &[String] {
        &self.classes
    }

    /// For each true class, how many of its graphs were predicted as each class.
    pub fn rows(&self) -> &[Vec<usize>] {
        &self.rows
    }

    /// How many graphs of class `truth` were predicted as `predicted`, if both classes exist.
    pub fn count(&self, truth: &str, predicted: &str) -> Option<usize> {
        let position = |name: &str| self.classes.iter().position(|class| class == name);
        Some(self.rows[position(truth)?][position(predicted)?])
    }
}

impl fmt::Display for Confusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CORNER: &str = "true \\ predicted";
        let length = |name: &String| name.chars().count();
        let first = self.classes.iter().map(length).fold(CORNER.len(), usize::max).min(80);
        let digits =
            self.rows.iter().flatten().max().map_or(1, |largest| largest.to_string().len());
        let widths: Vec<usize> =
            self.classes.iter().map(|class| length(class).clamp(digits, 80)).collect();
        write!(f, "{CORNER:first$}")?;
        self.classes
            .iter()
            .zip(&widths)
            .try_for_each(|(class, &width)| write!(f, "  {class:>width$}"))?;
        for (class, row) in self.classes.iter().zip(&self.rows) {
            write!(f, "\n{class:first$}")?;
            row.iter()
                .zip(&widths)
                .try_for_each(|(count, &width)| write!(f, "  {count:>width$}"))?;
        }
        Ok(())
    }
}

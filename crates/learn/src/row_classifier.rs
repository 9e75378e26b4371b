use graphent_embedding::{Block, Rows};

use crate::categories::Categories;
use crate::folds::Targets;
use crate::vectors::VectorModel;
use crate::{Error, Trainer};

/// The last step of a [`Classifier`](crate::Classifier) alone: from rows to a score for each class.
///
/// ```
/// use graphent_embedding::Rows;
/// use graphent_learn::Trainer;
/// use nalgebra::DMatrix;
///
/// let rows = Rows::from_matrix(&DMatrix::from_vec(4, 1, vec![0.0, 1.0, 8.0, 9.0]))?;
/// let learned = Trainer::new().fit_rows(&rows, ["low", "low", "high", "high"])?;
/// assert_eq!(learned.classes(), ["high", "low"]);
/// let scores = learned.scores(&rows)?;
/// assert!(scores[(3, 0)] > scores[(3, 1)]);
/// # Ok::<(), graphent_learn::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct RowClassifier {
    classes: Vec<String>,
    layout: (usize, Vec<(Block, usize)>),
    model: VectorModel,
}

impl Trainer {
    /// Trains this trainer's kind of classifier on rows, whatever made them. Rows without
    /// [blocks](Rows::blocks) are scaled to `[0, 1]` column by column.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit).
    pub fn fit_rows(
        &self,
        rows: &Rows,
        classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<RowClassifier, Error> {
        let targets = Targets { classes: Categories::new(classes), groups: None };
        targets.classes.check_classes(rows.iter().len())?;
        self.check_table(rows.iter().len())?;
        let model = VectorModel::fit_rows(rows, &targets, &self.settings)?.model;
        Ok(RowClassifier {
            classes: targets.classes.names,
            layout: (rows.width(), rows.blocks().to_vec()),
            model,
        })
    }
}

impl RowClassifier {
    /// The class of each column of scores.
    pub fn classes(&self) -> &[String] {
        &self.classes
    }

    /// For each row and class, a score that is higher for a likelier class: the share of the
    /// neighbours' votes, or a support vector machine's least margin against another class.
    ///
    /// # Errors
    /// The rows have other columns than in training.
    pub fn scores(&self, rows: &Rows) -> Result<nalgebra::DMatrix<f64>, Error> {
        if (rows.width(), rows.blocks()) != (self.layout.0, &self.layout.1[..]) {
            let (expected, found) = (self.layout.0, rows.width());
            return Err(graphent_embedding::Error::WrongWidth { expected, found }.into());
        }
        let verdicts = self.model.judge(&rows.iter().collect::<Vec<_>>(), self.classes.len());
        Ok(nalgebra::DMatrix::from_fn(verdicts.len(), self.classes.len(), |row, class| {
            verdicts[row].scores[class]
        }))
    }
}

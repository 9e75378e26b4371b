//! What stands out in a run of scores, for a note and a plot.

use graphent::plot::Series;

use super::progress;

const NAMED: usize = 3;

struct Entry {
    position: usize,
    name: String,
    score: f64,
}

/// Without a plot, only the highest scores are kept.
pub struct Highlights {
    count: usize,
    highest: Vec<Entry>,
    all: Option<Vec<(String, Option<f64>)>>,
}

impl Highlights {
    pub fn new(for_plot: bool) -> Self {
        Self { count: 0, highest: Vec::new(), all: for_plot.then(Vec::new) }
    }

    pub fn push(&mut self, name: &str, score: Option<f64>) {
        if let Some(score) = score.filter(|&score| score > 0.0) {
            let rank = self.highest.partition_point(|entry| entry.score >= score);
            self.highest.insert(rank, Entry { position: self.count, name: name.to_owned(), score });
            self.highest.truncate(NAMED);
        }
        self.all.iter_mut().for_each(|all| all.push((name.to_owned(), score)));
        self.count += 1;
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// All scores, with the highest marked.
    pub fn series(&self) -> Series {
        let all = || self.all.iter().flatten();
        Series::new(all().map(|entry| entry.1))
            .names(all().map(|entry| &entry.0))
            .marks(self.highest.iter().map(|entry| entry.position))
    }

    pub fn note(&self, heading: &str) {
        let shown = |entry: &Entry| format!("{:?} ({:.2})", entry.name, entry.score);
        let list: Vec<String> = self.highest.iter().map(shown).collect();
        if !list.is_empty() {
            progress::note(&format!("{heading}: {}", list.join(", ")));
        }
    }
}

use std::collections::HashMap;

use graphent_core::internal::natural_order;

use crate::Error;

/// One class or group per graph, as a position in the distinct names.
#[derive(Debug, Clone)]
pub(crate) struct Categories {
    /// In natural order, which also breaks ties between classes.
    pub(crate) names: Vec<String>,
    pub(crate) codes: Vec<usize>,
}

impl Categories {
    pub(crate) fn new(values: impl IntoIterator<Item = impl ToString>) -> Self {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        let mut code_of: HashMap<&str, usize> =
            values.iter().map(|value| (value.as_str(), 0)).collect();
        let mut names: Vec<&str> = code_of.keys().copied().collect();
        names.sort_unstable_by(|a, b| natural_order(a, b));
        code_of.extend(names.iter().copied().zip(0..));
        Self {
            names: names.into_iter().map(str::to_owned).collect(),
            codes: values.iter().map(|value| code_of[value.as_str()]).collect(),
        }
    }

    pub(crate) fn check_length(&self, what: &'static str, graphs: usize) -> Result<(), Error> {
        let found = self.codes.len();
        if found == graphs { Ok(()) } else { Err(Error::WrongLength { what, found, graphs }) }
    }

    /// Checks that these are usable as the classes of `graphs` training graphs.
    pub(crate) fn check_classes(&self, graphs: usize) -> Result<(), Error> {
        self.check_length("classes", graphs)?;
        match &self.names[..] {
            [] => Err(graphent_core::Error::NoGraphs.into()),
            [class] => Err(Error::OneClass { class: class.clone() }),
            _ => Ok(()),
        }
    }

    pub(crate) fn counts(&self) -> Vec<usize> {
        counts(&self.codes, self.names.len())
    }

    /// The categories of some graphs, without the names that none of them has.
    pub(crate) fn select(&self, graphs: &[usize]) -> Self {
        Self::new(graphs.iter().map(|&graph| self.name_of(graph)))
    }

    pub(crate) fn name_of(&self, graph: usize) -> &str {
        &self.names[self.codes[graph]]
    }
}

/// The position of the largest count; the first, on a tie.
pub(crate) fn most_votes(votes: &[usize]) -> usize {
    (0..votes.len()).min_by_key(|&index| std::cmp::Reverse(votes[index])).unwrap_or(0)
}

pub(crate) fn counts(codes: &[usize], distinct: usize) -> Vec<usize> {
    let mut counts = vec![0; distinct];
    codes.iter().for_each(|&code| counts[code] += 1);
    counts
}

/// The weight of a graph of each class that makes all classes count the same; 1 on average.
pub(crate) fn balance(sizes: &[usize]) -> Vec<f64> {
    let present = sizes.iter().filter(|&&size| size > 0).count().max(1);
    let mean = sizes.iter().sum::<usize>() as f64 / present as f64;
    sizes.iter().map(|&size| mean / size.max(1) as f64).collect()
}

//! What stands between the cells of a row.

use crate::read::source::text::{count, decimal, quoted, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Delimiter {
    /// Any white space.
    Spaces,
    /// Runs of tabs, so that names may hold spaces. A line without a tab is split at spaces.
    Tabs,
    /// One byte, with the quoting of CSV.
    Csv(u8),
}

impl Delimiter {
    /// The delimiter of most of `lines`, so that neither a title nor an odd name decides.
    pub fn of(lines: &[&[u8]], is_csv: bool) -> Self {
        let votes: Vec<Self> = lines.iter().map(|line| Self::of_line(line, is_csv)).collect();
        let support = |choice: &&Self| votes.iter().filter(|vote| vote == choice).count();
        match votes.iter().max_by_key(support) {
            Some(Self::Tabs) => Self::tabs(lines, is_csv),
            most => most.copied().unwrap_or(Self::Spaces),
        }
    }

    /// Two tabs in a row are an empty cell if only that gives all `lines` one width.
    pub fn tabs(lines: &[&[u8]], is_csv: bool) -> Self {
        let even = |least: usize| {
            let width =
                |line: &[u8]| line.split(|&b| b == b'\t').filter(|c| c.len() >= least).count();
            lines.windows(2).all(|pair| width(pair[0]) == width(pair[1]))
        };
        if is_csv || (even(0) && !even(1)) { Self::Csv(b'\t') } else { Self::Tabs }
    }

    /// The number in a cell. Unless semicolons show that commas are decimal, `1,234` is refused.
    pub fn number(self, text: &[u8]) -> Result<f64, String> {
        let digits = text.strip_prefix(b"-").unwrap_or(text);
        let grouped = matches!(digits, [b'1'..=b'9', .., b',', _, _, _]) && digits.len() <= 7;
        match decimal(text) {
            Some(value) if !grouped || self == Self::Csv(b';') => Ok(value),
            _ if text.contains(&b',') => {
                Err(format!("{} is unclear: use a decimal point and no grouping", quoted(text)))
            }
            _ => Err(format!("{} is not a number", quoted(text))),
        }
    }

    /// A tab, else a semicolon, else a comma, else spaces.
    fn of_line(line: &[u8], is_csv: bool) -> Self {
        // Delimiters inside quotes, a dictionary or a trailing comment do not count.
        let bare = line.split(|&byte| byte == b'"').step_by(2).collect::<Vec<_>>().join(&b'_');
        let is_data = |(at, word): &(usize, &[u8])| is_csv || *at < 2 || !b"#{".contains(&word[0]);
        let words: Vec<_> = words(&bare).enumerate().take_while(is_data).map(|w| w.1).collect();
        let has = |byte: u8, words: &[&[u8]]| words.iter().any(|word| word.contains(&byte));
        let (ends, rest) = words.split_at(words.len().min(2));
        let numbered = !rest.is_empty() && ends.iter().all(|word| count(word).is_some());
        let weighted = !has(b',', ends) && rest.first().is_some_and(|word| decimal(word).is_some());
        let mixed = numbered && weighted && bare.trim_ascii().contains(&b' ');
        if bare.trim_ascii().contains(&b'\t') && !ends[0].ends_with(b",") {
            if mixed && rest.iter().all(|word| decimal(word).is_some()) {
                Self::Spaces
            } else {
                Self::Tabs
            }
        } else if numbered && !is_csv {
            Self::Spaces
        } else if has(b';', &words) {
            Self::Csv(b';')
        } else if has(b',', &words) && (is_csv || !weighted) {
            Self::Csv(b',')
        } else {
            Self::Spaces
        }
    }
}

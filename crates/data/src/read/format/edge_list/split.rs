//! Splits one line into fields.

use crate::read::source::text::{count, number, split_word};

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// Any white space.
    Spaces,
    /// Tabs, so that names may hold spaces. A line without a tab is split at spaces.
    Tabs,
    /// The delimiter of a CSV table.
    Table(u8),
}

impl Separator {
    /// The separator of a row of data.
    pub fn of(line: &[u8], table: bool) -> Self {
        // Delimiters inside quotes, a dictionary or a trailing comment do not count.
        let bare: Vec<u8> =
            line.split(|&byte| byte == b'"').step_by(2).collect::<Vec<_>>().join(&b'_');
        let mut words = Vec::new();
        split(&bare, Self::Spaces, &mut words);
        let numbers = |words: &[&[u8]]| words.iter().all(|word| count(word).is_some());
        let decimal = |word: &&[u8]| number(&with_decimal_point(word)).is_some();
        let tabbed = bare.trim_ascii().contains(&b'\t');
        if words.len() > 2 && numbers(&words[..2]) && !tabbed && !table {
            return Self::Spaces;
        }
        if tabbed {
            let mut first = Vec::new();
            split(
                bare.split(|&byte| byte == b'\t').next().unwrap_or_default(),
                Self::Spaces,
                &mut first,
            );
            return match &first[..] {
                [_, _, ..] if numbers(&first) => Self::Spaces,
                [word] if word.ends_with(b",") => Self::Table(b','),
                _ if table => Self::Table(b'\t'),
                _ => Self::Tabs,
            };
        }
        let has =
            |delimiter: u8, words: &[&[u8]]| words.iter().any(|word| word.contains(&delimiter));
        let fields = if table { &[&bare[..]][..] } else { &words };
        let only_in_weight =
            !table && words.len() > 2 && !has(b',', &words[..2]) && decimal(&words[2]);
        if has(b';', fields) {
            Self::Table(b';')
        } else if has(b',', fields) && !only_in_weight {
            Self::Table(b',')
        } else {
            Self::Spaces
        }
    }
}

pub fn with_decimal_point(text: &[u8]) -> Vec<u8> {
    text.iter().map(|&byte| if byte == b',' { b'.' } else { byte }).collect()
}

/// Fills `fields`, and returns networkx's trailing `{...}` if there is one.
#[inline]
pub fn split<'a>(
    line: &'a [u8],
    separator: Separator,
    fields: &mut Vec<&'a [u8]>,
) -> Option<&'a [u8]> {
    fields.clear();
    let mut rest = line.trim_ascii();
    let tabbed = separator == Separator::Tabs && rest.contains(&b'\t');
    loop {
        rest = rest.trim_ascii_start();
        match rest {
            [] => return None,
            [b'#', ..] if fields.len() >= 2 => return None,
            [b'{', ..] if fields.len() >= 2 => return Some(rest),
            [first, ..] if tabbed && *first != b'"' => {
                let field;
                (field, rest) = rest.split_at(memchr::memchr(b'\t', rest).unwrap_or(rest.len()));
                // Numbers with spaces between them are fields of their own, as in "1<tab>2 0.5".
                let words = crate::read::source::text::words(field);
                let spaced = !fields.is_empty() && field.contains(&b' ');
                let data = words.clone().take_while(|word| !word.starts_with(b"#"));
                if spaced && data.clone().all(|word| number(word).is_some()) {
                    fields.extend(data);
                } else {
                    fields.push(field.trim_ascii());
                }
            }
            _ => {
                let field;
                (field, rest) = split_word(rest)?;
                fields.push(field);
            }
        }
    }
}

/// The fields of one of the first lines, whatever the separator.
pub fn sample(line: &[u8], separator: Separator) -> Vec<Vec<u8>> {
    let Separator::Table(delimiter) = separator else {
        let mut fields = Vec::new();
        split(line, separator, &mut fields);
        return fields.into_iter().map(<[u8]>::to_vec).collect();
    };
    if !line.contains(&b'"') {
        return line
            .split(|&byte| byte == delimiter)
            .map(|cell| cell.trim_ascii().to_vec())
            .collect();
    }
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).from_reader(line);
    let record = reader.into_byte_records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| unquoted(cell.trim_ascii()).to_vec()).collect()
}

/// CSV takes a quote after a space, as in `"a", "b"`, for part of the name. People do not.
#[inline]
pub fn unquoted(cell: &[u8]) -> &[u8] {
    match cell {
        [b'"', inner @ .., b'"'] if !inner.contains(&b'"') => inner,
        _ => cell,
    }
}

/// The keys and values at the top level of a Python dictionary, without their quotes.
pub fn entries(dictionary: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> + Clone {
    let mut rest = &dictionary[1..];
    std::iter::from_fn(move || {
        let (key, after) = split_at_top_level(rest, b":")?;
        let value;
        (value, rest) = split_at_top_level(after, b",}")?;
        // NumPy 2 prints its scalars as np.float64(0.5).
        let scalar = value
            .strip_prefix(b"np.")
            .and_then(|call| call.strip_suffix(b")")?.splitn(2, |&byte| byte == b'(').nth(1));
        Some((key, scalar.unwrap_or(value)))
    })
}

fn split_at_top_level<'a>(text: &'a [u8], ends: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    let (mut depth, mut quote, mut escaped) = (0_usize, None, false);
    let end = text.iter().position(|&byte| {
        match (quote, byte) {
            (Some(_), _) if escaped => escaped = false,
            (Some(_), b'\\') => escaped = true,
            (Some(open), _) => quote = (open != byte).then_some(open),
            (None, _) if depth == 0 && ends.contains(&byte) => return true,
            (None, b'\'' | b'"') => quote = Some(byte),
            (None, b'(' | b'[' | b'{') => depth += 1,
            (None, b')' | b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        false
    })?;
    let item = match text[..end].trim_ascii() {
        [b'\'', inner @ .., b'\''] | [b'"', inner @ .., b'"'] => inner,
        item => item,
    };
    Some((item, &text[end + 1..]))
}

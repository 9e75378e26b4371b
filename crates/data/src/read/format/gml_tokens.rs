//! The syntax of GML: keys, each followed by a number, a string or a list in brackets.

use std::borrow::Cow;

use crate::Limit;
use crate::error::{Error, Result};
use crate::read::source::Source;
use crate::read::source::text::{Place, quoted, split_line};

pub enum Value<'a> {
    /// A number or bare word, or a string without its quotes.
    Scalar(&'a [u8]),
    /// A list was opened. The caller reads its entries, or skips it.
    List,
}

pub struct Tokens<'a> {
    text: &'a [u8],
    rest: &'a [u8],
    depth: u64,
    source: Source<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8], source: Source<'a>) -> Self {
        Self { text, rest: text, depth: 0, source }
    }

    /// The next entry of the current list, or `None` at its end.
    pub fn entry(&mut self) -> Result<Option<(&'a [u8], Value<'a>)>> {
        self.skip_blanks();
        match self.rest {
            [] if self.depth == 0 => return Ok(None),
            [] => return Err(self.error("the file ends inside a list")),
            [b']', rest @ ..] if self.depth > 0 => {
                (self.rest, self.depth) = (rest, self.depth - 1);
                return Ok(None);
            }
            [first, ..] if first.is_ascii_alphabetic() || *first == b'_' => {}
            rest => {
                return Err(
                    self.error(format!("expected a key, found {}", quoted(split_line(rest).0)))
                );
            }
        }
        let key = self.word();
        self.skip_blanks();
        let value = match self.rest {
            [b'[', rest @ ..] => {
                (self.rest, self.depth) = (rest, self.depth + 1);
                self.source.check(Limit::Nesting, self.depth)?;
                Value::List
            }
            [b'"', rest @ ..] => {
                let end = string_end(rest).ok_or_else(|| self.error("a string is never closed"))?;
                self.rest = &rest[end + 1..];
                Value::Scalar(&rest[..end])
            }
            [] | [b']', ..] => {
                return Err(self.error(format!("the key {} has no value", quoted(key))));
            }
            _ => Value::Scalar(self.word()),
        };
        Ok(Some((key, value)))
    }

    /// Passes over the rest of the current list, without recursion.
    pub fn skip_list(&mut self) -> Result<()> {
        let depth = self.depth;
        while self.depth >= depth {
            self.entry()?;
        }
        Ok(())
    }

    pub fn place(&self) -> Place<'a> {
        Place::After(&self.text[..self.text.len() - self.rest.len()])
    }

    pub fn error(&self, problem: impl std::fmt::Display) -> Error {
        self.source.malformed(self.place(), problem)
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_ascii_start();
        while self.rest.starts_with(b"#") {
            self.rest = split_line(self.rest).1.trim_ascii_start();
        }
    }

    fn word(&mut self) -> &'a [u8] {
        let ends = |byte: &u8| byte.is_ascii_whitespace() || b"[]\"".contains(byte);
        let word;
        (word, self.rest) =
            self.rest.split_at(self.rest.iter().position(ends).unwrap_or(self.rest.len()));
        word
    }
}

/// GML has no backslash escapes, but OGDF and others write `\"`. It ends a string only at the end
/// of a line, where it is far likelier to be a path's last backslash.
fn string_end(text: &[u8]) -> Option<usize> {
    let escaped = |&at: &usize| {
        text[..at].ends_with(b"\\") && !matches!(text.get(at + 1), None | Some(b'\n' | b'\r'))
    };
    memchr::memchr_iter(b'"', text).find(|at| !escaped(at))
}

/// Replaces the character entities of HTML, which GML uses, and numeric ones. Others stay as they are.
pub fn unescaped(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'&') {
        return Cow::Borrowed(text);
    }
    let mut pieces = text.split(|&byte| byte == b'&');
    let mut plain = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let end = piece.iter().position(|&byte| byte == b';');
        match end.and_then(|end| Some((entity(&piece[..end])?, &piece[end + 1..]))) {
            Some((character, rest)) => {
                plain.extend(character.encode_utf8(&mut [0; 4]).bytes().chain(rest.iter().copied()))
            }
            None => plain.extend(b"&".iter().chain(piece)),
        }
    }
    Cow::Owned(plain)
}

fn entity(name: &[u8]) -> Option<char> {
    let code = |digits, radix| {
        char::from_u32(u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()?)
    };
    match name {
        [b'#', b'x' | b'X', digits @ ..] => code(digits, 16),
        [b'#', digits @ ..] => code(digits, 10),
        _ => {
            let known = html_escape::NAMED_ENTITIES.binary_search_by_key(&name, |entry| entry.0);
            html_escape::NAMED_ENTITIES[known.ok()?].1.parse().ok()
        }
    }
}

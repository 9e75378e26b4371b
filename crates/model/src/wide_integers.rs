//! Hashes and seeds of over 53 bits, which jq and JavaScript would round, as `{"$u64":"digits"}`.

use std::borrow::Cow;

use crate::tokens::tokens;

const KEY: &str = "\"$u64\"";

pub(crate) fn wrap(json: &str) -> String {
    let mut wrapped = String::with_capacity(json.len());
    for token in tokens(json) {
        if token.len() > 15 && token.parse().is_ok_and(|number: u64| number > 1 << 53) {
            wrapped.extend(["{", KEY, ":\"", token, "\"}"]);
        } else {
            wrapped.push_str(token);
        }
    }
    wrapped
}

pub(crate) fn unwrap(json: &str) -> Cow<'_, str> {
    if !json.contains(KEY) {
        return json.into();
    }
    let (mut plain, mut rest) = (String::with_capacity(json.len()), tokens(json));
    while let Some(token) = rest.next() {
        match (token == "{").then(|| digits(rest.clone())).flatten() {
            Some(digits) => {
                plain.push_str(digits);
                rest.nth(3);
            }
            None => plain.push_str(token),
        }
    }
    plain.into()
}

/// The number in the object that has just opened, if it is a wrapped one.
fn digits<'a>(mut rest: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    rest.next().filter(|&key| key == KEY)?;
    let digits = rest.nth(1)?.strip_prefix('"')?.strip_suffix('"')?;
    (rest.next()? == "}" && digits.parse::<u64>().is_ok()).then_some(digits)
}

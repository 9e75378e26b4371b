//! Python dictionaries, as networkx prints them.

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

//! JSON text as its tokens.

/// Leaves out the white space between them. `rest` must be valid JSON.
pub(crate) fn tokens(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        rest = rest.trim_ascii_start();
        let (&first, others) = rest.as_bytes().split_first()?;
        let mut escaped = false;
        let closes = |&byte: &u8| {
            let closes = !escaped && byte == b'"';
            escaped = !escaped && byte == b'\\';
            closes
        };
        let length = match first {
            b'"' => 2 + others.iter().position(closes)?,
            b'{' | b'}' | b'[' | b']' | b',' | b':' => 1,
            _ => 1 + others.iter().take_while(|byte| !b",]} \t\r\n".contains(byte)).count(),
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}

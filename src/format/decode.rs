//! Bytes to a string, without a second copy of a large input.

use super::{
    ReadError,
    limits::{self, count_bytes, count_line_ends},
};

/// UTF-8 or UTF-16 as a string with `\n` line ends and no byte order mark.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    let mut bytes = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => from_utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => from_utf16(bytes, u16::from_be_bytes)?,
        _ => bytes,
    };
    if memchr::memchr(0, &bytes).is_some() {
        return Err(binary());
    }
    unify_line_ends(&mut bytes)?;
    limits::LINES.check(count_line_ends(&bytes))?;
    let mut text = match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(broken) => {
            let bytes = broken.as_bytes();
            limits::WORD_BYTES.check(count_bytes(bytes, |byte| !byte.is_ascii()))?;
            String::from_utf8_lossy(bytes).into_owned()
        }
    };
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.replace_range(..marks, "");
    // DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    text.shrink_to_fit();
    Ok(text)
}

/// Refuses the start of an input if it has more zero bytes in a row than even UTF-16 has.
pub fn refuse_binary(start: &[u8]) -> Result<(), ReadError> {
    if memchr::memmem::find(start, &[0; 4]).is_some() {
        return Err(binary());
    }
    Ok(())
}

fn binary() -> ReadError {
    ReadError::new("this is binary data, not text; export the board as text or CSV")
}

/// UTF-16 as UTF-8.
fn from_utf16(bytes: Vec<u8>, unit: impl Fn([u8; 2]) -> u16) -> Result<Vec<u8>, ReadError> {
    // Every plain character has a zero byte.
    let plain = count_bytes(&bytes, |byte| byte == 0);
    limits::WORD_BYTES.check((bytes.len() / 2).saturating_sub(plain))?;
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Ok(text.into_bytes())
}

/// Turns `\r\n`, `\r\r\n` and `\r` into `\n`.
fn unify_line_ends(bytes: &mut Vec<u8>) -> Result<(), ReadError> {
    let mut kept = 0;
    let mut next = 0;
    let mut lines = 0;
    while let Some(length) = memchr::memchr(b'\r', &bytes[next..]) {
        let line_end = match bytes[next + length..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        bytes.copy_within(next..next + length, kept);
        bytes[kept + length] = b'\n';
        kept += length + 1;
        next += length + line_end;
        lines += 1;
        limits::LINES.check(lines)?;
    }
    bytes.drain(kept..next);
    Ok(())
}

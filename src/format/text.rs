//! Any ordinary encoding and punctuation, folded into plain text.

use super::{Fault, ReadError, labels};
use crate::grid::Size;

/// UTF-8 or UTF-16 as a string with `\n` line ends and no byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks::<2>();
        let units = pairs
            .iter()
            .map(|&pair| unit(pair))
            .chain(odd.iter().map(|_| 0xfffd));
        char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect::<String>()
            .into()
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    };
    if text.contains('\0') {
        return Err(ReadError::new(
            "this is binary data, not text; export the board as text or CSV",
        ));
    }
    // DOS tools end a file with Ctrl-Z.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    Ok(if text.contains('\r') {
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// Text with plain punctuation, and blanks for its comments and labels. It keeps the file's lines.
pub struct Text {
    body: String,
    lines_above: usize,
    /// The boards of this file that were read before the text begins.
    pub boards_above: usize,
}

impl Text {
    pub fn new(source: &str) -> Self {
        Self::below(source, 0)
    }

    /// A part of a file that has `lines_above` it.
    pub fn below(source: &str, lines_above: usize) -> Self {
        let mut body = String::with_capacity(source.len());
        if source.is_ascii() {
            body.push_str(source);
        } else {
            source.chars().for_each(|c| fold(c, &mut body));
        }
        labels::blank_out(&mut body);
        Self {
            body,
            lines_above,
            boards_above: 0,
        }
    }

    pub fn body(&self) -> &str {
        &self.body
    }

    /// Where `part`, a slice of the body, begins.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr()
            .addr()
            .saturating_sub(self.body.as_ptr().addr())
    }

    pub fn line_of(&self, part: &str) -> usize {
        self.error(part, "").progress().0
    }

    /// The size of a board that starts at `part`, if it is within the limits.
    pub fn size(&self, part: &str, rows: usize, cols: usize) -> Result<Size, ReadError> {
        Size::new(rows, cols).map_err(|error| {
            let fault = if rows.min(cols) == 0 {
                Fault::Malformed
            } else {
                Fault::OverLimit
            };
            self.error(part, error).because(fault)
        })
    }

    /// A fault at the start of `part`, a slice of the body.
    pub fn error(&self, part: &str, cause: impl ToString) -> ReadError {
        ReadError::at(&self.body, self.offset(part), self.lines_above, cause)
    }
}

/// Not NFKC, which would silently read `1²` as 12.
fn fold(c: char, out: &mut String) {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    out.push(match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' | '─' => '-',
        '、' | '､' | '﹐' => ',',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '“' | '”' | '„' | '‘' | '’' | '「' | '」' => '"',
        '│' => '|',
        '。' | '·' => '.',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '…' => return out.push_str("..."),
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => return,
        c if c.is_whitespace() && !c.is_ascii() => ' ',
        c => c,
    });
}

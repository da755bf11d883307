//! Bytes to text, and that text with its look-alike characters made plain.

use std::{borrow::Cow, ops::Range};

use super::{
    error::{Flaw, ReadError},
    limits::{self, count_bytes, count_line_ends},
    words::quoted,
};

/// UTF-8, or UTF-16 with its byte order mark, as a string with `\n` line ends.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(binary());
    }
    // Some tools add a second byte order mark, and DOS tools end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches('\u{1a}');
    let text = with_line_feeds(text);
    limits::LINES.check(count_line_ends(text.as_bytes()))?;
    Ok(text)
}

pub(super) fn binary() -> ReadError {
    ReadError::new("this is binary data, not text; save the board as UTF-8 text or CSV")
}

/// Turns `\r\n`, `\r\r\n` and `\r` into `\n`.
fn with_line_feeds(text: &str) -> String {
    let mut unified = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((line, later)) = rest.split_once('\r') {
        unified.push_str(line);
        unified.push('\n');
        let after_line_feed = later.strip_prefix('\n').or(later.strip_prefix("\r\n"));
        rest = after_line_feed.unwrap_or(later);
    }
    unified + rest
}

/// A text to read boards from. The reader works on a plain copy, and errors quote the original.
pub struct Text<'a> {
    original: Cow<'a, str>,
    /// `None` if the original is plain already.
    folded: Option<String>,
    /// The lines of this file before the text begins.
    pub(super) lines_above: usize,
    /// The boards of this file that were read before the text begins.
    pub(super) boards_above: usize,
}

impl<'a> Text<'a> {
    pub fn new(source: impl Into<Cow<'a, str>>) -> Result<Self, ReadError> {
        let original = source.into();
        let wide_bytes = count_bytes(original.as_bytes(), |byte| !byte.is_ascii());
        limits::WORD_BYTES.check(wide_bytes)?;
        let mut folded = None;
        if wide_bytes > 0 {
            let mut plain = String::with_capacity(original.len());
            for character in original.chars() {
                push_plain(&mut plain, character);
            }
            folded = Some(plain);
        }
        Ok(Self {
            original,
            folded,
            lines_above: 0,
            boards_above: 0,
        })
    }

    pub(super) fn plain(&self) -> &str {
        self.folded.as_deref().unwrap_or(&self.original)
    }

    /// The number of the line at this offset of the plain text.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.lines_above + count_line_ends(&self.plain().as_bytes()[..offset]) + 1
    }

    /// What was really written at this part of the plain text, in quotes.
    pub(super) fn quote(&self, part: Range<usize>) -> String {
        quoted(&self.original[self.in_original(part.start)..self.in_original(part.end)])
    }

    /// The error for a `flaw` at this part of the plain text.
    pub(super) fn error(&self, part: Range<usize>, flaw: Flaw) -> ReadError {
        let start = self.in_original(part.start);
        let cause = if flaw.quotes_place {
            format!("{} {}", self.quote(part), flaw.cause)
        } else {
            flaw.cause
        };
        ReadError::at(&self.original, start, cause)
            .because(flaw.fault)
            .below(self.lines_above)
    }

    fn in_original(&self, offset: usize) -> usize {
        if self.folded.is_none() {
            return offset;
        }
        let mut plain_length = 0;
        let mut plain = String::new();
        for (at, character) in self.original.char_indices() {
            if plain_length >= offset {
                return at;
            }
            plain.clear();
            push_plain(&mut plain, character);
            plain_length += plain.len();
        }
        self.original.len()
    }
}

/// Appends the ASCII that looks the same. Not NFKC, which would silently read `1²` as 12.
fn push_plain(text: &mut String, c: char) {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let plain = match c {
        '\0'..='\u{7f}' => c,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => return,
        '…' => return text.push_str("..."),
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' | '─' | '━' | '═' => '-',
        '│' | '┃' | '┆' | '║' => '|',
        '┄'..='╿' => '+',
        '、' | '､' | '﹐' => ',',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '“' | '”' | '„' | '‘' | '’' | '「' | '」' => '"',
        '。' | '·' => '.',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        c if c.is_whitespace() => ' ',
        c => c,
    };
    text.push(plain);
}

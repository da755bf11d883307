//! A text made ready for the search for boards.

use std::borrow::Cow;

use super::{
    ReadError,
    error::Flaw,
    limits::{self, count_bytes},
    outline::{self, Outline},
    prose,
};

/// Text with plain punctuation, and blanks for its comments and labels. It keeps the file's lines.
pub struct Text<'a> {
    body: Cow<'a, str>,
    pub(super) outline: Outline,
    /// The lines of this file before the text begins.
    pub(super) lines_above: usize,
    /// The boards of this file that were read before the text begins.
    pub(super) boards_above: usize,
}

impl<'a> Text<'a> {
    /// Tidies `source`, in place if it is a `String`.
    pub fn new(source: impl Into<Cow<'a, str>>) -> Result<Self, ReadError> {
        let mut body = source.into();
        limits::WORD_BYTES.check(prose::count_word_bytes(&body))?;
        let is_bracket = |byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
        limits::BRACKETS.check(count_bytes(body.as_bytes(), is_bracket))?;
        if !body.is_ascii() {
            body = Cow::Owned(fold(&body));
        }
        let outline = outline::tidy(&mut body)?;
        Ok(Self {
            body,
            outline,
            lines_above: 0,
            boards_above: 0,
        })
    }

    /// The comments as a text of their own, each at its line and column.
    pub(super) fn comments(&self) -> Result<Text<'_>, ReadError> {
        limits::COMMENT_BYTES.check(self.outline.comments.len())?;
        let mut comments = Text::new(self.outline.comments.as_str())?;
        comments.lines_above = self.lines_above;
        comments.outline.code_lines += self.outline.code_lines;
        Ok(comments)
    }

    pub(super) fn body(&self) -> &str {
        &self.body
    }

    /// Where `part`, a slice of the body, begins.
    pub(super) fn start(&self, part: &str) -> usize {
        offset(&self.body, part)
    }

    pub(super) fn end(&self, part: &str) -> usize {
        self.start(part) + part.len()
    }

    /// From the start of `first` to the end of `last`.
    pub(super) fn through(&self, first: &str, last: &str) -> &str {
        &self.body[self.start(first)..self.end(last)]
    }

    /// Up to `most` bytes before `part`.
    pub(super) fn before(&self, part: &str, most: usize) -> &str {
        let end = self.start(part);
        let mut start = end.saturating_sub(most);
        while !self.body.is_char_boundary(start) {
            start += 1;
        }
        &self.body[start..end]
    }

    /// Up to `most` bytes after `part`.
    pub(super) fn after(&self, part: &str, most: usize) -> &str {
        prose::start_of(&self.body[self.end(part)..], most)
    }

    pub(super) fn locate(&self, flaw: Flaw) -> ReadError {
        ReadError::at(&self.body, self.start(flaw.place), flaw.cause)
            .because(flaw.fault)
            .below(self.lines_above)
    }
}

/// Where `part`, a slice of `whole`, begins.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(whole.as_ptr().addr())
}

fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.is_ascii() {
            folded.push_str(line);
            continue;
        }
        for character in line.chars() {
            match character {
                '…' => folded.push_str("..."),
                '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {}
                _ => folded.push(plain(character)),
            }
        }
    }
    folded
}

/// The ASCII character that looks the same. Not NFKC, which would silently read `1²` as 12.
fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match c {
        '\0'..='\u{7f}' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' | '─' => '-',
        '、' | '､' | '﹐' => ',',
        '【' | '〔' => '[',
        '】' | '〕' => ']',
        '“' | '”' | '„' | '‘' | '’' | '「' | '」' => '"',
        '│' => '|',
        '。' | '·' => '.',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

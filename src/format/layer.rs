//! A text without its comments, or its comments alone.

use std::{borrow::Cow, ops::Range};

use super::{
    alphabet::Alphabet,
    error::{Flaw, ReadError},
    text::Text,
    token::{self, GLANCE, Look, Tally, offset},
    words::start_of,
};

/// One part of a text, with blanks in place of the other part. So everything keeps its offset.
pub struct Layer<'a> {
    pub text: &'a Text<'a>,
    pub alphabet: Alphabet,
    body: Cow<'a, str>,
    pub is_comments: bool,
    /// The statements of the whole text.
    pub code_lines: usize,
}

impl<'a> Layer<'a> {
    pub fn without_comments(text: &'a Text, alphabet: Alphabet) -> Self {
        let plain = text.plain();
        let mut body = Cow::Borrowed(plain);
        for_each_comment(plain, alphabet, |comment| {
            if comment.is_certain {
                overwrite(&mut body, comment.whole, " ");
            }
        });
        blank_markup(&mut body, alphabet);
        let code_lines = body.lines().filter(|line| token::is_code(line)).count();
        Self {
            text,
            alphabet,
            body,
            is_comments: false,
            code_lines,
        }
    }

    /// The other layer of the same text, if it has any comments.
    pub fn comments(&self) -> Option<Self> {
        let plain = self.text.plain();
        let mut body = String::new();
        for_each_comment(plain, self.alphabet, |comment| {
            let content = plain[comment.inside].trim_start_matches(['/', '*', '#', '!', ' ', '\t']);
            // A remark beside a statement may hold a list, but it is no row.
            if comment.starts_line || content.contains(['[', '{']) {
                push_blanks(&mut body, &plain[..offset(plain, content)]);
                body.push_str(content);
            }
        });
        if body.is_empty() {
            return None;
        }
        push_blanks(&mut body, plain);
        let mut body = Cow::Owned(body);
        blank_markup(&mut body, self.alphabet);
        Some(Self {
            body,
            is_comments: true,
            ..*self
        })
    }

    pub fn body(&self) -> &str {
        &self.body
    }

    /// Whether the text is more than a line of code with a board in it.
    pub fn is_program(&self) -> bool {
        self.code_lines > 1
    }

    /// Where `part`, a slice of the body, is.
    pub fn range(&self, part: &str) -> Range<usize> {
        let start = offset(&self.body, part);
        start..start + part.len()
    }

    /// What stands at `part` when nothing is blanked.
    pub fn unblanked(&self, part: &str) -> &str {
        self.text.plain().get(self.range(part)).unwrap_or_default()
    }

    /// From the start of `first` to the end of `last`.
    pub fn through(&self, first: &str, last: &str) -> &str {
        &self.body[self.range(first).start..self.range(last).end]
    }

    /// From the end of `one` to the start of `next`.
    pub fn between(&self, one: &str, next: &str) -> &str {
        &self.body[self.range(one).end..self.range(next).start]
    }

    /// The text just before `part`, as much as a glance takes in.
    pub fn before(&self, part: &str) -> &str {
        let end = self.range(part).start;
        let mut start = end.saturating_sub(GLANCE);
        while !self.body.is_char_boundary(start) {
            start += 1;
        }
        &self.body[start..end]
    }

    /// The text just after `part`, as much as a glance takes in.
    pub fn after(&self, part: &str) -> &str {
        start_of(&self.body[self.range(part).end..], GLANCE)
    }

    /// What comes before `part` on its line, such as `int grid[2][3] =`.
    pub fn lead(&self, part: &str) -> &str {
        let before = self.before(part);
        before.rsplit('\n').next().unwrap_or(before).trim()
    }

    pub fn error(&self, flaw: Flaw) -> ReadError {
        self.text.error(self.range(flaw.place), flaw)
    }
}

/// One line of a comment.
struct Comment {
    /// With its marks.
    whole: Range<usize>,
    inside: Range<usize>,
    starts_line: bool,
    /// `# 1 2` is not certain: it may be a row whose first cell is mistyped.
    is_certain: bool,
}

/// Finds the comments of `//`, `#` and `/* */`, in order.
fn for_each_comment(text: &str, alphabet: Alphabet, mut found: impl FnMut(Comment)) {
    // A `/*` after this is never closed, and so is no comment.
    let last_closing = memchr::memmem::rfind(text.as_bytes(), b"*/").unwrap_or(0);
    let mut is_in_block = false;
    for line in text.split('\n') {
        if !is_in_block && memchr::memchr2(b'/', b'#', line.as_bytes()).is_none() {
            continue;
        }
        let start = offset(text, line);
        let end = start + line.len();
        let indent = end - line.trim_start().len();
        let hash = hash_comment(line, alphabet);
        let mut at = start;
        while at < end {
            let mut opening = at;
            if !is_in_block {
                let slash = slash_comment(&text[at..end]).map(|found| at + found);
                let hash_at = hash
                    .map(|(found, _)| start + found)
                    .filter(|&found| found >= at);
                let Some(first) = slash.into_iter().chain(hash_at).min() else {
                    break;
                };
                opening = first;
                is_in_block = text[first..].starts_with("/*");
                at = if is_in_block { first + 2 } else { first };
                if is_in_block && at > last_closing {
                    is_in_block = false;
                    continue;
                }
            }
            let closing = text[at..end].find("*/").filter(|_| is_in_block);
            let inside = at..closing.map_or(end, |length| at + length);
            at = closing.map_or(end, |_| inside.end + 2);
            found(Comment {
                whole: opening..at,
                inside,
                starts_line: opening <= indent,
                is_certain: is_in_block || hash != Some((opening - start, false)),
            });
            is_in_block &= closing.is_none();
        }
    }
}

fn slash_comment(line: &str) -> Option<usize> {
    let mut slashes = memchr::memchr_iter(b'/', line.as_bytes());
    slashes.find(|&at| line[at + 1..].starts_with(['/', '*']))
}

/// Where a `#` starts a comment in a line, and whether that is certain.
fn hash_comment(line: &str, alphabet: Alphabet) -> Option<(usize, bool)> {
    let follows_space = |&at: &usize| at == 0 || line[..at].ends_with([' ', '\t']);
    let mut hashes = memchr::memchr_iter(b'#', line.as_bytes()).filter(follows_space);
    if alphabet.is_symbol('#') {
        let name = token::words(line).find(|word| Look::of(word, alphabet) == Look::Name)?;
        let last = hashes.take_while(|&at| at <= offset(line, name)).last()?;
        return Some((last, true));
    }
    let at = hashes.next()?;
    let (before, rest) = line.split_at(at);
    let follows_list = before
        .trim_end_matches([' ', '\t', ','])
        .ends_with([']', ')', '}']);
    let has_list = rest.contains(['[', '{', ']', '}']);
    let tally = Tally::of(rest, alphabet);
    // A spreadsheet's row may start with an error, as `#REF!,1,2` does.
    let is_delimited_row = tally.cells > 0 && !rest.trim_end().contains(' ');
    let is_certain = follows_list || has_list || (tally.names > 0 && !is_delimited_row);
    (is_certain || before.trim().is_empty()).then_some((at, is_certain))
}

/// Blanks what is written into rows without being part of them: Markdown's quote marks and escapes,
/// and tags such as the `(K)` of `-2 (K)`. The `\n` of a string becomes a line end.
fn blank_markup(body: &mut Cow<str>, alphabet: Alphabet) {
    let mut at = 0;
    while let Some(found) = memchr::memchr3(b'>', b'\\', b'(', &body.as_bytes()[at..]) {
        at += found;
        let (before, rest) = body.split_at(at);
        let escaped = rest.strip_prefix('\\').unwrap_or_default();
        let is_quote_mark = rest.starts_with('>') && (at == 0 || before.ends_with('\n'));
        if is_quote_mark && !alphabet.is_symbol('>') {
            let marks = rest.len() - rest.trim_start_matches(['>', ' ']).len();
            overwrite(body, at..at + marks, " ");
        } else if escaped.starts_with('n') {
            overwrite(body, at..at + 1, " ");
            overwrite(body, at + 1..at + 2, "\n");
        } else if escaped.starts_with(['[', ']', '{', '}', '-', '.']) {
            overwrite(body, at..at + 1, " ");
        } else if let Some(length) = tag_length(before, rest) {
            overwrite(body, at..at + length, " ");
        }
        at += 1;
    }
}

/// The length of the word in parentheses that starts `rest`, if a number comes just before.
fn tag_length(before: &str, rest: &str) -> Option<usize> {
    let (tag, _) = start_of(rest, 16).strip_prefix('(')?.split_once(')')?;
    let is_word = !tag.is_empty() && tag.chars().all(char::is_alphabetic);
    let before = before.strip_suffix(' ').unwrap_or(before);
    let before_number = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let follows_number =
        before_number.len() < before.len() && !before_number.ends_with(char::is_alphabetic);
    (is_word && follows_number).then_some(tag.len() + 2)
}

fn overwrite(body: &mut Cow<str>, part: Range<usize>, byte: &str) {
    let filling = byte.repeat(part.len());
    body.to_mut().replace_range(part, &filling);
}

/// Makes `body` as long as `text` with blanks, keeping the line ends.
fn push_blanks(body: &mut String, text: &str) {
    for &byte in &text.as_bytes()[body.len()..] {
        body.push(if byte == b'\n' { '\n' } else { ' ' });
    }
}

//! One walk over the lines, which moves the comments aside, blanks labels and marks, and notes the
//! headings. Blanks keep every cell at its line and column.

use std::{borrow::Cow, ops::Range};

use super::{
    ReadError,
    headings::{self, Label},
    limits, prose,
    row::{LONGEST_ROW, positive},
};

/// Stands in the comments for the text between two of them, so that their rows do not join.
pub const GAP: &str = "\u{1e}";

/// What the walk found.
#[derive(Default)]
pub struct Outline {
    /// In order. The text before the first has no label.
    sections: Vec<Section>,
    /// The comments without their marks, each at its line and column.
    pub comments: String,
    pub code_lines: usize,
    /// Lines with letters outside the comments, code included.
    pub word_lines: usize,
    /// Whether a comment, a label or a tag was blanked.
    pub has_blanked_words: bool,
}

/// The text from one heading to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Section {
    pub start: usize,
    pub label: Label,
}

impl Outline {
    pub fn section_at(&self, offset: usize) -> Section {
        let begun = self
            .sections
            .partition_point(|section| section.start <= offset);
        let unlabelled = Section {
            start: 0,
            label: Label::Other,
        };
        self.sections[..begun].last().copied().unwrap_or(unlabelled)
    }

    /// Whether the text is more than a line of code with a board in it.
    pub fn is_program(&self) -> bool {
        self.code_lines > 1
    }
}

pub fn tidy(body: &mut Cow<str>) -> Result<Outline, ReadError> {
    let mut walk = Walk {
        last_comment_end: memchr::memmem::rfind(body.as_bytes(), b"*/").unwrap_or(0),
        body,
        line: 0..0,
        in_block_comment: false,
        line_ends_owed: 0,
        follows_comment: false,
        outline: Outline::default(),
    };
    let mut wordy_lines = 0;
    let mut start = 0;
    while start < walk.body.len() {
        let rest = &walk.body.as_bytes()[start..];
        let end = start + memchr::memchr(b'\n', rest).unwrap_or(rest.len());
        walk.line = start..end;
        refuse_endless_word(walk.text())?;
        // Rows are nearly all of a large input, and need no closer look.
        if walk.in_block_comment || !is_bare_row(walk.text()) {
            wordy_lines += 1;
            limits::WORD_LINES.check(wordy_lines)?;
            walk.move_comments();
            walk.blank_marks();
            walk.note_heading();
        } else if walk.text().trim_start().starts_with('#') {
            walk.move_comments();
        } else {
            walk.blank_row_number();
        }
        walk.end_line();
        start = end + 1;
    }
    Ok(walk.outline)
}

/// Whether a line has only cells and what stands between them, in any puzzle.
fn is_bare_row(line: &str) -> bool {
    // No row starts with the `e` of `1.0e+00`, and one that starts with `#` has dots as a rule.
    let may_be_comment =
        line.trim_ascii_start().starts_with(['#', 'e', 'E']) && !line.contains('.');
    !may_be_comment && prose::count_word_bytes(line) == 0 && hash_after_list(line).is_none()
}

/// Refuses a line that starts with more unspaced cells than any row has, before it is searched.
fn refuse_endless_word(line: &str) -> Result<(), ReadError> {
    if line.len() > LONGEST_ROW
        && !prose::start_of(line, 2 * limits::SIDE.most).contains([' ', '\t', ',', ';', '|'])
    {
        return Err(limits::SIDE.error());
    }
    Ok(())
}

struct Walk<'a, 'b> {
    body: &'a mut Cow<'b, str>,
    /// The current line, without its end. The ranges that methods take count from its start.
    line: Range<usize>,
    in_block_comment: bool,
    /// A `/*` after this is never closed, and so is no comment.
    last_comment_end: usize,
    /// Line ends that the comments get once there is another comment.
    line_ends_owed: usize,
    /// Whether only blank lines have come since the last comment.
    follows_comment: bool,
    outline: Outline,
}

impl Walk<'_, '_> {
    fn text(&self) -> &str {
        &self.body[self.line.clone()]
    }

    fn blank(&mut self, part: Range<usize>) {
        if part.is_empty() {
            return;
        }
        let start = self.line.start;
        let blanks = " ".repeat(part.len());
        self.body
            .to_mut()
            .replace_range(start + part.start..start + part.end, &blanks);
    }

    fn blank_words(&mut self, part: Range<usize>) {
        self.outline.has_blanked_words = true;
        self.blank(part);
    }

    fn end_line(&mut self) {
        let is_between_comments = self.follows_comment && self.line_ends_owed > 0;
        if is_between_comments && !self.text().trim().is_empty() {
            self.write_comment(0, GAP);
            self.follows_comment = false;
        }
        self.line_ends_owed += 1;
    }

    fn move_comments(&mut self) {
        let line = self.text();
        if !self.in_block_comment && line.trim_start().starts_with('#') {
            self.move_hash_line();
            return;
        }
        let length = line.len();
        let hash = hash_after_list(line).or_else(|| hash_before_words(line));
        let mut at = 0;
        while at < length {
            if self.in_block_comment {
                at = self.move_block_comment(at);
                continue;
            }
            let slash = slash_comment(&self.text()[at..]).map(|found| at + found);
            let hash = hash.filter(|&hash| hash >= at);
            let Some(start) = slash.into_iter().chain(hash).min() else {
                return;
            };
            if !self.text()[start..].starts_with("/*") {
                self.copy_comment(start..length);
                self.blank_words(start..length);
                return;
            }
            at = start + 2;
            if self.line.start + at <= self.last_comment_end {
                self.in_block_comment = true;
                self.blank_words(start..at);
            }
        }
    }

    /// Moves the part of a block comment that starts at `from`, and returns its end.
    fn move_block_comment(&mut self, from: usize) -> usize {
        let rest = &self.text()[from..];
        let closing = rest.find("*/");
        let inside = from..from + closing.unwrap_or(rest.len());
        let end = if closing.is_some() {
            inside.end + 2
        } else {
            inside.end
        };
        self.in_block_comment = closing.is_none();
        self.copy_comment(inside);
        self.blank_words(from..end);
        end
    }

    /// A line that starts with `#` is a comment, a Markdown heading or a row. What could be a row
    /// stays, for its neighbours to decide.
    fn move_hash_line(&mut self) {
        let line = self.text();
        if prose::is_directive(line) {
            return;
        }
        let whole = 0..line.len();
        let is_heading = headings::find(line).is_some_and(|heading| !heading.has_content);
        let opens_with_words =
            line.contains("# ") && prose::words(prose::start_of(line, prose::GLANCE)).len() > 1;
        let is_comment = opens_with_words || line.contains(['[', '{', '(', ']', '}']);
        self.copy_comment(whole.clone());
        if is_comment && !is_heading {
            self.blank_words(whole);
        }
    }

    fn copy_comment(&mut self, part: Range<usize>) {
        let line = self.text();
        let content = line[part.clone()].trim_start_matches(['/', '*', '#', '!', ' ', '\t']);
        // A remark beside a statement may hold a list, but it is no row.
        let before = &line.as_bytes()[part.start.saturating_sub(prose::GLANCE)..part.start];
        let is_remark = !before.trim_ascii_end().is_empty();
        if is_remark && !content.contains(['[', '{']) {
            return;
        }
        let column = part.end - content.len();
        // One byte past the limit is enough to tell that it was passed.
        let content = prose::start_of(content, limits::COMMENT_BYTES.most + 4).to_owned();
        self.write_comment(column, &content);
        self.follows_comment = true;
    }

    fn write_comment(&mut self, column: usize, content: &str) {
        let comments = &mut self.outline.comments;
        if comments.len() > limits::COMMENT_BYTES.most {
            return;
        }
        let indent = if self.line_ends_owed > 0 || comments.is_empty() {
            column
        } else {
            1
        };
        comments.push_str(&"\n".repeat(self.line_ends_owed));
        comments.push_str(&" ".repeat(indent.min(prose::GLANCE)));
        comments.push_str(content);
        self.line_ends_owed = 0;
    }

    /// Blanks Markdown's quotes and escapes, the `x` of `3x4`, and tags such as the `(K)` of `-2 (K)`.
    fn blank_marks(&mut self) {
        let line = self.text();
        let mut marks = Vec::new();
        if line.trim_start().starts_with('>') {
            marks.push(0..line.len() - line.trim_start_matches(['>', ' ', '\t']).len());
        }
        marks.extend(times_sign(line));
        for mark in marks {
            self.blank(mark);
        }
        let mut at = 0;
        while let Some(found) = memchr::memchr2(b'\\', b'(', &self.text().as_bytes()[at..]) {
            at += found;
            let (before, rest) = self.text().split_at(at);
            if rest.starts_with('\\') && rest[1..].starts_with(['[', ']', '{', '}', '-', '.']) {
                self.blank(at..at + 1);
            } else if let Some(length) = tag_length(before, rest) {
                self.blank_words(at..at + length);
            }
            at += 1;
        }
    }

    /// Blanks the `[2,]` with which R starts a row.
    fn blank_row_number(&mut self) {
        let start = prose::start_of(self.text(), 16);
        if let Some((number, _)) = start.split_once(",] ")
            && number
                .trim_start()
                .strip_prefix('[')
                .and_then(positive)
                .is_some()
        {
            self.blank_words(0..number.len() + 2);
        }
    }

    fn note_heading(&mut self) {
        let line = self.text();
        let start = self.line.start;
        let label = self.outline.section_at(start).label;
        let is_code = prose::is_code(line);
        let has_words = prose::has_letter(line);
        let Some(heading) = headings::find(line).filter(|heading| heading.has_content || !is_code)
        else {
            let ends_section = match label {
                Label::Input => is_code,
                Label::Output => is_code || (prose::is_formula(line) && line.contains(['[', '{'])),
                _ => false,
            };
            if ends_section {
                self.begin(start, Label::Other);
            }
            self.outline.code_lines += usize::from(is_code);
            self.outline.word_lines += usize::from(has_words);
            return;
        };
        // The name before a list helps to tell a board from a program's other lists.
        if !line[heading.length..].contains(['[', '{']) {
            self.blank_words(0..heading.length);
        }
        // `grid = ...` under `Input` is that input.
        let is_input_value =
            label == Label::Input && heading.label == Label::Other && heading.has_content;
        if heading.label != Label::Row && !is_input_value {
            self.begin(start, heading.label);
        }
        if heading.label == Label::Output && heading.has_content {
            self.begin(self.line.end, Label::Other);
        }
    }

    fn begin(&mut self, start: usize, label: Label) {
        self.outline.sections.push(Section { start, label });
    }
}

/// Where the first `//` or `/*` is.
fn slash_comment(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'/', text.as_bytes()).find(|&at| text[at + 1..].starts_with(['/', '*']))
}

/// The `#` of `0 1 2 # the top row`. With no words after it, it may be a mistyped cell.
fn hash_before_words(line: &str) -> Option<usize> {
    let at = line.find(" # ").or_else(|| line.find("\t# "))? + 1;
    if !prose::has_letter(&line[at..]) {
        return None;
    }
    Some(at)
}

/// The `#` of `[0, 1], # 2`.
fn hash_after_list(line: &str) -> Option<usize> {
    let at = line.find('#')?;
    if !line[at + 1..].starts_with(|c: char| c == ' ' || c.is_alphabetic()) {
        return None;
    }
    if !line[..at]
        .trim_end_matches([' ', '\t', ','])
        .ends_with([']', ')'])
    {
        return None;
    }
    Some(at)
}

/// The length of the word in parentheses that starts `rest`, if a number comes just before.
fn tag_length(before: &str, rest: &str) -> Option<usize> {
    let (tag, _) = prose::start_of(rest, 16)
        .strip_prefix('(')?
        .split_once(')')?;
    let is_word = !tag.is_empty() && tag.chars().all(char::is_alphabetic);
    let before = before.strip_suffix(' ').unwrap_or(before);
    let before_number = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let follows_number =
        before_number.len() < before.len() && !before_number.ends_with(char::is_alphabetic);
    if !is_word || !follows_number {
        return None;
    }
    Some(tag.len() + 2)
}

/// The sign in a line that is just sizes, as in `3x4`.
fn times_sign(line: &str) -> Option<Range<usize>> {
    let (at, sign) = prose::start_of(line, 20)
        .match_indices(['x', 'X', '×'])
        .next()?;
    let is_side = |side: &str| !side.starts_with('0') && positive(side).is_some();
    if !is_side(line[..at].trim_start()) || !is_side(line[at + sign.len()..].trim_end()) {
        return None;
    }
    Some(at..at + sign.len())
}

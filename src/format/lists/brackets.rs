//! Matches the brackets of a text, and tells lists from calls, subscripts and blocks of code.

use crate::format::{
    Alphabet, Text,
    error::Flaw,
    limits,
    prose::{self, is_any},
    row,
};

/// Functions whose arguments are a list, besides those with `list` or `array` in their name.
const LIST_MAKERS: [&str; 10] = [
    "c", "of", "seq", "tuple", "vector", "rbind", "vstack", "matrix", "tensor", "from",
];

const AROUND_CELLS: [char; 10] = ['[', '{', '(', ']', '}', ')', ',', ' ', '\t', '\n'];

/// Brackets that hold no other list.
#[derive(Clone, Copy)]
pub struct List<'a> {
    /// With the brackets.
    pub whole: &'a str,
    pub inside: &'a str,
}

/// Brackets that hold lists and nothing else, or should.
pub struct Table<'a> {
    pub whole: &'a str,
    /// The inside of each list.
    pub rows: Vec<&'a str>,
    pub flaw: Option<Flaw<'a>>,
}

/// All the lists of a text.
#[derive(Default)]
pub struct Scan<'a> {
    pub tables: Vec<Table<'a>>,
    /// The lists that are in no table.
    pub loose: Vec<List<'a>>,
}

/// Brackets that are still open.
struct Group<'a> {
    start: usize,
    lists: Vec<List<'a>>,
    /// Whether there are lists deeper inside, which makes it no row and no table.
    is_outer: bool,
}

struct Scanner<'a> {
    text: &'a Text<'a>,
    alphabet: Alphabet,
    open: Vec<Group<'a>>,
    found: Scan<'a>,
    /// Where the last list or table ended.
    last_end: usize,
}

pub fn scan<'a>(text: &'a Text, alphabet: Alphabet) -> Result<Scan<'a>, Flaw<'a>> {
    let body = text.body();
    let mut scanner = Scanner {
        text,
        alphabet,
        open: Vec::new(),
        found: Scan::default(),
        last_end: 0,
    };
    let mut openings = memchr::memchr3_iter(b'[', b'{', b'(', body.as_bytes()).peekable();
    let closings = memchr::memchr3_iter(b']', b'}', b')', body.as_bytes());
    for closing in closings {
        while let Some(opening) = openings.next_if(|&opening| opening < closing) {
            scanner.open(opening)?;
        }
        scanner.close(closing);
        if scanner.found.tables.len() > limits::TABLES.most {
            return Err(Flaw::over(limits::TABLES, &body[closing..]));
        }
    }
    for opening in openings {
        scanner.open(opening)?;
    }
    while let Some(group) = scanner.open.pop() {
        scanner.abandon(group);
    }
    scanner
        .found
        .loose
        .sort_by_key(|list| text.start(list.whole));
    Ok(scanner.found)
}

impl<'a> Scanner<'a> {
    fn open(&mut self, start: usize) -> Result<(), Flaw<'a>> {
        if self.open.len() == limits::DEPTH.most {
            return Err(Flaw::over(limits::DEPTH, &self.text.body()[start..]));
        }
        self.open.push(Group {
            start,
            lists: Vec::new(),
            is_outer: false,
        });
        Ok(())
    }

    fn close(&mut self, at: usize) {
        let body = self.text.body();
        let closing = body.as_bytes()[at];
        let opening = self.open.last().map(|group| body.as_bytes()[group.start]);
        let is_pair = matches!(
            (opening, closing),
            (Some(b'['), b']') | (Some(b'{'), b'}') | (Some(b'('), b')')
        );
        if is_pair && let Some(group) = self.open.pop() {
            let whole = &body[group.start..=at];
            self.finish(group, whole);
        } else if let Some(group) = self
            .open
            .pop_if(|group| group.lists.is_empty() && !group.is_outer)
        {
            // A list such as `[0, 1)` keeps its wrong bracket, which is then reported as a typo.
            let whole = &body[group.start..=at];
            self.add_list(List {
                whole,
                inside: &whole[1..],
            });
        } else if closing != b')' || self.last_end == at {
            // A `)` of its own is ordinary prose, as in `a) the first board`.
            self.close_nothing(at);
        }
    }

    /// Deals with a bracket that was never opened.
    fn close_nothing(&mut self, at: usize) {
        let bracket = &self.text.body()[at..=at];
        let before = self.text.before(bracket, 40).trim_end_matches(AROUND_CELLS);
        let cells = before
            .rsplit(|c| "\n[{(".contains(c) || self.ends_cells(c))
            .next()
            .unwrap_or(before);
        self.add_unmatched(
            bracket,
            cells,
            "this bracket closes nothing; is a row missing one?",
        );
    }

    /// Outside a program, the cells up to a letter are reason enough to report a bracket beside them.
    fn ends_cells(&self, c: char) -> bool {
        !self.text.outline.is_program() && self.alphabet.has_digits() && c.is_alphabetic()
    }

    /// A bracket with no partner is a broken table, if what stands `beside` it turns out to be cells.
    fn add_unmatched(&mut self, bracket: &'a str, beside: &'a str, cause: &str) {
        self.found.tables.push(Table {
            whole: bracket,
            // Two rows, for the part that is there and the part that is missing.
            rows: vec![beside, beside],
            flaw: Some(Flaw::new(bracket, cause)),
        });
    }

    /// Sorts closed brackets into list, table or code.
    fn finish(&mut self, group: Group<'a>, whole: &'a str) {
        let inside = &whole[1..whole.len() - 1];
        let is_call = whole.starts_with('(') && !self.may_be_list(whole);
        if !group.is_outer && group.lists.is_empty() {
            if !is_call && !self.is_part_of_code(whole, inside) {
                self.add_list(List { whole, inside });
            }
            return;
        }
        if !group.is_outer && !is_call {
            // `array([1, 2])` is the list that it wraps.
            if let [only] = group.lists[..]
                && whole.starts_with('(')
                && self.wraps(inside, only)
            {
                self.add_list(List {
                    whole,
                    inside: only.inside,
                });
                return;
            }
            if self.add_table(&group, whole) {
                return;
            }
        }
        self.found.loose.extend(group.lists);
        self.mark_outer();
    }

    /// Deals with brackets that are never closed.
    fn abandon(&mut self, group: Group<'a>) {
        let rest = &self.text.body()[group.start..];
        let bracket = &rest[..1];
        let is_around_lists = group.is_outer || !group.lists.is_empty();
        if bracket != "(" || (is_around_lists && self.may_be_list(bracket)) {
            let after = prose::start_of(rest, prose::GLANCE).trim_start_matches(AROUND_CELLS);
            let after = after.trim_start_matches("vec![");
            let cells = after
                .split(|c| "\n]})".contains(c) || self.ends_cells(c))
                .next()
                .unwrap_or(after);
            self.add_unmatched(
                bracket,
                cells,
                "this bracket is never closed; is a row cut off?",
            );
        }
        self.found.loose.extend(group.lists);
    }

    fn add_list(&mut self, list: List<'a>) {
        self.last_end = self.text.end(list.whole);
        match self.open.last_mut() {
            Some(parent) => parent.lists.push(list),
            None => self.found.loose.push(list),
        }
    }

    /// Adds a group as a table, unless there is code between its lists.
    fn add_table(&mut self, group: &Group<'a>, whole: &'a str) -> bool {
        let body = self.text.body();
        let is_square = whole.starts_with('[');
        let opens_with_a_list = body[group.start + 1..self.text.start(group.lists[0].whole)]
            .trim()
            .is_empty();
        // Then whatever else is there is a typo, unless the lists are the keys of a dictionary.
        let is_surely_a_table = opens_with_a_list && group.lists.len() > 1;
        let mut flaw = None;
        let mut from = group.start + 1;
        let end = &whole[whole.len() - 1..];
        for next in group.lists.iter().map(|list| list.whole).chain([end]) {
            let between = &body[from.min(self.text.start(next))..self.text.start(next)];
            from = self.text.end(next);
            let is_dictionary = !is_square && between.starts_with(": ");
            if is_dictionary || (!is_surely_a_table && is_code_between_lists(between, is_square)) {
                return false;
            }
            if flaw.is_none()
                && let Some(stray) = self.stray_in(between)
            {
                // `{0, {1, 2}}` is a pair, and `{"cells": [..], "rows": 2}` an object.
                if !is_square && group.lists.len() < 2 {
                    return false;
                }
                flaw = Some(Flaw::new(stray, "this is outside the brackets of any row"));
            }
        }
        let rows = group.lists.iter().map(|list| list.inside).collect();
        self.found.tables.push(Table { whole, rows, flaw });
        self.last_end = self.text.end(whole);
        self.mark_outer();
        true
    }

    fn mark_outer(&mut self) {
        if let Some(parent) = self.open.last_mut() {
            parent.is_outer = true;
        }
    }

    /// A cell or a word that stands where a row should, which must not go unnoticed.
    fn stray_in(&self, between: &'a str) -> Option<&'a str> {
        for line in between
            .lines()
            .filter(|line| !line.trim_start().starts_with('#'))
        {
            let is_stray = |word: &&str| {
                *word == "..." || self.alphabet.cell(word.trim_matches(row::QUOTES)).is_some()
            };
            let cell = line
                .split(|c: char| c.is_whitespace() || ",;]})".contains(c))
                .find(is_stray);
            if cell.is_some() {
                return cell;
            }
        }
        let (_, after_comma) = between.split_once(',')?;
        let (item, _) = after_comma.rsplit_once(',')?;
        // The commas of `pair<int, int>` and of a comment part no items.
        if between.contains(['#', '=', '<']) || !item.contains(char::is_alphanumeric) {
            return None;
        }
        Some(item.trim())
    }

    /// Whether parentheses are a tuple or the arguments of a function such as `listOf`.
    fn may_be_list(&self, whole: &str) -> bool {
        let before = self.text.before(whole, 40);
        let name = before
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default();
        if name.is_empty() {
            return !before.ends_with(['>', ')', ']', '!']);
        }
        let name = name.to_lowercase();
        let endings = ["list", "array", "listof", "arrayof"];
        is_any(&name, &LIST_MAKERS) || endings.iter().any(|ending| name.ends_with(ending))
    }

    /// Whether a list is the first argument of a function such as `array`, or just in parentheses.
    fn wraps(&self, inside: &str, list: List) -> bool {
        let lead = &self.text.body()[self.text.start(inside)..self.text.start(list.whole)];
        let tail = &self.text.body()[self.text.end(list.whole)..self.text.end(inside)];
        // `((1, 2),)` is a tuple of one row.
        lead.trim().is_empty() && tail.trim() != ","
    }

    /// Whether brackets with no list in them are a subscript, a type or the like.
    fn is_part_of_code(&self, whole: &str, inside: &str) -> bool {
        let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let before = self.text.before(whole, 8);
        let after = self.text.after(whole, 16);
        let next = after.trim_start_matches(' ');
        let is_assigned_or_repeated =
            next.starts_with('=') || (next.starts_with('*') && !next.starts_with("**"));
        if is_assigned_or_repeated {
            return true;
        }
        if whole.starts_with('(') {
            if !self.open.is_empty() || before.ends_with(is_name) {
                return false;
            }
            // In a sentence it is a remark, and `(3)` is an accountant's -3.
            let lead = self.text.before(whole, 40).trim_end_matches([' ', '\t']);
            let is_remark = !lead.is_empty() && !lead.ends_with(['\n', '=', ',', ':', ')']);
            return is_remark || self.alphabet.cell(whole).is_some();
        }
        if whole.starts_with('{') {
            return false;
        }
        let is_one_value = inside.len() < 40 && !inside.contains([',', '"', '\'']);
        let follows_subscript = before.ends_with(']')
            && !inside.contains(' ')
            && self.last_end != self.text.start(whole);
        let is_subscript =
            before.ends_with(is_name) || before.ends_with(['>', ')']) || follows_subscript;
        let is_type = after.starts_with(is_name)
            || next.starts_with('{')
            || (after.starts_with('[') && !inside.contains(' '));
        // Rust's `vec![0; 3]` and `[i32; 3]`.
        let is_repetition = inside.len() < 40
            && inside.contains(';')
            && (before.ends_with('!') || inside.contains(|c| self.alphabet.is_foreign_letter(c)));
        // R's `[,1]` and C#'s `int[,]` and `int[2,3]`.
        let is_dimension = inside.len() < 12 && (inside.starts_with(',') || next.starts_with('{'));
        (is_one_value && (is_subscript || is_type)) || is_repetition || is_dimension
    }
}

/// Whether the text between two lists is more than commas and words such as `new int[]`.
fn is_code_between_lists(between: &str, is_square: bool) -> bool {
    for line in between
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'))
    {
        let has_key = line.contains(':') && !line.contains("::");
        let has_statement = line.contains(';') && (!is_square || prose::has_letter(line));
        if line.contains(['=', '*'])
            || has_key
            || has_statement
            || line.contains("for ")
            || line.contains("return")
        {
            return true;
        }
    }
    false
}

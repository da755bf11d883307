//! Matches the brackets of a text into a tree.

use crate::format::{
    error::Flaw,
    limits::{self, count_bytes},
    token::{self, Kind, offset},
};

/// A pair of brackets.
pub struct Group<'a> {
    /// With the brackets.
    pub whole: &'a str,
    pub children: Vec<Group<'a>>,
    pub is_closed: bool,
}

impl<'a> Group<'a> {
    /// A list such as `[0, 1)` keeps its wrong bracket, which is then reported as a typo.
    pub fn inside(&self) -> &'a str {
        let inside = &self.whole[1..];
        inside
            .strip_suffix(closing_of(self.whole))
            .unwrap_or(inside)
    }

    pub fn is_round(&self) -> bool {
        self.whole.starts_with('(')
    }
}

#[derive(Default)]
pub struct Tree<'a> {
    pub groups: Vec<Group<'a>>,
    /// The closing brackets that nothing opened, in order.
    pub strays: Vec<&'a str>,
}

pub fn parse(text: &str) -> Result<Tree<'_>, Flaw<'_>> {
    let is_bracket = |byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
    let mut brackets_left = count_bytes(text.as_bytes(), is_bracket);
    limits::BRACKETS.check_at(brackets_left, text)?;
    let mut parser = Parser {
        text,
        open: Vec::new(),
        tree: Tree::default(),
    };
    let mut tokens = token::tokens(text);
    while brackets_left > 0
        && let Some(token) = tokens.next()
    {
        match token.kind {
            Kind::Open => parser.open(token.text)?,
            Kind::Close => parser.close(token.text),
            _ => continue,
        }
        brackets_left -= 1;
    }
    while !parser.open.is_empty() {
        parser.finish(text.len(), false);
    }
    Ok(parser.tree)
}

fn closing_of(opening: &str) -> &'static str {
    match opening.as_bytes()[0] {
        b'[' => "]",
        b'{' => "}",
        _ => ")",
    }
}

struct Parser<'a> {
    text: &'a str,
    /// So far each is only its opening bracket.
    open: Vec<Group<'a>>,
    tree: Tree<'a>,
}

impl<'a> Parser<'a> {
    fn open(&mut self, bracket: &'a str) -> Result<(), Flaw<'a>> {
        self.open.push(Group {
            whole: bracket,
            children: Vec::new(),
            is_closed: false,
        });
        limits::DEPTH.check_at(self.open.len(), bracket)
    }

    fn close(&mut self, bracket: &'a str) {
        let at = offset(self.text, bracket);
        let is_its_pair = |group: &Group| closing_of(group.whole) == bracket;
        if self
            .open
            .last()
            .is_some_and(|group| group.children.is_empty())
        {
            self.finish(at + 1, true);
        } else if let Some(pair) = self.open.iter().rposition(is_its_pair) {
            while self.open.len() > pair + 1 {
                self.finish(at, false);
            }
            self.finish(at + 1, true);
        } else if bracket != ")" {
            // A `)` of its own is ordinary prose, as in `a) the first board`.
            self.tree.strays.push(bracket);
        }
    }

    /// Ends the innermost group.
    fn finish(&mut self, end: usize, is_closed: bool) {
        let Some(mut group) = self.open.pop() else {
            return;
        };
        let start = offset(self.text, group.whole);
        group.whole = &self.text[start..end];
        group.is_closed = is_closed;
        if group.children.is_empty() && !is_list(&self.text[..start], &group, &self.text[end..]) {
            return;
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(group),
            None => self.tree.groups.push(group),
        }
    }
}

/// Whether innermost brackets can be a list. Those of `int[]`, `a[2]`, `[3]int` and `(5)` cannot.
fn is_list(before: &str, group: &Group, after: &str) -> bool {
    let is_square = group.whole.starts_with('[');
    if is_square && before.ends_with(char::is_alphanumeric) {
        return group.inside().contains(';');
    }
    match token::tokens(group.inside()).take(2).count() {
        0 => false,
        1 if group.is_round() => before.ends_with(char::is_alphanumeric),
        1 if is_square => {
            !before.ends_with(']') && !after.starts_with(|c: char| c.is_alphabetic() || c == '[')
        }
        _ => group.is_closed,
    }
}

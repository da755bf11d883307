//! What a program keeps in a list, as far as its name and its numbers tell.

use crate::format::{
    Text,
    prose::{self, is_any},
    row,
};

const BOARD_NAMES: [&str; 17] = [
    "board",
    "calculate",
    "case",
    "cells",
    "dungeon",
    "example",
    "g",
    "grid",
    "input",
    "map",
    "mat",
    "matrix",
    "maze",
    "minimum",
    "sample",
    "solve",
    "test",
];
const TOOL_NAMES: [&str; 31] = [
    "d",
    "dc",
    "delta",
    "deltas",
    "deque",
    "di",
    "dir",
    "direction",
    "directions",
    "dirs",
    "dj",
    "dq",
    "dr",
    "dx",
    "dy",
    "for",
    "heap",
    "move",
    "moves",
    "neighbors",
    "neighbours",
    "offsets",
    "pq",
    "q",
    "queue",
    "seen",
    "stack",
    "start",
    "step",
    "steps",
    "visited",
];
const RESULT_NAMES: [&str; 9] = [
    "dist", "dp", "expect", "expected", "memo", "output", "path", "route", "want",
];

/// Lists of directions and start positions have no more rows or cells than this.
const SHORT: usize = 9;

/// The code that leads up to a list, such as `int dirs[4][2] =`.
pub struct Lead<'a> {
    pub text: &'a str,
    words: Vec<String>,
}

impl<'a> Lead<'a> {
    pub fn of(list: &str, text: &'a Text) -> Self {
        let before = text.before(list, 120).trim_end();
        let statement = before.rsplit('\n').next().unwrap_or(before);
        let statement = statement.rsplit("; ").next().unwrap_or(statement);
        let is_on_line_above = text.body()[text.end(before)..text.start(list)].contains('\n');
        let is_finished = is_on_line_above && !statement.ends_with(['=', '(', '[', '{', ',', ':']);
        let text = if is_finished {
            &statement[statement.len()..]
        } else {
            statement
        };
        Self {
            text,
            words: prose::words(text),
        }
    }

    /// The telling word that is nearest to the list, as `dirs` is in `grid_dirs`.
    fn name(&self) -> &str {
        let is_telling = |word: &&String| {
            is_any(word, &BOARD_NAMES) || is_any(word, &TOOL_NAMES) || is_any(word, &RESULT_NAMES)
        };
        self.words
            .iter()
            .rev()
            .find(is_telling)
            .map_or("", String::as_str)
    }

    pub fn names_a_board(&self) -> bool {
        is_any(self.name(), &BOARD_NAMES)
    }

    pub fn names_a_tool(&self) -> bool {
        is_any(self.name(), &TOOL_NAMES)
    }

    pub fn names_a_result(&self) -> bool {
        let is_compared = ["Equal(", "Equals(", "=="]
            .iter()
            .any(|end| self.text.ends_with(end));
        is_compared || (is_any(self.name(), &RESULT_NAMES) && !self.is_argument())
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    /// Whether the list is handed to a function.
    pub fn is_argument(&self) -> bool {
        self.text.matches('(').count() > self.text.matches(')').count()
    }

    /// Whether the list is an item of another, as in a table of tests.
    fn is_item(&self) -> bool {
        self.text.ends_with([',', '[', '{'])
    }
}

/// Whether `rows` are a program's directions, its start position or its zeroed array.
///
/// Their numbers must fit that, and something else must speak for it too, since `[[0,1],[1,0]]` is
/// a fine maze as well as the steps right and down.
pub fn is_tool(rows: &[&str], lead: &Lead, is_program: bool) -> bool {
    if rows.len() > SHORT || rows.iter().any(|row| row.len() > 100) {
        return false;
    }
    let number = |field: &str| field.parse::<i32>().ok();
    let rows: Vec<Vec<Option<i32>>> = rows
        .iter()
        .map(|row| row::fields(row).map(number).collect())
        .collect();
    let steps = count_steps(&rows).or_else(|| count_steps(&transposed(&rows)));
    let is_zeroed_array = rows == [[Some(0)]] && has_long_subscript(lead.text);
    let fits = match &rows[..] {
        [only] => is_position(only) || is_offsets(only),
        _ => steps.is_some(),
    };
    if is_zeroed_array || (fits && lead.names_a_tool()) {
        return true;
    }
    if !fits || lead.names_a_board() {
        return false;
    }
    let goes_every_way = steps >= Some(4) || (rows.len() == 1 && goes_both_ways(&rows[0]));
    let is_handed_on = lead.is_argument() || lead.is_item();
    is_program && (goes_every_way || !is_handed_on)
}

/// How many different steps to a neighbour the rows are, if that is all they are. A name may go
/// with each, as in `(0, 1, 'R')`.
fn count_steps(rows: &[Vec<Option<i32>>]) -> Option<usize> {
    let mut steps: Vec<Vec<i32>> = Vec::new();
    for row in rows {
        let step: Vec<i32> = row.iter().flatten().copied().collect();
        let is_step =
            step.len() == 2 && step != [0, 0] && step.iter().all(|side| (-1..=1).contains(side));
        if !is_step || steps.contains(&step) {
            return None;
        }
        steps.push(step);
    }
    Some(steps.len())
}

fn transposed(rows: &[Vec<Option<i32>>]) -> Vec<Vec<Option<i32>>> {
    let width = rows.first().map_or(0, Vec::len);
    let column = |col| {
        rows.iter()
            .map(|row| row.get(col).copied().flatten())
            .collect()
    };
    (0..width).map(column).collect()
}

/// `(0, 0)`, perhaps with a cost; or anything as short with a variable in it.
fn is_position(row: &[Option<i32>]) -> bool {
    let zeros = row.iter().filter(|&&value| value == Some(0)).count();
    let has_variable = row.contains(&None) && row.iter().any(Option::is_some);
    row.len() <= 4 && (zeros >= row.len().min(2) || has_variable)
}

/// `{0, 1, 0, -1}`, or `{0, 1}` for a walk to the right and down.
fn is_offsets(row: &[Option<i32>]) -> bool {
    let is_small = row.iter().all(|value| matches!(value, Some(-1..=1)));
    is_small && row.len() <= SHORT && (goes_both_ways(row) || row.len() <= 3)
}

fn goes_both_ways(row: &[Option<i32>]) -> bool {
    row.len() > 3 && row.contains(&Some(1)) && row.contains(&Some(-1))
}

/// Whether a declaration has a side other than 1, as `int grid[500][500]` has.
fn has_long_subscript(lead: &str) -> bool {
    lead.split('[')
        .skip(1)
        .any(|rest| rest.starts_with(char::is_alphanumeric) && !rest.starts_with("1]"))
}

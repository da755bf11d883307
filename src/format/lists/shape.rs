//! The shape of a board whose cells are all in one list, from the sizes that stand near it.

use super::{brackets::List, purpose::Lead};
use crate::{
    format::{
        Alphabet, Text,
        candidate::{Doubt, Found},
        error::Flaw,
        limits,
        prose::{self, is_any},
        row,
        words::count,
    },
    grid::{Board, Cell, Size},
};

const ROW_NAMES: [&str; 7] = ["rows", "row", "nrow", "nrows", "height", "h", "r"];
const COLUMN_NAMES: [&str; 8] = ["cols", "col", "columns", "ncol", "ncols", "width", "w", "c"];
const SIDE_NAMES: [&str; 3] = ["n", "side", "size"];
/// How many bytes before and after a list are searched for its sizes.
const NEAR: usize = 300;

/// How the cells of a list fill a board.
#[derive(Clone, Copy)]
pub struct Shape {
    rows: usize,
    cols: usize,
    by_columns: bool,
}

/// What the text says of the shape of a list.
pub enum Sizes<'a> {
    Fit(Shape),
    Misfit(Flaw<'a>),
    Unknown,
}

impl Shape {
    fn new(rows: usize, cols: usize) -> Self {
        Self {
            rows,
            cols,
            by_columns: false,
        }
    }

    fn with_rows(rows: usize, cells: usize) -> Self {
        Self::new(rows, cells.div_ceil(rows))
    }

    fn with_cols(cols: usize, cells: usize) -> Self {
        Self::new(cells.div_ceil(cols), cols)
    }

    fn cells(self) -> usize {
        self.rows.saturating_mul(self.cols)
    }

    pub fn read(self, list: &str, alphabet: Alphabet) -> Result<Found<'_>, Flaw<'_>> {
        let size = row::size(list, self.rows, self.cols)?;
        let cells = row::cells(list, alphabet)
            .map(|field| row::cell(field, alphabet))
            .collect::<Result<Vec<Cell>, _>>()?;
        let mut found = Found::new(list.trim(), Vec::new());
        found.is_inferred = true;
        if self.by_columns {
            found.doubts.push(Doubt::FilledByColumns);
            found.boards.push(Board::from_fn(size, |pos| {
                cells[pos.col * size.rows + pos.row]
            }));
        } else {
            found.boards.push(Board::from_cells(size, cells));
        }
        Ok(found)
    }
}

/// A declaration such as `a[2][3]` counts first, then numbers nearby, then the lines of the list.
pub fn find<'a>(list: List<'a>, lead: &Lead, text: &Text, alphabet: Alphabet) -> Sizes<'a> {
    let cells = row::cells(list.inside, alphabet)
        .take(limits::BOARD_CELLS.most + 1)
        .count();
    if cells > limits::BOARD_CELLS.most {
        return Sizes::Misfit(Flaw::over(limits::BOARD_CELLS, list.whole));
    }
    if cells < 2 {
        return Sizes::Unknown;
    }
    let before = tokens(text.before(list.whole, NEAR));
    let after = tokens(text.after(list.whole, NEAR));
    // A list may end with further arguments, as in `array([..]).reshape(2, 3)`.
    let arguments = tokens(
        prose::start_of(&text.body()[text.end(list.inside)..], NEAR)
            .lines()
            .next()
            .unwrap_or_default(),
    );
    let shape = declared(lead.text, &before, cells)
        .or_else(|| fitting_pair(&arguments, cells))
        .or_else(|| fitting_pair(&before, cells))
        .or_else(|| fitting_pair(&after, cells))
        .or_else(|| named(&arguments, cells))
        .or_else(|| {
            named(&before, cells)
                .filter(|shape| shape.cells() == cells || !text.outline.is_program())
        })
        .or_else(|| laid_out(list.inside, cells, alphabet));
    match shape {
        Some(shape) if shape.cells() == cells => Sizes::Fit(Shape {
            by_columns: fills_by_columns(lead, &arguments),
            ..shape
        }),
        Some(shape) => {
            let size = Size::of(shape.rows, shape.cols);
            let cause = format!(
                "the sizes near this list make a board of {size}, but it has {}",
                count(cells, "cell")
            );
            Sizes::Misfit(Flaw::new(list.whole, cause))
        }
        None => Sizes::Unknown,
    }
}

/// The words and numbers of a text, in lower case.
fn tokens(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-')
        .flat_map(|token| match token.split_once(['x', 'X']) {
            Some((rows, cols)) if row::positive(rows).is_some() => vec![rows, cols],
            _ => vec![token],
        })
        .filter(|token| !token.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// The number that last follows one of the `names`.
fn value_of(names: &[&str], tokens: &[String]) -> Option<usize> {
    let mut pairs = tokens
        .windows(2)
        .rev()
        .filter(|pair| is_any(&pair[0], names));
    pairs.find_map(|pair| row::positive(&pair[1]))
}

/// `a[2][3]`, `a[][3]` or `a[ROWS][COLS]`.
fn declared(lead: &str, before: &[String], cells: usize) -> Option<Shape> {
    let (left, right) = lead.rsplit_once("][")?;
    let (_, rows) = left.rsplit_once('[')?;
    let (cols, rest) = right.split_once(']')?;
    if !matches!(rest.trim(), "" | "=") {
        return None;
    }
    let side = |spelling: &str| {
        row::positive(spelling.trim())
            .or_else(|| value_of(&[&spelling.trim().to_lowercase()], before))
    };
    if rows.is_empty() {
        return Some(Shape::with_cols(side(cols)?, cells));
    }
    Some(Shape::new(side(rows)?, side(cols)?))
}

/// The last two numbers in a row that multiply to `cells`. Either may be numpy's -1, "the rest".
fn fitting_pair(tokens: &[String], cells: usize) -> Option<Shape> {
    let is_reshaped = tokens
        .iter()
        .any(|token| token == "reshape" || token == "view");
    let numbers: Vec<&String> = tokens
        .iter()
        .filter(|token| token.parse::<i64>().is_ok())
        .collect();
    let side = |token: &str| row::positive(token).filter(|&side| side > 1);
    for pair in numbers.windows(2).rev() {
        let shape = match (side(pair[0]), side(pair[1])) {
            (Some(first), Some(second)) if names_columns_first(tokens) => Shape::new(second, first),
            (Some(rows), Some(cols)) => Shape::new(rows, cols),
            (Some(rows), None) if is_reshaped && pair[1] == "-1" => Shape::with_rows(rows, cells),
            (None, Some(cols)) if is_reshaped && pair[0] == "-1" => Shape::with_cols(cols, cells),
            _ => continue,
        };
        if shape.cells() == cells {
            return Some(shape);
        }
    }
    None
}

/// Whether the sizes come as `width, height`.
fn names_columns_first(tokens: &[String]) -> bool {
    let first = |names: &[&str]| tokens.iter().position(|token| is_any(token, names));
    matches!((first(&COLUMN_NAMES), first(&ROW_NAMES)), (Some(cols), Some(rows)) if cols < rows)
}

/// Sizes that are called so, whether or not they fit: `rows, cols = 2, 3`, `nrow = 2` or `n = 3`.
fn named(tokens: &[String], cells: usize) -> Option<Shape> {
    let is_side_name = |token: &str| {
        is_any(token, &ROW_NAMES) || is_any(token, &COLUMN_NAMES) || token == "m" || token == "n"
    };
    for four in tokens.windows(4).rev() {
        let names = four.iter().filter(|token| is_side_name(token)).count();
        let numbers: Vec<usize> = four
            .iter()
            .filter_map(|token| row::positive(token))
            .collect();
        if let (2, &[first, second]) = (names, &numbers[..]) {
            return Some(if names_columns_first(four) {
                Shape::new(second, first)
            } else {
                Shape::new(first, second)
            });
        }
    }
    let square = value_of(&SIDE_NAMES, tokens).map(|side| Shape::new(side, side));
    let by_rows = value_of(&ROW_NAMES, tokens).map(|rows| Shape::with_rows(rows, cells));
    let by_cols = value_of(&COLUMN_NAMES, tokens).map(|cols| Shape::with_cols(cols, cells));
    let one_side = by_rows
        .or(by_cols)
        .filter(|shape| shape.rows.min(shape.cols) > 1);
    one_side.or(square.filter(|shape| shape.cells() == cells))
}

/// A list that is written as a rectangle, a row to a line.
fn laid_out(list: &str, cells: usize, alphabet: Alphabet) -> Option<Shape> {
    let mut widths = list
        .lines()
        .filter(|line| !prose::is_filler(line))
        .map(|line| row::cells(line, alphabet).count());
    let width = widths.next().filter(|width| (2..cells).contains(width))?;
    if !widths.all(|other| other == width) {
        return None;
    }
    Some(Shape::with_cols(width, cells))
}

/// R's `matrix` fills by columns unless told otherwise, and so does MATLAB's `reshape`.
fn fills_by_columns(lead: &Lead, arguments: &[String]) -> bool {
    let has_option = |name: &str, values: &[&str]| {
        arguments
            .windows(2)
            .any(|pair| pair[0] == name && is_any(&pair[1], values))
    };
    let is_r = lead.text.ends_with("matrix")
        || lead.text.ends_with("matrix(c")
        || (lead.has_word("matrix") && lead.text.ends_with(" c"));
    let is_matlab = lead.has_word("reshape") && !lead.text.contains(".reshape");
    (is_r && !has_option("byrow", &["t", "true"])) || is_matlab || has_option("order", &["f"])
}

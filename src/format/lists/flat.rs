//! A board whose cells are all in one list, with its sizes near it.

use crate::{
    format::{
        alphabet::Alphabet,
        candidate::{Doubt, Found, Shape},
        error::Flaw,
        layer::Layer,
        limits, row,
        token::{self, positive},
        words::count,
    },
    grid::{Board, Cell, Size},
};

/// The rows and the columns.
type Sides = (usize, usize);

/// The shape that the text gives the `list` with this `inside`, if it gives one.
///
/// A declaration such as `a[2][3]` counts first, then numbers nearby, then the lines of the list.
pub fn shape<'a>(layer: &Layer, list: &'a str, inside: &str) -> Option<Result<Shape, Flaw<'a>>> {
    let most = limits::BOARD_CELLS.most;
    let cells = row::cells(inside, layer.alphabet).take(most + 1).count();
    if cells > most {
        return Some(Err(limits::BOARD_CELLS.passed_at(list)));
    }
    if cells < 2 {
        return None;
    }
    let lead = layer.lead(list);
    let before = words(layer.before(list));
    let after = words(layer.after(list));
    // A call may go on with the sizes, as in `array([..]).reshape(2, 3)`.
    let rest_of_line = layer.after(list).split('\n').next().unwrap_or_default();
    let arguments = words(rest_of_line);
    let (rows, cols) = declared(lead, &words(layer.unblanked(layer.before(list))), cells)
        .or_else(|| fitting_pair(&arguments, cells))
        .or_else(|| fitting_pair(&before, cells))
        .or_else(|| fitting_pair(&after, cells))
        .or_else(|| named(&arguments, cells))
        .or_else(|| named(&before, cells))
        .or_else(|| laid_out(inside, cells, layer.alphabet))?;
    if rows.saturating_mul(cols) != cells {
        let (size, cells) = (Size::of(rows, cols), count(cells, "cell"));
        let cause = format!("the sizes near this list make a board of {size}, but it has {cells}");
        return Some(Err(Flaw::new(list, cause)));
    }
    let by_columns = fills_by_columns(lead, rest_of_line);
    Some(Ok(Shape {
        rows,
        cols,
        by_columns,
    }))
}

pub fn read_flat(list: &str, shape: Shape, alphabet: Alphabet) -> Result<Found<'_>, Flaw<'_>> {
    let size = row::size(list, shape.rows, shape.cols)?;
    let cells = row::cells(list, alphabet).map(|field| row::cell(field, alphabet));
    let cells: Vec<Cell> = cells.collect::<Result<_, _>>()?;
    let mut found = Found::default();
    found.pieces.push(list);
    if shape.by_columns {
        found.doubts.add(Doubt::FilledByColumns, list);
        found.boards.push(Board::from_fn(size, |pos| {
            cells[pos.col * size.rows + pos.row]
        }));
    } else {
        found.boards.push(Board::from_cells(size, cells));
    }
    Ok(found)
}

/// The words of a text, with `2x3` as two.
fn words(text: &str) -> Vec<&str> {
    token::words(text).flat_map(row::fields).collect()
}

/// `a[2][3]`, `a[][3]` or `a[ROWS][COLS]`.
fn declared(lead: &str, before: &[&str], cells: usize) -> Option<Sides> {
    let (left, right) = lead.rsplit_once("][")?;
    let (_, rows) = left.rsplit_once('[')?;
    let (cols, rest) = right.split_once(']')?;
    if !matches!(rest.trim(), "" | "=") {
        return None;
    }
    let value_of = |name: &str| {
        let mut pairs = before.windows(2).filter(|pair| pair[0] == name);
        pairs.find_map(|pair| positive(pair[1]))
    };
    let side = |spelling: &str| positive(spelling.trim()).or_else(|| value_of(spelling.trim()));
    let cols = side(cols)?;
    if rows.is_empty() {
        return Some((cells.div_ceil(cols), cols));
    }
    Some((side(rows)?, cols))
}

/// The last two numbers in a row that multiply to `cells`. Either may be numpy's -1, "the rest".
fn fitting_pair(words: &[&str], cells: usize) -> Option<Sides> {
    let numbers: Vec<i64> = words.iter().filter_map(|word| word.parse().ok()).collect();
    let has_only_sizes = numbers.len() == 2;
    // Among other numbers, a 1 would fit by chance too often.
    let least = if has_only_sizes { 1 } else { 2 };
    let side = |number: i64| {
        usize::try_from(number)
            .ok()
            .filter(|&side| (least..=cells).contains(&side))
    };
    let first_side = words.iter().find_map(|word| side_named(word));
    let names_rows = words
        .iter()
        .any(|word| side_named(word) == Some(Side::Rows));

    for pair in numbers.windows(2).rev() {
        let (rows, cols) = match (side(pair[0]), side(pair[1])) {
            (Some(cols), Some(rows)) if first_side == Some(Side::Cols) && names_rows => {
                (rows, cols)
            }
            (Some(rows), Some(cols)) => (rows, cols),
            (Some(rows), None) if has_only_sizes && pair[1] == -1 => (rows, cells / rows),
            (None, Some(cols)) if has_only_sizes && pair[0] == -1 => (cells / cols, cols),
            _ => continue,
        };
        if rows * cols == cells {
            return Some((rows, cols));
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Rows,
    Cols,
}

/// The side that a variable stands for. Only its name can tell `width = 3, height = 2` from 3x2.
fn side_named(name: &str) -> Option<Side> {
    let name = name.to_lowercase();
    let name = name.trim_end_matches('s');
    if matches!(name, "r" | "h") || name.ends_with("row") || name.ends_with("height") {
        Some(Side::Rows)
    } else if matches!(name, "c" | "w") || name.contains("col") || name.ends_with("width") {
        Some(Side::Cols)
    } else {
        None
    }
}

/// Sides that are named, whether or not they fit, or the side of a square.
fn named(words: &[&str], cells: usize) -> Option<Sides> {
    let (mut rows, mut cols, mut square) = (None, None, None);
    // In `rows, cols = 2, 3` each number belongs to the first name that is still waiting.
    let mut waiting: Vec<Side> = Vec::new();
    for word in words {
        let Some(number) = positive(word) else {
            match side_named(word) {
                Some(side) => waiting.push(side),
                None => waiting.clear(),
            }
            continue;
        };
        match (!waiting.is_empty()).then(|| waiting.remove(0)) {
            Some(Side::Rows) => rows = Some(number),
            Some(Side::Cols) => cols = Some(number),
            None if number.checked_mul(number) == Some(cells) => square = Some((number, number)),
            None => {}
        }
    }
    match (rows, cols) {
        (Some(rows), Some(cols)) => Some((rows, cols)),
        (Some(rows), None) => Some((rows, cells.div_ceil(rows))),
        (None, Some(cols)) => Some((cells.div_ceil(cols), cols)),
        (None, None) => square,
    }
}

/// A list that is written as a rectangle, a row to a line.
fn laid_out(list: &str, cells: usize, alphabet: Alphabet) -> Option<Sides> {
    let lines = list.lines().filter(|line| !line.trim().is_empty());
    let mut widths = lines.map(|line| row::width(line, alphabet));
    let width = widths.next().filter(|width| (2..cells).contains(width))?;
    widths
        .all(|other| other == width)
        .then_some((cells.div_ceil(width), width))
}

/// R's `matrix` fills by columns unless told otherwise, and so does MATLAB's `reshape`.
fn fills_by_columns(lead: &str, rest_of_line: &str) -> bool {
    let options: String = rest_of_line.split([' ', '"', '\'']).collect();
    let is_r = lead.contains("matrix(") && lead.ends_with('c');
    let is_matlab = lead.contains("reshape(") && !lead.contains(".reshape(");
    (is_r && !options.contains("byrow=T")) || is_matlab || options.contains("order=F")
}

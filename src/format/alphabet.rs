//! How a puzzle spells its cells, as data.

use std::ops::RangeInclusive;

use super::{
    error::{Fault, Flaw},
    words::{grouped, list, quoted},
};
use crate::grid::Cell;

const MAX_NUMBER: i32 = 1_000_000_000;

/// How a puzzle spells its cells, such as `Alphabet::spaced(b"01").or_drawn(b".#", &[0, 1])`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet {
    cells: Cells,
    drawing: Option<Drawing>,
    /// Whether the text at hand uses the drawing.
    is_drawn: bool,
    /// The cell that a start or a goal letter stands on, if the puzzle allows those letters.
    corner_cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cells {
    /// One character a cell, whose number is its index here. Contest rows may be `spaced`.
    Symbols {
        symbols: &'static [u8],
        spaced: bool,
    },
    Numbers {
        least: i32,
        most: i32,
    },
}

/// A second spelling, which is read but never written: a symbol for each of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Drawing {
    symbols: &'static [u8],
    cells: &'static [i32],
}

impl Alphabet {
    /// All the whole numbers that a board can hold.
    pub const NUMBERS: Self = Self::numbers(-MAX_NUMBER, MAX_NUMBER);

    pub const fn numbers(least: i32, most: i32) -> Self {
        Self::new(Cells::Numbers { least, most })
    }

    /// Cells 0, 1 and so on as these characters, which a contest parts with spaces.
    pub const fn spaced(symbols: &'static [u8]) -> Self {
        let spaced = true;
        Self::new(Cells::Symbols { symbols, spaced })
    }

    /// Cells 0, 1 and so on as these characters, which a contest runs together.
    pub const fn unspaced(symbols: &'static [u8]) -> Self {
        let spaced = false;
        Self::new(Cells::Symbols { symbols, spaced })
    }

    const fn new(cells: Cells) -> Self {
        Self {
            cells,
            drawing: None,
            is_drawn: false,
            corner_cell: None,
        }
    }

    /// Also reads a board that is drawn with these `symbols`, which stand for these `cells`.
    pub const fn or_drawn(mut self, symbols: &'static [u8], cells: &'static [i32]) -> Self {
        assert!(symbols.len() == cells.len());
        self.drawing = Some(Drawing { symbols, cells });
        self
    }

    /// Also reads a letter on each of the first and last cells, such as `S` and `G`, as this `cell`.
    pub const fn with_corner_letters(mut self, cell: Cell) -> Self {
        self.corner_cell = Some(cell);
        self
    }

    /// The character of each cell in the order of their numbers, unless the cells are numbers.
    pub fn symbols(self) -> Option<&'static [u8]> {
        match self.cells {
            _ if self.is_drawn => self.drawing.map(|drawing| drawing.symbols),
            Cells::Symbols { symbols, .. } => Some(symbols),
            Cells::Numbers { .. } => None,
        }
    }

    pub fn has_numbers(self) -> bool {
        self.symbols().is_none()
    }

    /// The numbers that a cell can hold.
    pub fn range(self) -> RangeInclusive<i32> {
        match self.cells {
            Cells::Symbols { symbols, .. } => 0..=symbols.len() as i32 - 1,
            Cells::Numbers { least, most } => least..=most,
        }
    }

    /// Whether a contest puts spaces between the cells.
    pub fn is_spaced(self) -> bool {
        !matches!(self.cells, Cells::Symbols { spaced: false, .. })
    }

    /// The cell of one character, in either case.
    pub fn symbol(self, letter: char) -> Option<Cell> {
        let is_it = |&symbol: &u8| char::from(symbol).eq_ignore_ascii_case(&letter);
        let index = self.symbols()?.iter().position(is_it)?;
        match self.drawing {
            Some(drawing) if self.is_drawn => Some(Cell(drawing.cells[index])),
            _ => Some(Cell(index as i32)),
        }
    }

    pub fn spell(self, cell: Cell) -> String {
        match self.cells {
            Cells::Symbols { symbols, .. } => char::from(symbols[cell.0 as usize]).to_string(),
            Cells::Numbers { .. } => cell.0.to_string(),
        }
    }

    /// The cell that `field` spells, if any.
    pub fn cell(self, field: &str) -> Option<Cell> {
        if self.has_numbers() {
            let number = whole_number(field)?;
            return self.range().contains(&number).then_some(Cell(number));
        }
        if let [letter] = field.as_bytes() {
            return self.symbol(char::from(*letter));
        }
        // `1.0` is the cell `1`, but `01` is two cells.
        if !field.contains(['.', 'e', 'E']) {
            return None;
        }
        let digit = u32::try_from(whole_number(field)?).ok()?;
        self.symbol(char::from_digit(digit, 10)?)
    }

    /// Why `field` is no cell.
    pub fn objection(self, field: &str) -> String {
        let flaw = self.flaw(field);
        if field.is_empty() {
            return flaw.cause;
        }
        format!("{} {}", quoted(field), flaw.cause)
    }

    /// The fault of a `field` that is no cell.
    pub(super) fn flaw(self, field: &str) -> Flaw<'_> {
        if field.is_empty() {
            return Flaw::new(field, "this cell is empty");
        }
        if let Some(symbols) = self.symbols() {
            let cause = format!("is not a cell; a cell is {}", one_of(symbols));
            return Flaw::quoting(field, cause);
        }
        let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            let hint = if has_thousands(field) {
                "; write it without commas"
            } else if has_spaced_thousands(field) {
                "; write it without spaces"
            } else {
                ""
            };
            return Flaw::quoting(field, format!("is not a whole number{hint}"));
        }
        let (least, most) = self.range().into_inner();
        let spelled_most = grouped(most.unsigned_abs().into());
        let cause = if least == -most {
            format!("is over the limit of {spelled_most} either way")
        } else {
            format!("is outside the limits of a cell, {least} to {spelled_most}")
        };
        Flaw::quoting(field, cause).because(Fault::OverLimit)
    }

    /// What a cell can be, in every spelling.
    pub(super) fn describe_cells(self) -> String {
        let cells = match self.cells {
            Cells::Symbols { symbols, .. } => one_of(symbols),
            Cells::Numbers { .. } => "a whole number".into(),
        };
        match self.drawing {
            Some(drawing) => format!("{cells} ({} in a drawing)", one_of(drawing.symbols)),
            None => cells,
        }
    }

    /// The alphabet of a board that is drawn, if this puzzle's boards can be.
    pub(super) fn drawn(mut self) -> Option<Self> {
        self.is_drawn = true;
        self.drawing.map(|_| self)
    }

    pub(super) fn is_drawn(self) -> bool {
        self.is_drawn
    }

    pub(super) fn corner_cell(self) -> Option<Cell> {
        self.corner_cell
    }

    pub(super) fn is_symbol(self, letter: char) -> bool {
        self.symbol(letter).is_some()
    }

    pub(super) fn has_digits(self) -> bool {
        self.has_numbers() || self.is_symbol('1')
    }
}

fn one_of(symbols: &[u8]) -> String {
    let spell = |&symbol: &u8| format!("`{}`", char::from(symbol));
    let spelled: Vec<String> = symbols.iter().map(spell).collect();
    list(&spelled, "or")
}

/// A whole number as programs and spreadsheets write it.
fn whole_number(field: &str) -> Option<i32> {
    plain(field)
        .or_else(|| owed(field))
        .or_else(|| scientific(field))
        .or_else(|| quoted_thousands(field))
}

/// `3`, `3.`, `3.0` or `3.00`. `1.000` may be a thousand, so it is not taken.
fn plain(field: &str) -> Option<i32> {
    ["", ".", ".0", ".00"]
        .iter()
        .find_map(|tail| field.strip_suffix(tail)?.parse().ok())
}

/// An accountant's `(3)` for -3.
fn owed(field: &str) -> Option<i32> {
    let amount = plain(field.strip_prefix('(')?.strip_suffix(')')?)?;
    if amount <= 0 {
        return None;
    }
    Some(-amount)
}

/// `3.0e+00`. `1e3` may be a typo, so it is not taken.
fn scientific(field: &str) -> Option<i32> {
    if !field.contains("e+") && !field.contains("E+") {
        return None;
    }
    let number: f64 = field.parse().ok()?;
    if number != f64::from(number as i32) {
        return None;
    }
    Some(number as i32)
}

/// A CSV's `"-1,500"`, quotes included: only they show that the comma parts no cells.
fn quoted_thousands(field: &str) -> Option<i32> {
    let number = field.strip_prefix('"')?.strip_suffix('"')?.trim();
    if !has_thousands(number) {
        return None;
    }
    let number = number.replace(',', "");
    plain(&number).or_else(|| owed(&number))
}

/// Whether a text could be one number with commas between its thousands.
pub(super) fn has_thousands(text: &str) -> bool {
    is_grouped(text, ',', '.')
}

/// Whether a text could be one number with spaces between its thousands.
pub(super) fn has_spaced_thousands(text: &str) -> bool {
    is_grouped(text, ' ', '.') || is_grouped(text, ' ', ',')
}

fn is_grouped(text: &str, group_mark: char, decimal_mark: char) -> bool {
    let whole_part = text.split(decimal_mark).next().unwrap_or(text);
    let digits = whole_part.trim_matches(['-', '+', '(', ')']);
    let Some((first, later)) = digits.split_once(group_mark) else {
        return false;
    };
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_thousand = |group: &str| group.len() == 3 && is_digits(group);
    let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    starts_well && later.split(group_mark).all(is_thousand)
}

//! The spelling of one cell.

use std::ops::RangeInclusive;

use super::error::{Fault, quoted};
use crate::grid::Cell;

pub const MAX_NUMBER: i32 = 1_000_000_000;

/// How a puzzle spells its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// One character a cell, whose number is its index here. Contest rows may be `spaced`.
    Symbols {
        symbols: &'static [u8],
        spaced: bool,
    },
    Numbers,
}

impl Alphabet {
    pub const NUMBERS: Self = Self::Numbers;

    pub const fn spaced(symbols: &'static [u8]) -> Self {
        Self::Symbols {
            symbols,
            spaced: true,
        }
    }

    pub const fn unspaced(symbols: &'static [u8]) -> Self {
        Self::Symbols {
            symbols,
            spaced: false,
        }
    }

    /// The character of each cell in the order of their numbers, unless the cells are numbers.
    pub fn symbols(self) -> Option<&'static [u8]> {
        match self {
            Self::Symbols { symbols, .. } => Some(symbols),
            Self::Numbers => None,
        }
    }

    pub fn has_numbers(self) -> bool {
        self.symbols().is_none()
    }

    /// The numbers that a cell can hold.
    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Symbols { symbols, .. } => 0..=symbols.len() as i32 - 1,
            Self::Numbers => -MAX_NUMBER..=MAX_NUMBER,
        }
    }

    /// Whether a contest puts spaces between the cells.
    pub fn is_spaced(self) -> bool {
        !matches!(self, Self::Symbols { spaced: false, .. })
    }

    /// The cell of one character, in either case.
    pub fn symbol(self, letter: char) -> Option<Cell> {
        let Self::Symbols { symbols, .. } = self else {
            return None;
        };
        let index = symbols
            .iter()
            .position(|&symbol| char::from(symbol) == letter.to_ascii_uppercase())?;
        Some(Cell(index as i32))
    }

    pub fn spell(self, cell: Cell) -> String {
        match self {
            Self::Symbols { symbols, .. } => char::from(symbols[cell.0 as usize]).to_string(),
            Self::Numbers => cell.0.to_string(),
        }
    }

    /// The cell that `field` spells, if any.
    pub fn cell(self, field: &str) -> Option<Cell> {
        if let Self::Symbols { .. } = self {
            if let [letter] = field.as_bytes() {
                return self.symbol(char::from(*letter));
            }
            // `1.0` is the cell 1, but `01` is two cells.
            if !self.has_digits() || !field.contains(['.', 'e', 'E']) {
                return None;
            }
        }
        whole_number(field)
            .filter(|number| self.range().contains(number))
            .map(Cell)
    }

    /// Whether `c` is a letter that is no cell and no look-alike of a digit.
    pub(super) fn is_foreign_letter(self, c: char) -> bool {
        c.is_alphabetic() && !matches!(c, 'O' | 'o' | 'l' | 'I') && self.symbol(c).is_none()
    }

    pub(super) fn has_digits(self) -> bool {
        self == Self::Numbers || self.symbol('0').is_some()
    }

    /// The same cells as a picture, where `.` is 0 and `#` is 1, if those are all the cells.
    pub(super) fn drawn(self) -> Option<Self> {
        match self {
            Self::Symbols {
                symbols: b"01",
                spaced,
            } => Some(Self::Symbols {
                symbols: b".#",
                spaced,
            }),
            _ => None,
        }
    }

    /// What kind of fault it is that `field` is no cell.
    pub fn fault(self, field: &str) -> Fault {
        let digits = field.trim_start_matches(['-', '+']);
        let is_long_number = digits.len() > 9 && digits.bytes().all(|byte| byte.is_ascii_digit());
        if self == Self::Numbers && is_long_number {
            Fault::OverLimit
        } else {
            Fault::Malformed
        }
    }

    /// Why `field` is no cell.
    pub fn objection(self, field: &str) -> String {
        match self {
            _ if field.is_empty() => "this cell is empty".into(),
            Self::Symbols { symbols, .. } => {
                let allowed: Vec<_> = symbols
                    .iter()
                    .map(|&symbol| format!("`{}`", char::from(symbol)))
                    .collect();
                format!(
                    "{} is not a cell; a cell is {}",
                    quoted(field),
                    super::words::list(&allowed, "or")
                )
            }
            Self::Numbers if self.fault(field) == Fault::OverLimit => {
                format!(
                    "{} is over the limit of 1,000,000,000 either way",
                    quoted(field)
                )
            }
            Self::Numbers => format!("{} is not a whole number", quoted(field)),
        }
    }
}

/// A whole number as programs and spreadsheets write it.
fn whole_number(field: &str) -> Option<i32> {
    plain(field)
        .or_else(|| owed(field))
        .or_else(|| scientific(field))
        .or_else(|| grouped(field))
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
fn grouped(field: &str) -> Option<i32> {
    let number = field.strip_prefix('"')?.strip_suffix('"')?.trim();
    let whole_part = number.split('.').next()?.trim_matches(['-', '+', '(', ')']);
    let (first, later) = whole_part.split_once(',')?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && later.split(',').all(|group| group.len() == 3);
    if !is_grouped {
        return None;
    }
    let number = number.replace(',', "");
    plain(&number).or_else(|| owed(&number))
}

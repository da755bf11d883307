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
    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Symbols { symbols, .. } => 0..=symbols.len() as i32 - 1,
            Self::Numbers => -MAX_NUMBER..=MAX_NUMBER,
        }
    }

    pub fn is_spaced(self) -> bool {
        !matches!(self, Self::Symbols { spaced: false, .. })
    }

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

    pub fn cell(self, field: &str) -> Option<Cell> {
        if let (Self::Symbols { .. }, [letter]) = (self, field.as_bytes()) {
            return self.symbol(char::from(*letter));
        }
        let number = whole_number(field)
            .filter(|number| self.range().contains(number))
            .map(Cell);
        match self {
            Self::Numbers => number,
            // `01` is two cells, not the number 1.
            Self::Symbols { symbols, .. } => {
                number.filter(|_| symbols[0].is_ascii_digit() && field.contains(['.', 'e', 'E']))
            }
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

/// Spreadsheets and numpy also write whole numbers as `3.0`, `3.`, `3.0e+00` and, if negative, `(3)`.
/// `1.000` may be a thousand and `1e3` a typo, so they are not taken.
fn whole_number(field: &str) -> Option<i32> {
    let plain = |field: &str| {
        ["", ".", ".0", ".00"]
            .iter()
            .find_map(|tail| field.strip_suffix(tail)?.parse::<i32>().ok())
    };
    let owed = || {
        plain(field.strip_prefix('(')?.strip_suffix(')')?)
            .filter(|&amount| amount > 0)
            .map(|amount| -amount)
    };
    let scientific = || {
        let number = field
            .parse::<f64>()
            .ok()
            .filter(|_| field.contains("e+") || field.contains("E+"))?;
        (number == f64::from(number as i32)).then_some(number as i32)
    };
    plain(field).or_else(owed).or_else(scientific)
}

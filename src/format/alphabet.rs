use std::ops::RangeInclusive;

use super::error::quoted;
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
        let Self::Symbols { symbols, .. } = self else { return None };
        let index = symbols.iter().position(|&symbol| char::from(symbol) == letter.to_ascii_uppercase())?;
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
        // Spreadsheets and numpy print whole numbers as `3.0` and `3.`, but `1.000` may be a thousand.
        let whole = ["", ".", ".0", ".00"]
            .iter()
            .find_map(|tail| field.strip_suffix(tail).filter(|rest| !rest.contains('.')))?;
        match self {
            Self::Numbers => whole.parse().ok().filter(|number| self.range().contains(number)).map(Cell),
            Self::Symbols { .. } if whole.len() == 1 && whole.as_bytes()[0].is_ascii_digit() => self.cell(whole),
            Self::Symbols { .. } => None,
        }
    }

    /// Why `field` is no cell.
    pub fn objection(self, field: &str) -> String {
        let digits = field.trim_start_matches(['-', '+']);
        match self {
            _ if field.is_empty() => "this cell is empty".into(),
            Self::Symbols { symbols, .. } => {
                let allowed: Vec<_> = symbols.iter().map(|&symbol| format!("`{}`", char::from(symbol))).collect();
                format!("{} is not a cell; a cell is {}", quoted(field), super::words::list(&allowed, "or"))
            }
            Self::Numbers if digits.len() > 9 && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                format!("{} is over the limit of 1,000,000,000 either way", quoted(field))
            }
            Self::Numbers => format!("{} is not a whole number", quoted(field)),
        }
    }
}

//! Share codes. docs/formats.md gives the layout, which never changes under one prefix.

use crc::{CRC_24_OPENPGP, Crc};
use data_encoding::BASE64URL_NOPAD;

use crate::{
    engine::puzzle::{Kind, Level, Terms, TermsChoice},
    grid::{Board, Cell, Size},
    puzzles,
};

const PREFIX: &str = "mg1";
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_24_OPENPGP);

// The low half of the first byte.
const OPEN_TERMS: u8 = 0;
const TERMS_OF_A_NUMBER: u8 = 1;
const FIRST_LISTED_TERMS: u8 = 2;

/// In a number of several bytes, this bit says that another byte follows.
const MORE: u8 = 0x80;
/// Nine bytes of seven bits each are all that fits an `i64`.
const LONGEST_NUMBER: usize = 9;

/// Whether a word is meant as a code, of this version or another, however badly typed.
pub fn is_meant(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'm' | b'M', b'g' | b'G', b'1'..=b'9', _, ..]
    )
}

pub fn encode(level: &Level) -> String {
    let mut bytes = pack(level);
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}", BASE64URL_NOPAD.encode(&bytes))
}

/// The bytes that stand for a level's puzzle, terms and board.
pub(super) fn pack(level: &Level) -> Vec<u8> {
    let size = level.board.size();
    let cells = level.board.cells();
    let digits = Digits::for_cells(cells);
    let terms = match level.terms {
        Terms::Open => OPEN_TERMS,
        Terms::Number { .. } => TERMS_OF_A_NUMBER,
        Terms::Word { .. } => FIRST_LISTED_TERMS + place_in_list(level),
    };

    let mut bytes = vec![level.kind.profile().tag << 4 | terms];
    write_number(&mut bytes, size.rows as u64);
    write_number(&mut bytes, size.cols as u64);
    write_number(&mut bytes, zigzag(digits.lowest));
    write_number(&mut bytes, digits.base);
    if let Some(number) = level.terms.number() {
        write_number(&mut bytes, number.unsigned_abs());
    }
    digits.write(cells, &mut bytes);
    bytes
}

/// Where a level's terms stand among those that its puzzle lists.
fn place_in_list(level: &Level) -> u8 {
    let listed = level
        .kind
        .profile()
        .terms
        .map_or(&[][..], TermsChoice::listed);
    let place = listed.iter().position(|&terms| terms == level.terms);
    place.unwrap_or(0) as u8
}

pub fn decode(code: &str) -> Result<Level, String> {
    if let Some(level) = checked_payload(code).and_then(|payload| unpack(&payload)) {
        return Ok(level);
    }
    Err(match code.as_bytes().get(2) {
        Some(b'2'..=b'9') => "this share code is mistyped, or comes from a newer magrid".into(),
        _ => "this share code is mistyped or cut short: its checksum does not match".into(),
    })
}

pub(super) fn checksum(bytes: &[u8]) -> [u8; 3] {
    let [low, middle, high, _] = CRC.checksum(bytes).to_le_bytes();
    [low, middle, high]
}

/// The bytes of a code without their checksum, if that matches.
fn checked_payload(code: &str) -> Option<Vec<u8>> {
    let text = code.strip_prefix(PREFIX)?;
    let mut payload = BASE64URL_NOPAD.decode(text.as_bytes()).ok()?;
    let stated = payload.split_off(payload.len().checked_sub(3)?);
    (stated == checksum(&payload)).then_some(payload)
}

/// A sound checksum proves nothing about the sender, so every field is checked.
pub(super) fn unpack(mut bytes: &[u8]) -> Option<Level> {
    let first = *bytes.split_off_first()?;
    let kind = puzzles::ALL
        .into_iter()
        .find(|kind| kind.profile().tag == first >> 4)?;
    let rows = read_number(&mut bytes)?.try_into().ok()?;
    let cols = read_number(&mut bytes)?.try_into().ok()?;
    let size = Size::new(rows, cols).ok()?;
    let lowest = unzigzag(read_number(&mut bytes)?);
    let base = read_number(&mut bytes).filter(|base| (2..1 << 32).contains(base))?;
    let choice = kind.profile().terms;
    let terms = match first & 0xf {
        OPEN_TERMS => Terms::Open,
        TERMS_OF_A_NUMBER => choice?.with_number(read_number(&mut bytes)? as i64),
        listed => *choice?
            .listed()
            .get(usize::from(listed - FIRST_LISTED_TERMS))?,
    };
    let terms = kind.admit(terms).ok()?;
    let cells = Digits { lowest, base }.read(bytes, size.cells(), kind)?;
    Some(Level::new(kind, Board::from_cells(size, cells)).on(terms))
}

/// Seven bits to a byte, lowest first: LEB128.
pub(super) fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= MORE.into() {
        bytes.push(number as u8 | MORE);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(super) fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for index in 0..LONGEST_NUMBER {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & !MORE) << (7 * index);
        if byte & MORE == 0 {
            return Some(number);
        }
    }
    None
}

/// Counts 0, -1, 1, -2, 2 and so on, so that a small negative number stays short.
fn zigzag(number: i64) -> u64 {
    if number < 0 {
        2 * number.unsigned_abs() - 1
    } else {
        2 * number.unsigned_abs()
    }
}

fn unzigzag(number: u64) -> i64 {
    let half = (number / 2) as i64;
    if number.is_multiple_of(2) {
        half
    } else {
        -half - 1
    }
}

/// Cells as the digits of numbers, in the smallest base that has a digit for each.
struct Digits {
    /// The cell that the digit 0 stands for.
    lowest: i64,
    base: u64,
}

impl Digits {
    fn for_cells(cells: &[Cell]) -> Self {
        let lowest = cells.iter().min().map_or(0, |cell| cell.value());
        let highest = cells.iter().max().map_or(0, |cell| cell.value());
        Self {
            lowest,
            base: (highest.abs_diff(lowest) + 1).max(2),
        }
    }

    /// How many digits fit in eight bytes.
    fn group_length(&self) -> usize {
        (1_u128 << 64).ilog(self.base.into()) as usize
    }

    /// How many bytes a group of so many digits takes.
    fn group_bytes(&self, length: usize) -> usize {
        let largest = u128::from(self.base).pow(length as u32) - 1;
        largest.ilog2() as usize / 8 + 1
    }

    fn write(&self, cells: &[Cell], bytes: &mut Vec<u8>) {
        for group in cells.chunks(self.group_length()) {
            let mut number = 0;
            for cell in group.iter().rev() {
                number = number * self.base + cell.value().abs_diff(self.lowest);
            }
            bytes.extend(&number.to_le_bytes()[..self.group_bytes(group.len())]);
        }
    }

    /// `None` unless the bytes are exactly `count` cells of this puzzle.
    fn read(&self, mut bytes: &[u8], count: usize, kind: Kind) -> Option<Vec<Cell>> {
        let allowed = kind.profile().alphabet.range();
        let group_length = self.group_length();
        let mut cells = Vec::new();
        while cells.len() < count {
            let length = group_length.min(count - cells.len());
            let group = bytes.split_off(..self.group_bytes(length))?;
            let mut padded = [0; 8];
            padded[..group.len()].copy_from_slice(group);
            let mut number = u64::from_le_bytes(padded);
            for _ in 0..length {
                let value = i32::try_from(self.lowest + (number % self.base) as i64).ok()?;
                if !allowed.contains(&value) {
                    return None;
                }
                cells.push(Cell(value));
                number /= self.base;
            }
        }
        bytes.is_empty().then_some(cells)
    }
}

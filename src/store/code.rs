//! Share codes. docs/formats.md gives the layout, which never changes under one prefix.

use crc::{CRC_24_OPENPGP, Crc};
use data_encoding::BASE64URL_NOPAD;

use crate::{
    engine::{Goal, Level, Terms},
    grid::{Board, Cell, Size},
    puzzles,
};

const PREFIX: &str = "mg1";
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_24_OPENPGP);

/// Whether a word is meant as a code, of this version or another, however badly typed.
pub fn is_meant(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'm' | b'M', b'g' | b'G', b'1'..=b'9', _, ..]
    )
}

pub fn encode(level: &Level) -> String {
    let (cells, size) = (level.board.cells(), level.board.size());
    let terms = match level.terms {
        Terms::Open => 0,
        Terms::Pledge(_) => 1,
        Terms::Goal(goal) => 2 + goal as u8,
    };
    let low = cells.iter().min().map_or(0, |cell| cell.value());
    let base = cells
        .iter()
        .max()
        .map_or(0, |cell| cell.value() - low + 1)
        .max(2) as u64;
    let mut bytes = vec![level.kind.profile().tag << 4 | terms];
    let numbers = [
        size.rows as u64,
        size.cols as u64,
        (low << 1 ^ low >> 63) as u64,
        base,
    ];
    for mut number in numbers
        .into_iter()
        .chain(level.terms.pledge().map(i64::unsigned_abs))
    {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    for group in cells.chunks(group_length(base)) {
        let digits = group.iter().rfold(0, |digits, cell| {
            digits * base + (cell.value() - low) as u64
        });
        bytes.extend(&digits.to_le_bytes()[..group_bytes(base, group.len())]);
    }
    bytes.extend(&CHECKSUM.checksum(&bytes).to_le_bytes()[..3]);
    format!("{PREFIX}{}", BASE64URL_NOPAD.encode(&bytes))
}

pub fn decode(code: &str) -> Result<Level, String> {
    let level = || {
        let bytes = BASE64URL_NOPAD
            .decode(code.strip_prefix(PREFIX)?.as_bytes())
            .ok()?;
        let (payload, checksum) = bytes.split_last_chunk::<3>()?;
        unpack(
            CHECKSUM
                .checksum(payload)
                .to_le_bytes()
                .starts_with(checksum)
                .then_some(payload)?,
        )
    };
    level().ok_or_else(|| match code.as_bytes().get(2) {
        Some(b'2'..=b'9') => "this share code is mistyped, or comes from a newer magrid".into(),
        _ => "this share code is mistyped or cut short: its checksum does not match".into(),
    })
}

/// A sound checksum proves nothing about the sender, so every field is checked.
pub(super) fn unpack(mut bytes: &[u8]) -> Option<Level> {
    let head = *bytes.split_off_first()?;
    let kind = puzzles::ALL
        .into_iter()
        .find(|kind| kind.profile().tag == head >> 4)?;
    let mut number = || {
        let length = bytes.iter().take(9).position(|&byte| byte < 0x80)? + 1;
        Some(
            bytes
                .split_off(..length)?
                .iter()
                .rfold(0, |number, &byte| number << 7 | i64::from(byte & 0x7f)),
        )
    };
    let size = Size::new(number()?.try_into().ok()?, number()?.try_into().ok()?).ok()?;
    let low = number().map(|folded| folded >> 1 ^ -(folded & 1))?;
    let base = number().filter(|base| (2..1 << 32).contains(base))? as u64;
    let terms = match head & 0xf {
        0 => Terms::Open,
        1 => Terms::Pledge(number()?),
        goal => Terms::Goal(*Goal::ALL.get(usize::from(goal) - 2)?),
    };
    let (mut cells, allowed) = (Vec::new(), kind.profile().alphabet.range());
    while cells.len() < size.cells() {
        let length = group_length(base).min(size.cells() - cells.len());
        let group = bytes.split_off(..group_bytes(base, length))?;
        let mut digits = group
            .iter()
            .rfold(0, |digits, &byte| digits << 8 | u64::from(byte));
        for _ in 0..length {
            cells.push(Cell(
                i32::try_from(low + (digits % base) as i64)
                    .ok()
                    .filter(|cell| allowed.contains(cell))?,
            ));
            digits /= base;
        }
    }
    let terms = kind.admit(terms).ok().filter(|_| bytes.is_empty())?;
    Some(Level::new(kind, Board::from_cells(size, cells)).on(terms))
}

/// How many digits of a base fit in eight bytes.
fn group_length(base: u64) -> usize {
    (1_u128 << 64).ilog(base.into()) as usize
}

fn group_bytes(base: u64, length: usize) -> usize {
    (u128::from(base).pow(length as u32) - 1).ilog2() as usize / 8 + 1
}

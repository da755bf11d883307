//! Game codes: a level together with the moves that were made on it. docs/formats.md gives the
//! layout, which never changes under one prefix.

use data_encoding::BASE64URL_NOPAD;

use super::code;
use crate::{
    engine::{
        play::{Game, History, Seats},
        puzzle::{Level, SolvedLevel},
    },
    grid::Dir,
};

pub const PREFIX: &str = "mg2";

/// A move is its place in this list.
const DIRS: [Dir; 4] = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];
const BITS_IN_A_MOVE: usize = 2;
const MOVES_IN_A_BYTE: usize = 4;

/// The high half of the first byte is a place in this list.
const SEATS: [Seats; 5] = [
    Seats::PerfectRival,
    Seats::ShortSightedRival,
    Seats::RandomRival,
    Seats::PerfectHero,
    Seats::TwoPlayers,
];

/// What a game code holds. Its moves have not been tried on the board yet.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedGame {
    pub level: Level,
    /// As letters, such as `RRD`.
    pub moves: String,
    pub seats: Seats,
    /// Whether the player had a hint or had seen any of the solution.
    pub aided: bool,
}

impl RecordedGame {
    /// Solves the level and plays the moves. The error names the first that is illegal.
    pub fn replay(&self) -> Result<Game, String> {
        let mut game = Game::new(SolvedLevel::new(self.level.clone()).into());
        game.history = History::replay(&game.solved, &self.moves)?;
        game.seats = self.seats;
        game.aided = self.aided;
        Ok(game)
    }
}

/// Whether a word is meant as a game code, however badly typed.
pub fn is_meant(word: &str) -> bool {
    code::is_meant(word) && word[..PREFIX.len()].eq_ignore_ascii_case(PREFIX)
}

/// The code of a game, with the moves that stand.
pub fn encode(game: &Game) -> String {
    let route: Vec<_> = game.history.run().iter().map(|state| state.at).collect();
    let moves: Vec<_> = Dir::along(&route).collect();

    let mut bytes = vec![place_in(&SEATS, game.seats) << 4 | u8::from(game.aided)];
    code::write_number(&mut bytes, moves.len() as u64);
    for group in moves.chunks(MOVES_IN_A_BYTE) {
        let mut byte = 0;
        for &dir in group.iter().rev() {
            byte = byte << BITS_IN_A_MOVE | place_in(&DIRS, dir);
        }
        bytes.push(byte);
    }
    bytes.extend(code::pack(&game.solved.level));
    bytes.extend(checksum(&bytes));
    format!("{PREFIX}{}", BASE64URL_NOPAD.encode(&bytes))
}

pub fn decode(code: &str) -> Result<RecordedGame, String> {
    let Some(payload) = checked_payload(code) else {
        return Err("this game code is mistyped or cut short: its checksum does not match".into());
    };
    unpack(&payload).ok_or("this game code holds no game that this magrid knows".into())
}

fn place_in<T: PartialEq>(list: &[T], item: T) -> u8 {
    let place = list.iter().position(|listed| *listed == item);
    place.expect("the list has every value") as u8
}

/// It covers the prefix, so that a share code with a mistyped `2` is not taken for a game.
fn checksum(bytes: &[u8]) -> [u8; 3] {
    code::checksum(&[PREFIX.as_bytes(), bytes].concat())
}

/// The bytes of a code without their checksum, if that matches.
fn checked_payload(code: &str) -> Option<Vec<u8>> {
    let text = code.strip_prefix(PREFIX)?;
    let mut payload = BASE64URL_NOPAD.decode(text.as_bytes()).ok()?;
    let stated = payload.split_off(payload.len().checked_sub(3)?);
    (stated == checksum(&payload)).then_some(payload)
}

/// A sound checksum proves nothing about the sender, so every field is checked.
pub(super) fn unpack(mut bytes: &[u8]) -> Option<RecordedGame> {
    let first = *bytes.split_off_first()?;
    let seats = *SEATS.get(usize::from(first >> 4))?;
    let aided = match first & 0xf {
        0 => false,
        1 => true,
        _ => return None,
    };
    let count = usize::try_from(code::read_number(&mut bytes)?).ok()?;
    let packed_moves = bytes.split_off(..count.div_ceil(MOVES_IN_A_BYTE))?;
    let mut moves = String::new();
    for index in 0..count {
        let byte = packed_moves[index / MOVES_IN_A_BYTE];
        let shifted = byte >> (index % MOVES_IN_A_BYTE * BITS_IN_A_MOVE);
        moves.push(DIRS[usize::from(shifted) % DIRS.len()].letter());
    }
    let level = code::unpack(bytes)?;
    if seats.fitted_to(level.kind) != seats {
        return None;
    }
    Some(RecordedGame {
        level,
        moves,
        seats,
        aided,
    })
}

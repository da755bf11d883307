//! Pasted text, which the terminal sends between two marks. The second may never come.

use std::time::{Duration, Instant};

use crate::tui::{
    input::Input,
    terminal::backlog::{MOST_PASTED_BYTES, paste_too_long},
};

pub const START: &[u8] = b"\x1b[200~";
const END: &[u8] = b"\x1b[201~";
const CTRL_C: u8 = 0x03;

/// A Ctrl-C is part of the text if the paste ends within this time. If not, the player pressed it.
const CTRL_C_DOUBT: Duration = Duration::from_millis(200);
/// After this long a silence, the paste may have lost its end.
const STALL: Duration = Duration::from_millis(500);
/// More bytes at once than this were not typed.
const MOST_TYPED_BYTES: usize = 16;

/// A paste whose end has not arrived yet.
#[derive(Default)]
pub struct Paste {
    /// Its first bytes, as many as the limit and the end mark need.
    bytes: Vec<u8>,
    /// How many bytes of the end mark have just arrived.
    end_matched: usize,
    is_too_long: bool,
    first_ctrl_c: Option<Instant>,
}

impl Paste {
    /// Takes one byte. If that ends the paste, gives what the app should get.
    pub fn push(&mut self, byte: u8, now: Instant) -> Option<Input> {
        if self.bytes.len() < MOST_PASTED_BYTES + END.len() {
            self.bytes.push(byte);
        } else {
            self.is_too_long = true;
        }
        if byte == CTRL_C && self.first_ctrl_c.is_none() {
            self.first_ctrl_c = Some(now);
        }
        if byte != END[self.end_matched] {
            self.end_matched = 0;
        }
        if byte == END[self.end_matched] {
            self.end_matched += 1;
        }
        if self.end_matched < END.len() {
            return None;
        }
        let text = String::from_utf8_lossy(&self.bytes[..self.bytes.len() - END.len()]);
        if self.is_too_long || text.len() > MOST_PASTED_BYTES {
            return Some(paste_too_long());
        }
        Some(Input::Paste(text.into_owned()))
    }

    /// When a Ctrl-C within the paste begins to count as a key.
    pub fn ctrl_c_deadline(&self) -> Option<Instant> {
        self.first_ctrl_c.map(|arrival| arrival + CTRL_C_DOUBT)
    }

    /// Whether bytes that come after a silence are keys, and not the rest of this paste.
    pub fn is_abandoned(&self, bytes: &[u8], silence: Duration) -> bool {
        if silence < STALL || bytes.len() > MOST_TYPED_BYTES {
            return false;
        }
        let tail = [&END[..self.end_matched], bytes].concat();
        !tail.windows(END.len()).any(|part| part == END)
    }
}

/// What the app gets in place of a paste that never ended. Half a board could pass for a whole one.
pub fn cut_short() -> Input {
    Input::Notice("Only part of the pasted text arrived. Paste it again.".into())
}

//! Cuts the terminal's bytes into sequences, each of which is one key, click, paste or answer.
//!
//! The byte ESC is the Esc key, the first half of Alt with a key, and the start of every longer
//! sequence. A slow line can part any two bytes. So only time tells these apart, and the caller
//! says when each byte arrived.

use std::{
    mem, str,
    time::{Duration, Instant},
};

use super::{
    meaning::{self, ESC, Message},
    paste::{self, Paste},
};
use crate::tui::input::{Input, Key};

/// An ESC that nothing follows for this long is the Esc key.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(60);
/// A key that follows ESC sooner than this was pressed with Alt. Any later, it was pressed after Esc.
const WAIT_FOR_ALT: Duration = Duration::from_millis(27);
/// Alt with `[`, `O` or `]` is spelled like the start of a sequence, and must not eat the next key.
const WAIT_AFTER_OPENER: Duration = Duration::from_millis(150);
/// Any other unfinished sequence is dropped after this long.
const WAIT_IN_SEQUENCE: Duration = Duration::from_secs(1);
/// No sequence that the game knows is nearly this long.
const LONGEST_SEQUENCE: usize = 128;

const BEL: u8 = 0x07;

/// Takes bytes in any portions, and gives the messages that they make up.
pub struct Decoder {
    /// The bytes of the sequence that is not finished yet.
    sequence: Vec<u8>,
    /// Whether another ESC came just before the sequence. Some terminals send Alt with an arrow so.
    follows_esc: bool,
    paste: Option<Paste>,
    last_arrival: Instant,
    messages: Vec<Message>,
}

/// What one more byte does to a sequence.
enum Fit {
    Continues,
    Ends,
    /// The byte cannot be part of it, and starts something new.
    Breaks,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            sequence: Vec::new(),
            follows_esc: false,
            paste: None,
            last_arrival: now,
            messages: Vec::new(),
        }
    }

    /// Takes bytes that arrived together at `now`.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        let silence = now - self.last_arrival;
        self.last_arrival = now;
        let opens_sequence = matches!(bytes.first(), Some(b'[' | b'O' | b']'));
        if self.sequence == [ESC] && silence >= WAIT_FOR_ALT && !opens_sequence {
            self.give_up();
        }
        if let Some(paste) = &self.paste
            && paste.is_abandoned(bytes, silence)
        {
            self.paste = None;
            self.messages.push(Message::Input(paste::cut_short()));
        }
        for &byte in bytes {
            self.push(byte, now);
        }
        self.heed_ctrl_c_in_paste(now);
    }

    /// When to call `pass_time` if no more bytes arrive.
    pub fn deadline(&self) -> Option<Instant> {
        if let Some(paste) = &self.paste {
            return paste.ctrl_c_deadline();
        }
        let wait = match self.sequence[..] {
            [] => return None,
            [ESC] => WAIT_AFTER_ESC,
            [ESC, b'[' | b'O' | b']'] => WAIT_AFTER_OPENER,
            _ => WAIT_IN_SEQUENCE,
        };
        Some(self.last_arrival + wait)
    }

    /// Learns that nothing more has arrived by `now`.
    pub fn pass_time(&mut self, now: Instant) {
        self.heed_ctrl_c_in_paste(now);
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.give_up();
        }
    }

    /// The messages that were finished since this was last called.
    pub fn take_messages(&mut self) -> Vec<Message> {
        mem::take(&mut self.messages)
    }

    fn push(&mut self, byte: u8, now: Instant) {
        if let Some(paste) = &mut self.paste {
            if let Some(input) = paste.push(byte, now) {
                self.messages.push(Message::Input(input));
                self.paste = None;
            }
            return;
        }
        if self.sequence == [ESC] && byte == ESC {
            self.settle_earlier_esc();
            self.follows_esc = true;
            return;
        }
        match fit(&self.sequence, byte) {
            Fit::Continues => {
                // The last byte is kept, as it may be the ESC that closes a string.
                self.sequence.truncate(LONGEST_SEQUENCE);
                self.sequence.push(byte);
            }
            Fit::Ends => {
                self.sequence.push(byte);
                self.finish();
            }
            Fit::Breaks => {
                // An ESC that might have closed a string turns out to start the next sequence.
                let ended_in_esc = self.sequence.ends_with(&[ESC]);
                self.give_up();
                if ended_in_esc {
                    self.sequence.push(ESC);
                }
                self.push(byte, now);
            }
        }
    }

    /// The sequence is whole.
    fn finish(&mut self) {
        let sequence = mem::take(&mut self.sequence);
        if sequence == paste::START {
            self.settle_earlier_esc();
            self.paste = Some(Paste::default());
            return;
        }
        let message = meaning::of(&sequence);
        if self.follows_esc && is_named_key(&sequence, message.as_ref()) {
            // The ESC stood for Alt, which has a meaning only with an arrow.
            self.follows_esc = false;
            if let Some(Message::Input(Input::Key(Key::Arrow(dir)))) = message {
                self.press(Key::Word(dir));
            }
            return;
        }
        self.settle_earlier_esc();
        self.messages.extend(message);
    }

    /// The sequence will not go on. Its start may be a key by itself.
    fn give_up(&mut self) {
        self.settle_earlier_esc();
        match mem::take(&mut self.sequence)[..] {
            [ESC] => self.press(Key::Esc),
            [ESC, opener] if opener.is_ascii() => self.press(Key::Alt(opener.into())),
            _ => {}
        }
    }

    /// An ESC before this sequence has turned out to be the Esc key.
    fn settle_earlier_esc(&mut self) {
        if mem::take(&mut self.follows_esc) {
            self.press(Key::Esc);
        }
    }

    fn heed_ctrl_c_in_paste(&mut self, now: Instant) {
        let deadline = self.paste.as_ref().and_then(Paste::ctrl_c_deadline);
        if deadline.is_some_and(|deadline| now >= deadline) {
            self.paste = None;
            self.press(Key::Ctrl('c'));
        }
    }

    fn press(&mut self, key: Key) {
        self.messages.push(Message::Input(Input::Key(key)));
    }
}

/// Whether a sequence is a key such as an arrow, Delete or F5.
fn is_named_key(sequence: &[u8], message: Option<&Message>) -> bool {
    match sequence {
        // Mouse reports, also those without a meaning.
        [ESC, b'[', b'<' | b'M', ..] => false,
        [ESC, b'[' | b'O', ..] => !matches!(message, Some(Message::Answer(_))),
        _ => false,
    }
}

/// The grammar of sequences: ECMA-48, and the places where terminals depart from it.
fn fit(sequence: &[u8], byte: u8) -> Fit {
    match (sequence, byte) {
        ([], ESC) | ([ESC], b'[' | b'O' | b']') => Fit::Continues,

        // A string starts with its number, and ends with BEL or with ESC and a backslash.
        ([ESC, b']'], b'0'..=b'9') => Fit::Continues,
        ([ESC, b']'], _) => Fit::Breaks,
        ([ESC, b']', .., ESC], b'\\') => Fit::Ends,
        ([ESC, b']', .., ESC], _) => Fit::Breaks,
        ([ESC, b']', ..], BEL) => Fit::Ends,
        ([ESC, b']', ..], ESC | b' '..) => Fit::Continues,

        // No sequence may swallow a control key, least of all Ctrl-C.
        ([ESC, b'[' | b'O' | b']', ..], ..b' ') => Fit::Breaks,

        // An old terminal's mouse report has three more bytes.
        ([ESC, b'['], b'M') | ([ESC, b'[', b'M'] | [ESC, b'[', b'M', _], _) => Fit::Continues,
        ([ESC, b'[', b'M', _, _], _) => Fit::Ends,
        // The Linux console's F1 to F5 have one more.
        ([ESC, b'['], b'[') => Fit::Continues,

        // Numbers and separators, and then a last letter. rxvt also ends keys with `$`.
        ([ESC, b'[' | b'O', ..], b'$' | b'@'..=b'~') => Fit::Ends,
        ([ESC, b'[' | b'O', ..], b' '..=b'?') => Fit::Continues,
        ([ESC, b'[' | b'O', ..], _) => Fit::Breaks,

        // One character, with or without Alt.
        ([ESC, started @ ..] | started, _) => fit_utf8(started, byte),
    }
}

fn fit_utf8(started: &[u8], byte: u8) -> Fit {
    let character = [started, &[byte]].concat();
    match str::from_utf8(&character) {
        Ok(_) => Fit::Ends,
        Err(error) if error.error_len().is_none() => Fit::Continues,
        // A byte that starts no character is a sequence without a meaning.
        Err(_) if started.is_empty() => Fit::Ends,
        Err(_) => Fit::Breaks,
    }
}

//! The decoder, with time as a number that the tests choose.

use std::time::{Duration, Instant};

use proptest::prelude::*;

use super::{decoder::Decoder, meaning::Message};
use crate::tui::{input::Input, terminal::backlog::MOST_PASTED_BYTES};

/// A line from a terminal to a decoder.
struct Line {
    decoder: Decoder,
    now: Instant,
}

impl Line {
    fn new() -> Self {
        let now = Instant::now();
        let decoder = Decoder::new(now);
        Self { decoder, now }
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.decoder.feed(bytes.as_ref(), self.now);
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.decoder.pass_time(self.now);
        self
    }

    /// The messages so far, in words.
    fn heard(&mut self) -> String {
        let messages = self.decoder.take_messages();
        let words: Vec<String> = messages.iter().map(describe).collect();
        words.join(" ")
    }
}

fn describe(message: &Message) -> String {
    match message {
        Message::Input(Input::Key(key)) => format!("{key:?}"),
        Message::Input(Input::Mouse { gesture, x, y }) => format!("{gesture:?}@{x},{y}"),
        Message::Input(Input::Paste(text)) => format!("Paste({text})"),
        Message::Input(_) => "Notice".into(),
        Message::Answer(answer) => format!("{answer:?}"),
    }
}

/// Sequences whose second byte tells that they are not Esc and then a key.
const SEQUENCES: &[(&[u8], &str)] = &[
    (b"\x1b[A", "Arrow(Up)"),
    (b"\x1bOB", "Arrow(Down)"),
    (b"\x1bOM", "Enter"),
    (b"\x1bOw", "Char('7')"),
    (b"\x1bOm", "Char('-')"),
    (b"\x1b[1;2C", "Shift(Right)"),
    (b"\x1b[c", "Shift(Right)"),
    (b"\x1b[1;5D", "Word(Left)"),
    (b"\x1b[1;3D", "Word(Left)"),
    (b"\x1b[1;9D", "Word(Left)"),
    (b"\x1bOd", "Word(Left)"),
    (b"\x1b[3~", "Delete"),
    (b"\x1b[6~", "PageDown"),
    (b"\x1b[1~", "Home"),
    (b"\x1b[Z", "BackTab"),
    (b"\x1b[<0;300;7M", "Press@299,6"),
    (b"\x1b[<32;2;3M", "Drag@1,2"),
    (b"\x1b[<65;1;1M", "Wheel(Down)@0,0"),
    (b"\x1b[M q\xc8", "Press@80,167"),
    (b"\x1b[2;3R", "CursorColumn(3)"),
    (
        b"\x1b]11;rgb:ffff/0000/8080\x07",
        "Background(Rgb(255, 0, 128))",
    ),
    (b"\x1b]11;rgb:f/0/a\x1b\\", "Background(Rgb(255, 0, 170))"),
    (
        b"\x1b]11;rgba:ff/00/80/ff\x07",
        "Background(Rgb(255, 0, 128))",
    ),
    (
        b"\x1b[200~q\x1b[A\xc3\xa9\x1b\x1b[201~",
        "Paste(q\x1b[Aé\x1b)",
    ),
    (b"\xf0\x9f\x90\x89", "Char('🐉')"),
    // These mean nothing, and no part of them may pass for a key.
    (b"\x1b[15~", ""),
    (b"\x1b[[A", ""),
    (b"\x1b[3$", ""),
    (b"\x1b[?62;4c", ""),
    (b"\x1b[<35;9;9M", ""),
    (b"\x1b[<0;9;9m", ""),
    (b"\x1b[<0;99999999;0M", ""),
    (b"\x1b]52;c;quit\x07", ""),
];

/// Sequences that could also be Esc and then a key.
const WITH_ALT: &[(&[u8], &str)] = &[
    (b"\x1by", "Alt('y')"),
    (b"\x1bP", "Alt('P')"),
    (b"\x1b\xc3\xa9", "Alt('é')"),
    (b"\x1b\x1b[C", "Word(Right)"),
    (b"\x1b\x7f", "Ctrl('w')"),
    (b"\x1b\x1b[3~", ""),
    (b"\x1b\r", ""),
];

/// Sends each sequence cut in two at every place, and then byte by byte.
fn assert_survive_gaps(sequences: &[(&[u8], &str)], gap: u64) {
    for &(bytes, meaning) in sequences {
        let name = bytes.escape_ascii();
        let mut line = Line::new();
        for cut in 1..bytes.len() {
            line.send(&bytes[..cut]).wait(gap).send(&bytes[cut..]);
            assert_eq!(line.heard(), meaning, "{name} cut at {cut}");
        }
        for &byte in bytes {
            line.wait(gap).send([byte]);
        }
        assert_eq!(line.heard(), meaning, "{name} byte by byte");
        assert_eq!(line.send("x").heard(), "Char('x')", "after {name}");
    }
}

#[test]
fn a_sequence_means_the_same_wherever_it_is_cut() {
    for gap in [0, 2, 20, 50] {
        assert_survive_gaps(SEQUENCES, gap);
    }
}

#[test]
fn alt_with_a_key_is_neither_esc_nor_that_key() {
    for gap in [0, 2, 20, 25] {
        assert_survive_gaps(WITH_ALT, gap);
    }
}

#[test]
fn alt_with_the_start_of_a_sequence_does_not_eat_the_next_key() {
    for opener in ['[', 'O', ']'] {
        let mut line = Line::new();
        line.send(format!("\x1b{opener}")).wait(150).send("d");
        assert_eq!(line.heard(), format!("Alt('{opener}') Char('d')"));
    }
}

#[test]
fn esc_alone_is_esc_after_a_moment() {
    assert_eq!(Line::new().send("\x1b").wait(60).heard(), "Esc");
    assert_eq!(Line::new().send("\x1b\x1b").wait(60).heard(), "Esc Esc");
    assert_eq!(
        Line::new().send("\x1b\x1b\x1b").wait(60).heard(),
        "Esc Esc Esc"
    );
}

#[test]
fn a_key_soon_after_esc_is_a_key_of_its_own() {
    let after_esc = |bytes| Line::new().send("\x1b").wait(30).send(bytes).heard();
    assert_eq!(after_esc("y"), "Esc Char('y')");
    assert_eq!(after_esc("\x1b[A"), "Esc Arrow(Up)");
}

#[test]
fn esc_is_not_lost_before_a_report() {
    let after_esc = |bytes| Line::new().send("\x1b").send(bytes).heard();
    assert_eq!(after_esc("\x1b[<0;1;1m"), "Esc");
    assert_eq!(after_esc("\x1b[2;2R"), "Esc CursorColumn(2)");
    assert_eq!(after_esc("\x1b[200~1\x1b[201~"), "Esc Paste(1)");
}

#[test]
fn a_broken_sequence_is_dropped_and_the_next_one_read() {
    let broken: [&[u8]; 5] = [b"\x1b[1;", b"\x1b]11;rgb", b"\xe2\x82", b"\xff", b"\x1b[M "];
    for bytes in broken {
        assert_eq!(
            Line::new().send(bytes).send("\x1b[B").heard(),
            "Arrow(Down)"
        );
        assert_eq!(
            Line::new().send(bytes).wait(1000).send("d").heard(),
            "Char('d')"
        );
    }
}

#[test]
fn an_overlong_sequence_is_dropped_whole() {
    let digits = "1".repeat(10_000);
    for sequence in [format!("\x1b[{digits}q"), format!("\x1b]{digits}q\x1b\\")] {
        assert_eq!(Line::new().send(sequence).send("d").heard(), "Char('d')");
    }
}

#[test]
fn a_stalled_paste_goes_on_but_one_without_an_end_gives_way_to_keys() {
    let after_stall = |bytes| {
        Line::new()
            .send("\x1b[200~1")
            .wait(5000)
            .send(bytes)
            .heard()
    };
    assert_eq!(after_stall("q\x1b[201~"), "Paste(1q)");
    assert_eq!(after_stall("quite a lot more of the text"), "");
    assert_eq!(after_stall("\x1b[B"), "Notice Arrow(Down)");
}

#[test]
fn ctrl_c_in_a_paste_counts_only_if_the_paste_does_not_end() {
    let mut line = Line::new();
    line.send("\x1b[200~1\x032\x1b[201~").wait(1000);
    assert_eq!(line.heard(), "Paste(1\x032)");

    line.send("\x1b[200~1\x03");
    for _ in 0..200 {
        line.now += Duration::from_millis(1);
        line.send("endless");
    }
    assert_eq!(line.heard(), "Ctrl('c')");
}

#[test]
fn a_paste_over_the_limit_is_refused_whole() {
    let mut line = Line::new();
    line.send("\x1b[200~").send("q".repeat(MOST_PASTED_BYTES));
    assert_eq!(line.send("q\x1b[201~d").heard(), "Notice Char('d')");
}

/// Pieces of sequences, which random bytes would seldom spell.
fn fragment() -> impl Strategy<Value = Vec<u8>> {
    let pieces = "\x1b \x1b[ \x1bO \x1b]11; rgb: \x1b[200~ \x1b[< ; 0 1 M R u ~ ? > / \x07 \\ é";
    let pieces: Vec<Vec<u8>> = pieces.split(' ').map(Vec::from).collect();
    prop_oneof![4 => prop::sample::select(pieces), 1 => any::<u8>().prop_map(|byte| vec![byte])]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn ctrl_c_gets_through_after_any_bytes(noise in prop::collection::vec(fragment(), 0..12)) {
        let heard = Line::new().send(noise.concat()).send("\x03").wait(200).heard();
        prop_assert!(heard.ends_with("Ctrl('c')"), "{heard}");
    }
}

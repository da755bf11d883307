//! Streams and limits.

use std::io::{Read, repeat};

use super::*;
use crate::format::stream::Stream;

#[test]
fn a_streamed_input_reports_a_late_fault_at_its_own_line() {
    let text = format!("20001\n{}2 2\n0 1\n2 x\n", "2 2\n0 1\n2 0\n".repeat(20_000));
    let mut stream = Stream::new(text.as_bytes());
    let mut collector = Collector::new(NUMBERS);
    while stream.feed(&mut collector).unwrap() {
        assert_eq!(collector.take(), Board::literal(&[&[0, 1], &[2, 0]]));
    }
    assert_eq!(stream.boards_done(), 20_000);
    let error = read(&stream.rest().unwrap().unwrap(), NUMBERS, Layout::Contest).unwrap_err();
    assert_eq!(place_of(&error), (60_004, 3));
}

#[test]
fn a_board_whose_text_was_dropped_still_reaches_the_general_reader() {
    let rows = format!("{}\n\n", "-1000000 ".repeat(600)).repeat(999);
    let read_with = |last_row: String| {
        let text = format!("1\n1000 600\n{rows}{last_row}");
        let mut stream = Stream::new(text.as_bytes());
        assert!(!stream.feed(&mut Collector::new(NUMBERS)).unwrap());
        parse(stream.whole().unwrap().as_bytes(), NUMBERS)
    };
    let expected = Board::from_fn(Size::of(1000, 600), |pos| {
        Cell(if pos.row < 999 { -1_000_000 } else { 7 })
    });
    assert!(read_with("7,".repeat(600)).unwrap().boards == [expected]);
    let error = read_with("7 ".repeat(599) + "x").unwrap_err();
    assert_eq!(place_of(&error), (2001, 1199));
}

#[test]
fn endless_blank_lines_are_refused() {
    let alone = Stream::new(repeat(b'\n')).whole().unwrap_err();
    let mut in_a_board = Stream::new(b"1\n2 2\n0 1\n".chain(repeat(b'\n')));
    let in_a_board = in_a_board.feed(&mut Collector::new(NUMBERS)).unwrap_err();
    for error in [alone, in_a_board] {
        assert_eq!(
            error.to_string(),
            "the input is over the limit of 5,000,000 lines"
        );
    }
}

#[test]
fn too_much_of_anything_names_its_limit() {
    for (text, limit) in [
        ("[".repeat(65), "64 brackets"),
        ("()".repeat(2_100_001), "4,200,000 brackets"),
        ("word\n".repeat(250_001), "250,000 lines"),
        ("z".repeat(16_000_001), "16,000,000 bytes"),
        ("0\n".repeat(1_000_001), "1,000,000 cells a side"),
        ("[[0]]".repeat(200_001), "200,000 boards"),
        ("[0,1] and ".repeat(10_001), "10,000 lists"),
    ] {
        let error = parse(text.as_bytes(), NUMBERS).unwrap_err();
        assert!(
            error.fault == Fault::OverLimit && error.cause.contains(limit),
            "{error}"
        );
    }
}

#[test]
fn many_boards_that_are_not_a_row_to_a_line_get_one_note() {
    let text = format!("20000\n{}", "2 2\n0 1 2 3\n".repeat(20_000));
    let reading = parse(text.as_bytes(), NUMBERS).unwrap();
    assert_eq!(
        reading.boards,
        vec![Board::literal(&[&[0, 1], &[2, 3]]); 20_000]
    );
    assert_eq!(reading.notes.len(), 1);
}

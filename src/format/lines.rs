//! Boards written a row to a line, with or without sizes in front.

use super::{
    Alphabet, Fault, Layout, ReadError, Reading, Text,
    prose::{self, Role},
    row,
    sized::{self, Header},
};
use crate::grid::Board;

/// The lines that are rows or sizes, and what lay between them.
struct Survey<'a> {
    rows: Vec<&'a str>,
    interruption: Option<&'a str>,
    notes: Vec<String>,
    /// Whether blank lines part the rows into blocks.
    has_blocks: bool,
}

pub fn read(text: &Text, alphabet: Alphabet, layout: Layout) -> Result<Reading, ReadError> {
    let survey = survey(text, alphabet)?;
    let sized = |header| sized::read(text, &survey.rows, alphabet, header);
    let mut reading = match layout {
        Layout::Auto => choose(text, &survey, alphabet)?,
        Layout::Contest => sized(Header::Count)?,
        Layout::Sizes => sized(Header::Sizes)?,
        Layout::Rows => Reading {
            boards: vec![bare(text, &survey, alphabet)?],
            notes: Vec::new(),
        },
    };
    reading.notes.extend(survey.notes);
    Ok(reading)
}

fn survey(text: &Text, alphabet: Alphabet) -> Result<Survey<'_>, ReadError> {
    let lines = || text.body().split('\n');
    let plain = |line: &&str| {
        !prose::is_filler(line) && !line.contains(|c| c == '#' || prose::is_wordy(c, alphabet))
    };
    // The third such line, where there is one, is past any count and sizes.
    let width = lines()
        .filter(plain)
        .take(3)
        .last()
        .map_or(0, |line| row::cells(line, alphabet).count());
    let mut survey = Survey {
        rows: Vec::new(),
        interruption: None,
        notes: Vec::new(),
        has_blocks: false,
    };
    let (mut title_below, mut gaps, mut after_gap) = (None, 0, false);
    for line in lines() {
        match prose::role(line, alphabet, width) {
            Role::Filler => after_gap |= line.trim().is_empty(),
            Role::Row => {
                gaps += usize::from(std::mem::take(&mut after_gap) && !survey.rows.is_empty());
                survey.interruption = survey.interruption.or(title_below);
                survey.rows.push(line);
            }
            title => {
                title_below = title_below.or(survey.rows.last().and(Some(line)));
                if title == Role::DoubtfulTitle && survey.notes.len() < 2 {
                    survey.notes.push(format!(
                        "line {} was read as a title, not as a row",
                        text.line_of(line)
                    ));
                }
            }
        }
    }
    survey.has_blocks = gaps > 0 && gaps + 1 < survey.rows.len();
    match lines().find(|line| !prose::is_filler(line) && !line.trim_start().starts_with('#')) {
        _ if !survey.rows.is_empty() => Ok(survey),
        Some(line) => Err(text
            .error(line, "there is no board here, only text")
            .because(Fault::NoBoard)),
        None => Err(ReadError::new("the input is empty")),
    }
}

fn bare(text: &Text, survey: &Survey, alphabet: Alphabet) -> Result<Board, ReadError> {
    match survey.interruption {
        Some(line) => Err(text.error(line, "this line is between two rows, but is not a row")),
        None => row::board(text, &survey.rows, alphabet),
    }
}

/// Sizes win where they fit, and a note tells of any other reading.
fn choose(text: &Text, survey: &Survey, alphabet: Alphabet) -> Result<Reading, ReadError> {
    let rows = &survey.rows;
    let opening: Vec<_> = row::fields(rows[0]).take(5).map(sized::positive).collect();
    let one_line = rows.len() == 1;
    let sized = |header| sized::read(text, rows, alphabet, header);
    let fitting = || sized(Header::Count).or_else(|_| sized(Header::Sizes));
    let line = text.line_of(rows[0]);

    let Ok(board) = bare(text, survey, alphabet) else {
        return fitting().or_else(|_| match opening[..] {
            [Some(_)] if !one_line && row::fields(rows[1]).count() == 2 => sized(Header::Count),
            [Some(side)] if side + 1 == rows.len() => sized(Header::Side),
            [Some(_), Some(_)] => sized(Header::Sizes),
            _ => bare(text, survey, alphabet).map(|board| Reading {
                boards: vec![board],
                notes: Vec::new(),
            }),
        });
    };
    // In a rectangle of cells, sizes count only on a line of their own or where all is one line.
    let rival = match opening[..] {
        _ if one_line => sized(Header::Count).ok().or_else(|| {
            sized(Header::Sizes)
                .ok()
                .filter(|one| one.boards.len() == 1)
        }),
        [Some(_), Some(_)] => sized(Header::Sizes)
            .ok()
            .filter(|one| one.boards.len() == 1),
        _ => None,
    };
    if let Some(mut reading) = rival {
        let size = board.size();
        reading.notes.push(format!(
            "the first numbers on line {line} were read as sizes; --layout rows reads them as cells of a {size} board"
        ));
        return Ok(reading);
    }
    let mut notes = Vec::new();
    let looks_sized = match opening[..] {
        [Some(rows), Some(cols)] => {
            !one_line && (alphabet == Alphabet::Numbers || rows.max(cols) > 1)
        }
        [Some(_), Some(_), _, _, _] => one_line && alphabet == Alphabet::Numbers,
        _ => false,
    };
    if looks_sized {
        notes.push(format!("line {line} starts like sizes, but they do not fit, so it was read as cells; --layout sizes reads it as sizes"));
    }
    if survey.has_blocks {
        notes.push(
            "the rows were read as one board, despite the blank lines; for several boards, put sizes before each"
                .into(),
        );
    }
    Ok(Reading {
        boards: vec![board],
        notes,
    })
}

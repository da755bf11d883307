//! What the marks and lines on a board mean.

use std::collections::BTreeSet;

use super::{
    BoardPicture, CellPicture, Drawing,
    element::{Area, Element, Point, text_width},
    marks::{Line, Sign},
};
use crate::{engine::puzzle::Profile, grid::Dir, render::Tone};

/// The side of a sample as it is drawn, and how much it is then shrunk.
const SAMPLE: f64 = 44.0;
const SAMPLE_SCALE: f64 = 0.5;
const FONT: f64 = 15.0;
const ROW: f64 = 26.0;

/// The marks and lines that have been seen on some boards.
#[derive(Default)]
pub struct Legend {
    signs: BTreeSet<Sign>,
    lines: BTreeSet<Line>,
}

/// One mark or line, and what it means.
pub struct LegendEntry {
    pub sample: Drawing,
    pub meaning: String,
}

impl Legend {
    pub fn of(board: &BoardPicture) -> Self {
        let mut legend = Self::default();
        legend.include(board);
        legend
    }

    pub fn include(&mut self, board: &BoardPicture) {
        for pos in board.cells.positions() {
            self.include_cell(&board.cells[pos]);
        }
    }

    pub fn include_cell(&mut self, cell: &CellPicture) {
        self.signs.extend(cell.sign());
        self.lines.extend(cell.lines());
    }

    pub fn entries(&self, profile: &Profile) -> Vec<LegendEntry> {
        let signs = self.signs.iter().map(|&sign| LegendEntry {
            sample: sign_sample(sign).scaled(SAMPLE_SCALE),
            meaning: sign_meaning(sign).into(),
        });
        let lines = self.lines.iter().map(|&line| LegendEntry {
            sample: line_sample(line, profile).scaled(SAMPLE_SCALE),
            meaning: line_meaning(line, profile),
        });
        signs.chain(lines).collect()
    }

    /// The entries in one row. It has no height if there are none.
    pub fn draw(&self, profile: &Profile) -> Drawing {
        let mut row = Drawing::default();
        for entry in self.entries(profile) {
            if row.width > 0.0 {
                row.width += FONT;
            }
            let words = row.width + entry.sample.width + 6.0;
            row.place(entry.sample, row.width, 2.0);
            row.add(Element::text(words, 18.0, FONT, &entry.meaning).fill(Tone::Dim));
            row.width = words + text_width(&entry.meaning, FONT);
            row.height = ROW;
        }
        row
    }
}

fn sign_meaning(sign: Sign) -> &'static str {
    match sign {
        Sign::Current => "the current cell",
        Sign::Read => "a cell that it reads",
        Sign::Waiting => "waiting its turn",
        Sign::Mistake => "the first mistake",
        Sign::Lost => "the goal cannot be forced",
    }
}

fn line_meaning(line: Line, profile: &Profile) -> String {
    match (line, profile.rival) {
        (Line::Tried, _) => "the route tried".into(),
        (Line::Best, Some(_)) => format!("{}'s move", profile.hero),
        (Line::Reply, Some(rival)) => format!("a move that {rival} may make"),
        (Line::Best | Line::Reply, None) => "the best route known".into(),
    }
}

fn sign_sample(sign: Sign) -> Drawing {
    let cell = Area {
        left: 4.0,
        top: 4.0,
        width: SAMPLE - 8.0,
        height: SAMPLE - 8.0,
    };
    let mut sample = Drawing::new(SAMPLE, SAMPLE);
    let card = cell.rect().rounded(7.0).fill(Tone::Card);
    sample.add(card.stroke(Tone::Faint, 2.0));
    sample.elements.extend(sign.draw(cell));
    sample
}

fn line_sample(line: Line, profile: &Profile) -> Drawing {
    let mut sample = Drawing::new(SAMPLE + 10.0, SAMPLE);
    let y = SAMPLE / 2.0;
    let start = Point { x: 0.0, y };
    let end = Point { x: sample.width, y };
    if profile.dirs == Dir::FORWARD {
        let arrow = line.arrow(start, end, Dir::Right, Tone::Paper);
        sample.elements.extend(arrow);
    } else {
        sample.add(line.between(start, end, Tone::Paper));
    }
    sample
}

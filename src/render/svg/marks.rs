//! The lines and marks that are drawn over a board, for its cells and for its legend.

use super::{
    element::{Area, Element, Point},
    palette,
};
use crate::{engine::scene::Mark, grid::Dir, render::Tone};

/// A kind of line along moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// The best route, or the hero's move in a strategy.
    Best,
    /// A move that the rival may make in a strategy.
    Reply,
    /// A route that a method tries.
    Tried,
}

impl Line {
    /// A tried route is the thinner, so that it also shows on top of the best one.
    fn width(self) -> f64 {
        match self {
            Self::Best => 8.0,
            Self::Reply => 2.5,
            Self::Tried => 3.5,
        }
    }

    /// In the shade that shows on a ground. The best line has one shade, which shows on all.
    pub fn colour(self, ground: Tone) -> &'static str {
        match self {
            Self::Best => palette::colour(Tone::Best),
            Self::Reply => palette::colour_on(Tone::Dim, ground),
            Self::Tried => palette::colour_on(Tone::Trail, ground),
        }
    }

    pub fn between(self, from: Point, to: Point, ground: Tone) -> Element {
        let line = Element::line(from, to)
            .set("stroke", self.colour(ground))
            .length("stroke-width", self.width());
        match self {
            Self::Tried => line.set("stroke-dasharray", "8 4"),
            Self::Best | Self::Reply => line,
        }
    }

    /// Rounds the corner where lines meet.
    pub fn joint(self, at: Point, ground: Tone) -> Element {
        Element::circle(at.x, at.y, self.width() / 2.0).set("fill", self.colour(ground))
    }

    /// A line that runs in a direction, and ends in an arrowhead at `tip`.
    pub fn arrow(self, from: Point, tip: Point, dir: Dir, ground: Tone) -> [Element; 2] {
        let half_width = 4.0 + 0.8 * self.width();
        let along_x = dir.col_change() as f64;
        let along_y = dir.row_change() as f64;
        let before_tip = |back: f64, aside: f64| Point {
            x: tip.x - along_x * back + along_y * aside,
            y: tip.y - along_y * back + along_x * aside,
        };
        let length = 1.5 * half_width;
        let corners = [
            tip,
            before_tip(length, half_width),
            before_tip(length, -half_width),
        ];
        let points = corners.map(|corner| format!("{:.1},{:.1}", corner.x, corner.y));
        let head = Element::new("polygon")
            .set("points", points.join(" "))
            .set("fill", self.colour(ground));
        let shaft = self.between(from, before_tip(length - 1.0, 0.0), ground);
        [shaft, head]
    }
}

/// What a picture can say about a cell. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Current,
    Read,
    Waiting,
    Mistake,
    Lost,
}

impl Sign {
    /// `None` for the marks of play, and for a plan, which arrows show.
    pub fn of(mark: Mark) -> Option<Self> {
        match mark {
            Mark::Current => Some(Self::Current),
            Mark::Read => Some(Self::Read),
            Mark::Waiting => Some(Self::Waiting),
            Mark::Mistake(_) => Some(Self::Mistake),
            Mark::Lost => Some(Self::Lost),
            _ => None,
        }
    }

    /// A light line under each dark one keeps it visible on a black cell.
    pub fn draw(self, cell: Area) -> Vec<Element> {
        let ring = |tone, width| cell.rect().rounded(7.0).unfilled().stroke(tone, width);
        let corner = Point {
            x: cell.right() - 9.0,
            y: cell.bottom() - 9.0,
        };
        let badge = Point {
            x: cell.right() - 4.5,
            y: cell.bottom() - 4.5,
        };
        let middle = Point {
            x: cell.left + cell.width / 2.0,
            y: cell.top + cell.height / 2.0,
        };
        match self {
            Self::Current => vec![ring(Tone::Text, 8.0), ring(Tone::Current, 4.5)],
            Self::Read => vec![
                ring(Tone::Paper, 5.0),
                ring(Tone::Accent, 3.0).set("stroke-dasharray", "7 4"),
            ],
            Self::Waiting => vec![
                Element::circle(corner.x, corner.y, 7.5)
                    .fill(Tone::Accent)
                    .stroke(Tone::Paper, 2.5),
            ],
            Self::Mistake => vec![
                ring(Tone::Paper, 7.0),
                ring(Tone::Bad, 4.5),
                Element::circle(badge.x, badge.y, 8.5).fill(Tone::Bad),
                cross(badge, 3.5).stroke(Tone::Paper, 2.5),
            ],
            Self::Lost => vec![cross(middle, 5.0).stroke(Tone::Dim, 1.5)],
        }
    }
}

fn cross(middle: Point, reach: f64) -> Element {
    let left = middle.x - reach;
    let top = middle.y - reach;
    let side = 2.0 * reach;
    Element::path(format!(
        "M{left} {top}l{side} {side}m0 -{side}l-{side} {side}"
    ))
}

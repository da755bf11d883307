//! One cell of a board. It is drawn at the origin, so equal cells have equal elements.

use super::{
    Sprites,
    element::{Area, Element, Point, text_width},
    marks::{Line, Sign},
};
use crate::{
    engine::{
        puzzle::Tiling,
        scene::{CellContents, CellValue, Drawn, Piece, Scene},
    },
    grid::{Dir, Pos},
    render::{
        PieceArt, Tone,
        pieces::{cliff_tone, ground_of},
    },
};

pub const CELL: f64 = 72.0;
const MIDDLE: f64 = CELL / 2.0;
/// Between a card and the edge of its cell.
const CARD_INSET: f64 = 3.0;
/// On a card, a value sits this low, under the figure and its number.
const VALUE_ON_A_CARD: f64 = 46.0;
/// The most width of a number or a value.
const TEXT_ROOM: f64 = 52.0;
/// The same, for a number that shares the top of a card with a figure.
const CORNER_TEXT_ROOM: f64 = 34.0;
/// How far a cliff of each grade reaches into a cell.
const CLIFF_DEPTHS: [f64; 4] = [1.5, 3.0, 5.0, 7.0];
/// For the token, on a cell whose figure stays in view.
const TOKEN_ASIDE: Area = Area {
    left: 6.0,
    top: 6.0,
    width: 16.0,
    height: 16.0,
};
const FIGURE_ALONE: Area = Area {
    left: 18.0,
    top: 19.0,
    width: 36.0,
    height: 34.0,
};
const FIGURE_AND_NUMBER: Area = Area {
    top: 11.0,
    height: 52.0,
    ..FIGURE_ALONE
};
const MARKED: Area = Area {
    left: 4.0,
    top: 4.0,
    width: CELL - 8.0,
    height: CELL - 8.0,
};

/// The part of a move that lies in one cell: from its middle to one side.
#[derive(Clone, Copy, PartialEq)]
struct Arm {
    side: Dir,
    line: Line,
    /// Whether the move enters by this side, and so has its arrowhead here.
    has_head: bool,
}

/// All that decides how a cell looks.
#[derive(Clone, PartialEq)]
pub struct CellPicture {
    contents: CellContents,
    arms: Vec<Arm>,
    tiling: Tiling,
    /// Whether the middle is kept for a value, and the figure moves to a corner.
    has_room_for_value: bool,
}

impl CellPicture {
    pub fn new(scene: &Scene, pos: Pos, has_room_for_value: bool) -> Self {
        let contents = scene.at(pos);
        Self {
            arms: if contents.has_lines() {
                arms(scene, pos)
            } else {
                Vec::new()
            },
            contents,
            tiling: scene.level.kind.profile().tiling,
            has_room_for_value,
        }
    }

    pub(super) fn sign(&self) -> Option<Sign> {
        self.contents.mark.and_then(Sign::of)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        self.arms.iter().map(|arm| arm.line)
    }

    /// From the back to the front.
    pub fn elements(&self, sprites: &mut Sprites) -> Vec<Element> {
        let mut elements = vec![self.ground()];
        elements.extend(self.cliffs());
        elements.extend(self.line_elements());
        if let Some(sign) = self.sign() {
            elements.extend(sign.draw(MARKED));
        }
        elements.extend(self.arrows());
        if self.has_room_for_value {
            elements.extend(self.figure_in_the_corner(sprites));
        } else {
            elements.extend(self.figure_in_the_middle(sprites));
        }
        if let Some(value) = &self.contents.value {
            elements.extend(self.value(value));
        }
        elements
    }

    fn tone(&self) -> Tone {
        ground_of(&self.contents)
    }

    fn ground(&self) -> Element {
        let side = CELL - 2.0 * CARD_INSET;
        let shape = match self.tiling {
            Tiling::Cards => Element::rect(CARD_INSET, CARD_INSET, side, side).rounded(8.0),
            Tiling::Floor | Tiling::Terrain => Element::rect(0.0, 0.0, CELL, CELL),
        };
        let shape = shape.fill(self.tone());
        // Printed in grey, the rival's cells would look like the hero's.
        if self.tone() == Tone::RivalGround {
            return shape
                .stroke(Tone::Rival, 2.0)
                .set("stroke-dasharray", "6 4");
        }
        shape.stroke(Tone::Faint, 1.2)
    }

    /// Each of two neighbours draws its half of the cliff between them.
    fn cliffs(&self) -> Vec<Element> {
        let grades = self.contents.relief.map(|relief| relief.cliffs);
        let mut cliffs = Vec::new();
        for (&side, grade) in Dir::ALL.iter().zip(grades.unwrap_or_default()) {
            let Some(grade) = grade else { continue };
            let depth = CLIFF_DEPTHS[grade];
            // It reaches over the edge, to cover the cell's outline.
            let inset = if side.is_forward() {
                CELL - depth
            } else {
                -1.0
            };
            let depth = depth + 1.0;
            let strip = match side {
                Dir::Right | Dir::Left => Element::rect(inset, 0.0, depth, CELL),
                Dir::Down | Dir::Up => Element::rect(0.0, inset, CELL, depth),
            };
            cliffs.push(strip.fill_on(cliff_tone(grade), self.tone()));
        }
        cliffs
    }

    /// Where lines meet, and where a value is written.
    fn hub(&self) -> Point {
        let is_low = self.has_room_for_value && self.tiling != Tiling::Floor;
        Point {
            x: MIDDLE,
            y: if is_low { VALUE_ON_A_CARD } else { MIDDLE },
        }
    }

    /// Where a line from the hub leaves the cell. It goes a little further, or a seam would show.
    fn edge(&self, side: Dir) -> Point {
        let mut point = self.hub();
        match side {
            Dir::Right => point.x = CELL + 1.0,
            Dir::Down => point.y = CELL + 1.0,
            Dir::Left => point.x = -1.0,
            Dir::Up => point.y = -1.0,
        }
        point
    }

    fn line_elements(&self) -> Vec<Element> {
        let mut elements = Vec::new();
        let hub = self.hub();
        for arm in self.arms.iter().filter(|arm| !arm.has_head) {
            elements.push(arm.line.between(hub, self.edge(arm.side), self.tone()));
            elements.push(arm.line.joint(hub, self.tone()));
        }
        elements
    }

    /// The moves that enter from the left or from above. Each points at what is in the middle.
    fn arrows(&self) -> Vec<Element> {
        let target = self.middle_contents();
        let mut elements = Vec::new();
        for arm in self.arms.iter().filter(|arm| arm.has_head) {
            let mut tip = self.hub();
            if arm.side == Dir::Left {
                tip.x = target.left;
            } else {
                tip.y = target.top;
            }
            let dir = arm.side.opposite();
            elements.extend(arm.line.arrow(self.edge(arm.side), tip, dir, self.tone()));
        }
        elements
    }

    /// The room that the value or the figure takes, or else the corner of the lines.
    fn middle_contents(&self) -> Area {
        if let Some(value) = &self.contents.value {
            return self.plate(value);
        }
        if self.has_room_for_value || self.piece().is_none() {
            Area::around(self.hub(), 10.0, 10.0)
        } else if self.contents.appearance.text.is_empty() {
            FIGURE_ALONE
        } else {
            FIGURE_AND_NUMBER
        }
    }

    /// The token takes the place of a figure only where a number still says what is there.
    fn piece(&self) -> Option<Piece> {
        let appearance = &self.contents.appearance;
        if appearance.text.is_empty() {
            appearance.figure.or(self.contents.token)
        } else {
            self.contents.token.or(appearance.figure)
        }
    }

    fn figure_in_the_middle(&self, sprites: &mut Sprites) -> Vec<Element> {
        let number = &self.contents.appearance.text;
        let mut elements = Vec::new();
        let Some(piece) = self.piece() else {
            return self.number_alone();
        };
        if let Some(token) = self.contents.token.filter(|&token| token != piece) {
            elements.push(sprites.draw(token, self.tone(), TOKEN_ASIDE));
        }
        elements.extend(self.patch(self.middle_contents()));
        if number.is_empty() {
            elements.push(sprites.draw(piece, self.tone(), FIGURE_ALONE));
        } else {
            let figure = Area {
                height: 30.0,
                ..FIGURE_AND_NUMBER
            };
            elements.push(sprites.draw(piece, self.tone(), figure));
            let size = fitting_size(number, 20.0, TEXT_ROOM);
            elements.push(self.number(MIDDLE, 60.0, size).centred());
        }
        elements
    }

    fn number_alone(&self) -> Vec<Element> {
        let number = &self.contents.appearance.text;
        if number.is_empty() {
            return Vec::new();
        }
        let size = fitting_size(number, 24.0, TEXT_ROOM);
        let room = Area::around(self.hub(), bold_width(number, size) + 8.0, size + 2.0);
        let mut elements = Vec::from_iter(self.patch(room));
        elements.push(self.number(MIDDLE, MIDDLE + 0.35 * size, size).centred());
        elements
    }

    fn figure_in_the_corner(&self, sprites: &mut Sprites) -> Vec<Element> {
        let number = &self.contents.appearance.text;
        let mut elements = Vec::new();
        if let Some(piece) = self.piece() {
            let inset = match self.tiling {
                Tiling::Cards => 8.0,
                Tiling::Floor => 3.0,
                Tiling::Terrain => 8.0,
            };
            let corner = Area {
                left: inset,
                top: inset + 1.0,
                width: 21.0,
                height: 19.0,
            };
            elements.push(sprites.draw(piece, self.tone(), corner));
        }
        if !number.is_empty() {
            let size = fitting_size(number, 17.0, CORNER_TEXT_ROOM);
            let width = bold_width(number, size);
            let right = CELL - 9.0;
            elements.extend(self.patch(Area {
                left: right - width,
                top: 11.0,
                width,
                height: 16.0,
            }));
            elements.push(self.number(right, 25.0, size).right_aligned());
        }
        elements
    }

    /// A piece of the ground, which makes lines pass behind what is drawn on it.
    fn patch(&self, area: Area) -> Option<Element> {
        let has_lines = !self.arms.is_empty();
        has_lines.then(|| area.rect().rounded(4.0).fill(self.tone()))
    }

    fn number(&self, x: f64, y: f64, size: f64) -> Element {
        let appearance = &self.contents.appearance;
        Element::text(x, y, size, &appearance.text)
            .bold()
            .fill_on(PieceArt::of(appearance.ground).ink, self.tone())
    }

    /// The font size of a short value.
    fn value_size(&self, value: &CellValue) -> f64 {
        match self.tiling {
            _ if value.is_placeholder => 15.0,
            Tiling::Cards | Tiling::Terrain => 22.0,
            Tiling::Floor => 30.0,
        }
    }

    /// The room that a value takes. An empty one has room for a pencil.
    fn plate(&self, value: &CellValue) -> Area {
        let size = self.value_size(value);
        let height = size + 7.0;
        let width = match value.text.as_str() {
            "" => TEXT_ROOM,
            text => (bold_width(text, size) + 10.0).clamp(height, TEXT_ROOM),
        };
        Area::around(self.hub(), width, height)
    }

    /// On a card or on a line, a value has a plate of its own.
    fn value(&self, value: &CellValue) -> Vec<Element> {
        let hub = self.hub();
        let size = fitting_size(&value.text, self.value_size(value), TEXT_ROOM - 8.0);
        let text = Element::text(hub.x, hub.y + 0.35 * size, size, &value.text).centred();
        let plate = self.plate(value);
        let mut elements = Vec::new();
        if value.is_placeholder {
            elements.extend(self.patch(plate));
            elements.push(text.fill_on(Tone::Dim, self.tone()));
            return elements;
        }

        let is_white = self.tiling != Tiling::Floor || value.text.is_empty();
        let ground = if is_white { Tone::Paper } else { self.tone() };
        let shape = plate.rect().rounded(plate.height / 2.0).fill(ground);
        if let Some(line) = self.lines().min() {
            let outline = shape.set("stroke", line.colour(self.tone()));
            elements.push(outline.length("stroke-width", 2.5));
        } else if is_white {
            elements.push(shape.stroke(Tone::Faint, 1.0));
        }
        elements.push(
            text.set("class", "value")
                .bold()
                .fill_on(Tone::Text, ground),
        );
        elements
    }
}

/// The best lines first, so that a tried route lies on top of them.
fn arms(scene: &Scene, pos: Pos) -> Vec<Arm> {
    let profile = scene.level.kind.profile();
    // Where all moves go forward, the side tells whether a move enters or leaves.
    let has_arrows = profile.dirs == Dir::FORWARD;
    let has_arm = |drawn: Option<Drawn>, side| {
        drawn.is_some_and(|drawn| drawn.lines.has_arm(pos, side, drawn.shown))
    };
    let mut arms = Vec::new();
    for &side in Dir::ALL.iter().filter(|&&side| has_arm(scene.best, side)) {
        let enters = has_arrows && !side.is_forward();
        let behind = scene.size().step(pos, side).filter(|_| enters);
        let is_reply =
            profile.rival.is_some() && !scene.appearance(behind.unwrap_or(pos)).shows_plan;
        arms.push(Arm {
            side,
            line: if is_reply { Line::Reply } else { Line::Best },
            has_head: enters,
        });
    }
    for &side in Dir::ALL.iter().filter(|&&side| has_arm(scene.trail, side)) {
        arms.push(Arm {
            side,
            line: Line::Tried,
            has_head: has_arrows && !side.is_forward(),
        });
    }
    arms
}

/// Capitals are much wider than digits.
fn bold_width(text: &str, size: f64) -> f64 {
    let capitals = text.chars().filter(char::is_ascii_uppercase).count();
    1.05 * text_width(text, size) + 0.25 * size * capitals as f64
}

/// The font size, up to `largest`, at which a text is no wider than `room`.
fn fitting_size(text: &str, largest: f64, room: f64) -> f64 {
    largest.min(room / bold_width(text, 1.0))
}

//! A whole board in few characters. The lines are drawn move by move, so no route is too thin to show.

use super::{Canvas, PieceArt, Tone, Window};
use crate::{
    engine::scene::{Drawn, Scene},
    grid::{Pos, Size},
};

/// Of a longer route, evenly spaced moves still fall on nearly every character that it crosses.
const MOST_MOVES: usize = 20_000;
/// With more cells to a character than this, a sample of them would be noise.
const MOST_CELLS_SAMPLED: usize = 4;
/// A character is about twice as high as it is wide.
const CHARACTERS_ACROSS_A_CELL: usize = 2;
/// A thinner map would not show where a route turns.
const LEAST_THICKNESS: usize = 3;

/// A map of a board.
#[derive(Clone, Copy, Debug)]
pub struct Overview {
    board: Size,
    /// In characters.
    pub size: Size,
}

impl Overview {
    /// As large as fits, keeping the board's shape where that leaves something to see.
    pub fn new(board: Size, width: usize, height: usize) -> Self {
        let room = Size::of(height.max(1), width.max(1));
        let full = Size::of(board.rows, CHARACTERS_ACROSS_A_CELL * board.cols);
        let across = room.cols as f64 / full.cols as f64;
        let down = room.rows as f64 / full.rows as f64;
        let scale = across.min(down).min(1.0);
        let fit = |length: usize, most: usize| {
            let scaled = (length as f64 * scale).round() as usize;
            scaled.max(length.min(LEAST_THICKNESS)).min(most)
        };
        Self {
            board,
            size: Size::of(fit(full.rows, room.rows), fit(full.cols, room.cols)),
        }
    }

    /// The cell in the middle of a character.
    pub fn cell(self, x: usize, y: usize) -> Pos {
        Pos::new(
            (2 * y + 1) * self.board.rows / (2 * self.size.rows),
            (2 * x + 1) * self.board.cols / (2 * self.size.cols),
        )
    }

    /// The character that a cell falls on.
    fn place(self, pos: Pos) -> Pos {
        Pos::new(
            pos.row * self.size.rows / self.board.rows,
            pos.col * self.size.cols / self.board.cols,
        )
    }

    /// With a window, the map shows where that is. Without one, it shows the cells.
    pub fn paint(self, scene: &Scene, window: Option<Window>) -> Canvas {
        let mut canvas = Canvas::new(self.size.cols, self.size.rows);
        let is_coarse = self.board.cells() > MOST_CELLS_SAMPLED * self.size.cells();
        for place in self.size.positions() {
            let (symbol, ground) = if window.is_some_and(|window| self.covers(window, place)) {
                (' ', Tone::Chosen)
            } else if window.is_some() || is_coarse {
                ('·', Tone::Card)
            } else {
                let appearance = scene.appearance(self.cell(place.col, place.row));
                (' ', PieceArt::of(appearance.ground).ground())
            };
            canvas.put(place.col, place.row, symbol, Tone::Faint);
            canvas.set_ground(place.col, place.row, ground);
        }
        if window.is_none() && self.has_room_for_every_cell() {
            self.paint_figures(&mut canvas, scene);
        }
        if let Some(trail) = scene.trail {
            self.paint_lines(&mut canvas, trail, '∘', Tone::Trail);
        }
        if let Some(best) = scene.best {
            self.paint_lines(&mut canvas, best, '■', Tone::Best);
        }
        if let Some(token) = scene.token {
            let place = self.place(token);
            let symbol = PieceArt::of(scene.level.kind.profile().token).glyph;
            canvas.put(place.col, place.row, symbol, Tone::Text);
            canvas.set_ground(place.col, place.row, Tone::Token);
        }
        canvas
    }

    fn has_room_for_every_cell(self) -> bool {
        self.size.rows >= self.board.rows && self.size.cols >= self.board.cols
    }

    /// Without colour, these are all that there is to see of most boards.
    fn paint_figures(self, canvas: &mut Canvas, scene: &Scene) {
        for pos in self.board.positions() {
            if let Some(figure) = scene.appearance(pos).figure.map(PieceArt::of) {
                let place = self.place(pos);
                canvas.put(place.col, place.row, figure.glyph, figure.ink);
            }
        }
    }

    fn covers(self, window: Window, place: Pos) -> bool {
        let first = self.place(window.first);
        let last = self.place(window.cell(window.size.last()));
        (first.row..=last.row).contains(&place.row) && (first.col..=last.col).contains(&place.col)
    }

    fn paint_lines(self, canvas: &mut Canvas, drawn: Drawn, symbol: char, ink: Tone) {
        let segments = &drawn.lines.segments()[..drawn.shown];
        for segment in segments.iter().step_by(segments.len() / MOST_MOVES + 1) {
            let place = self.place(segment.from);
            canvas.put(place.col, place.row, symbol, ink);
        }
    }
}

//! A whole board in few characters. The lines are drawn move by move, so no route is too thin to show.

use super::{Canvas, Tone, Window, glyph};
use crate::{
    engine::Scene,
    grid::{Pos, Size},
};

/// Of a longer route, evenly spaced moves still fall on nearly every character that it crosses.
const MOST_MOVES: usize = 20_000;

#[derive(Clone, Copy, Debug)]
pub struct Overview {
    board: Size,
    /// In characters.
    pub size: Size,
}

impl Overview {
    /// As large as fits, keeping the board's shape where that leaves something to see.
    pub fn new(board: Size, width: usize, height: usize) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let scale = (width as f64 / (2 * board.cols) as f64)
            .min(height as f64 / board.rows as f64)
            .min(1.0);
        let fit = |cells: usize, most: usize| {
            ((cells as f64 * scale).round() as usize)
                .max(cells.min(3))
                .min(most)
                .max(1)
        };
        Self {
            board,
            size: Size::of(fit(board.rows, height), fit(2 * board.cols, width)),
        }
    }

    /// The cell in the middle of a character.
    pub fn cell(self, x: usize, y: usize) -> Pos {
        Pos::new(
            (2 * y + 1) * self.board.rows / (2 * self.size.rows),
            (2 * x + 1) * self.board.cols / (2 * self.size.cols),
        )
    }

    fn place(self, pos: Pos) -> (usize, usize) {
        (
            pos.col * self.size.cols / self.board.cols,
            pos.row * self.size.rows / self.board.rows,
        )
    }

    /// With a window, its place is shown; without one, the cells, unless a sample of them would be noise.
    pub fn paint(self, scene: &Scene, window: Option<Window>) -> Canvas {
        let mut canvas = Canvas::new(self.size.cols, self.size.rows);
        let is_coarse = self.board.cells() > 4 * self.size.cells();
        let corners = window.map(|Window { first, size }| {
            (
                self.place(first),
                self.place(Pos::new(
                    first.row + size.rows - 1,
                    first.col + size.cols - 1,
                )),
            )
        });
        for Pos { row: y, col: x } in self.size.positions() {
            let (symbol, ground) = match corners {
                Some(((left, top), (right, bottom)))
                    if (left..=right).contains(&x) && (top..=bottom).contains(&y) =>
                {
                    (' ', Tone::Chosen)
                }
                _ if window.is_some() || is_coarse => ('·', Tone::Card),
                _ => (
                    ' ',
                    Tone::ground(
                        scene
                            .level
                            .kind
                            .face(&scene.level.board, self.cell(x, y))
                            .ground,
                    ),
                ),
            };
            canvas.edit(x, y, |dot| {
                (dot.symbol, dot.ink, dot.ground) = (symbol, Tone::Faint, ground)
            });
        }
        for (lines, symbol, ink) in [
            (scene.trail, '∘', Tone::Trail),
            (scene.best, '■', Tone::Best),
        ] {
            let moves = lines.map_or(&[][..], |(lines, shown)| {
                &lines.moves()[..shown.min(lines.moves().len())]
            });
            for (x, y) in moves
                .iter()
                .step_by(moves.len() / MOST_MOVES + 1)
                .map(|&(pos, _)| self.place(pos))
            {
                canvas.put(x, y, symbol, ink);
            }
        }
        if let Some((x, y)) = scene.token.map(|pos| self.place(pos)) {
            canvas.put(x, y, glyph(scene.level.kind.profile().token), Tone::Text);
            canvas.edit(x, y, |dot| dot.ground = Tone::Token);
        }
        canvas
    }
}

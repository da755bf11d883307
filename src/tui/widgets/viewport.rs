//! The part of a board that is in view: zoom, scrolling, rulers and the minimap.

use ratatui::layout::Rect;

use super::Column;
use crate::{
    engine::{Kind, Level, Scene, SolvedLevel, Tiling},
    grid::{Dir, Pos, Size},
    render::{self, Overview, Tile, Tone, Window},
    tui::{
        input::{Gesture, Key},
        keys::Keys,
        page::{Page, Target, centred, cut_columns, row, short},
        screen::Screen,
    },
};

/// Rows that a panel may use even beside a low board.
const PANEL_HEIGHT: u16 = 26;

#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    /// The largest tile that shows the whole board, or else the smallest.
    Fit,
    Step(usize),
    Overview,
}

#[derive(Clone)]
pub struct Viewport {
    board: Size,
    ladder: Vec<Tile>,
    zoom: Zoom,
    /// As last drawn.
    step: usize,
    window: Window,
    focus: Pos,
    /// Where the player is looking, until the focus moves.
    look: Option<Pos>,
    arrows_pan: bool,
}

impl Viewport {
    pub fn new(level: &Level) -> Self {
        let (board, ladder) = (level.board.size(), Tile::sizes_for(level));
        let window = Window {
            first: Pos::START,
            size: board,
        };
        Self {
            board,
            ladder,
            zoom: Zoom::Fit,
            step: 0,
            window,
            focus: Pos::START,
            look: None,
            arrows_pan: false,
        }
    }

    /// Follows a board that has been edited.
    pub fn refit(&mut self, level: &Level) {
        (self.board, self.ladder) = (level.board.size(), Tile::sizes_for(level));
        self.window.size = Size::of(
            self.window.size.rows.min(self.board.rows),
            self.window.size.cols.min(self.board.cols),
        );
    }

    /// Takes on the zoom and the panning of another view of the same board.
    pub fn imitate(&mut self, other: &Self) {
        (self.zoom, self.look) = (other.zoom, other.look);
    }

    /// Before a screen's own keys, since panning takes over the arrows.
    pub fn pan_keys<S: Screen>(&self, keys: &mut Keys<S>, view: fn(&mut S) -> &mut Self) {
        if self.arrows_pan {
            keys.arrows("←↑↓→", "look around", move |screen, dir, _| {
                view(screen).pan(dir)
            })
            .footer();
            let stop = move |screen: &mut S, _: &mut _| {
                (view(screen).arrows_pan, view(screen).look) = (false, None)
            };
            keys.bind('f', "stop looking", stop)
                .footer()
                .bind(Key::Esc, "", stop);
        } else if self.is_scrolling() {
            keys.bind('f', "look around", move |screen, _| {
                view(screen).arrows_pan = true
            })
            .briefly("look");
        }
    }

    pub fn zoom_keys<S: Screen>(
        keys: &mut Keys<S>,
        [nearer, further]: [Key; 2],
        view: fn(&mut S) -> &mut Self,
    ) {
        keys.bind(nearer, "zoom in", move |screen, _| view(screen).zoom(1));
        keys.bind(further, "zoom out", move |screen, _| view(screen).zoom(-1));
    }

    fn zoom(&mut self, by: isize) {
        self.zoom = match (self.zoom, self.step.checked_add_signed(by)) {
            (Zoom::Overview, _) if by > 0 => Zoom::Step(0),
            (_, Some(step)) if self.zoom != Zoom::Overview => {
                Zoom::Step(step.min(self.ladder.len() - 1))
            }
            _ if self.is_scrolling() => Zoom::Overview,
            (same, _) => same,
        };
        if let Zoom::Step(step) = self.zoom {
            self.step = step;
        }
    }

    fn pan(&mut self, dir: Dir) {
        let (Window { first, size }, down, right) =
            (self.window, dir.row_change(), dir.col_change());
        let moved = |first: usize, shown: usize, by: isize| {
            (first + shown / 2).saturating_add_signed(by * (shown as isize / 3).max(1))
        };
        let look = Pos::new(
            moved(first.row, size.rows, down),
            moved(first.col, size.cols, right),
        );
        self.look = Some(look);
        self.centre(look);
    }

    /// The wheel and the maps move the view.
    pub fn point(&mut self, gesture: Gesture, target: Target) {
        match (gesture, target) {
            (Gesture::Wheel(dir), _) => self.pan(dir),
            (_, Target::Map(pos)) => {
                self.look = Some(pos);
                self.zoom = if self.zoom == Zoom::Overview {
                    Zoom::Fit
                } else {
                    self.zoom
                };
            }
            _ => {}
        }
    }

    pub fn is_scrolling(&self) -> bool {
        self.window.size != self.board
    }

    /// The columns left of the cells, and the width of a frame. One digit stands in the frame itself.
    fn margins(&self) -> (u16, u16) {
        let (digits, frame) = (
            self.board.rows.ilog10() as u16 + 1,
            u16::from(self.ladder[0].tiling == Tiling::Floor),
        );
        (if digits == frame { 1 } else { digits + 1 }, frame)
    }

    /// Picks the tile and the window for an area, and gives the width and height that they use.
    fn measure(&mut self, area: Rect) -> (u16, u16) {
        let (left, frame) = self.margins();
        let capacity = |tile: Tile| {
            tile.capacity(
                self.board,
                render::Extent {
                    width: area.width.saturating_sub(left + frame).into(),
                    height: area
                        .height
                        .saturating_sub(1 + frame.max(u16::from(tile.height == 2)))
                        .into(),
                },
            )
        };
        self.step = match self.zoom {
            Zoom::Step(step) => step.min(self.ladder.len() - 1),
            Zoom::Fit | Zoom::Overview => self
                .ladder
                .iter()
                .rposition(|&tile| capacity(tile) == self.board && tile.height < area.height.into())
                .unwrap_or(0),
        };
        let tile = self.ladder[self.step];
        self.window.size = capacity(tile);
        let render::Extent { width, height } = tile.span(self.window.size);
        if self.zoom == Zoom::Overview {
            (area.width, area.height)
        } else {
            (short(width) + left + frame, short(height) + 1 + frame)
        }
    }

    /// Places the board and a panel of at least `least` columns side by side, in the middle of an area.
    pub fn split(&mut self, area: Rect, least: u16) -> (Rect, Rect) {
        let most = least.max(42);
        let (room, _) = cut_columns(
            area,
            area.width
                .saturating_sub(least.max(area.width / 4).min(most) + 1),
        );
        let (width, height) = self.measure(room);
        let spare = area.width.saturating_sub(width + least + 1);
        let (gap, margin) = (1 + (spare / 3).min(3), spare.div_ceil(3).min(2));
        let panel = area.width.saturating_sub(width + gap + margin).min(most);
        let (board, rest) = cut_columns(centred(area, width + gap + panel, area.height), width);
        let panel = centred(cut_columns(rest, gap).1, panel, height.max(PANEL_HEIGHT));
        (
            board,
            Rect {
                y: panel.y + 1,
                height: panel.height.saturating_sub(1),
                ..panel
            },
        )
    }

    fn centre(&mut self, on: Pos) {
        let (board, size) = (self.board, self.window.size);
        self.window.first = Pos::new(
            on.row
                .saturating_sub(size.rows / 2)
                .min(board.rows - size.rows),
            on.col
                .saturating_sub(size.cols / 2)
                .min(board.cols - size.cols),
        );
    }

    /// Scrolls by half a window when the focus nears an edge, so that most steps redraw little.
    fn follow(&mut self, focus: Pos) {
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.look = None;
        }
        let Window { first, size } = self.window;
        let middle = |at: usize, first: usize, shown: usize| {
            let edge = (shown / 5).min(3);
            if (first + edge..first + shown - edge).contains(&at) {
                first + shown / 2
            } else {
                at
            }
        };
        self.centre(self.look.unwrap_or(Pos::new(
            middle(focus.row, first.row, size.rows),
            middle(focus.col, first.col, size.cols),
        )));
    }

    pub fn draw(&mut self, page: &mut Page, area: Rect, scene: &Scene, focus: Pos) {
        let (width, height) = self.measure(area);
        if self.zoom == Zoom::Overview {
            return map(page, area, scene, None);
        }
        self.follow(focus);
        let ((left, frame), tile, window) = (self.margins(), self.ladder[self.step], self.window);
        let outer = centred(area, width, height);
        if frame > 0 {
            page.frame(cut_columns(outer, left - 1).1, Tone::Faint);
        }
        let cells = Rect::new(
            outer.x + left,
            outer.y + 1,
            width - left - frame,
            height - 1 - frame,
        )
        .intersection(area);
        // A flat card's value lies in the row below it.
        let painted = Rect {
            height: cells.height + u16::from(scene.values.is_some()) * (1 - frame),
            ..cells
        };
        page.canvas(painted, &render::paint(scene, window, tile, page.art()));
        self.rulers(page, outer, cells);
        page.hit_with(cells, move |x, y| {
            Target::Cell(Pos::new(
                window.first.row + y / tile.height,
                window.first.col + x / tile.width,
            ))
        });
    }

    /// The coach and the demos name cells by row and column.
    fn rulers(&self, page: &mut Page, outer: Rect, cells: Rect) {
        let (tile, Window { first, size }, (left, _)) =
            (self.ladder[self.step], self.window, self.margins());
        let (render::Extent { width, height }, digits) =
            (tile.inner(), (first.col + size.cols).ilog10() as usize + 1);
        let every = [1, 2, 5, 10]
            .into_iter()
            .find(|every| every * tile.width > digits)
            .unwrap_or(10);
        for col in (0..size.cols).filter(|col| (first.col + col + 1) % every == 0) {
            let number = (first.col + col + 1).to_string();
            let area = cut_columns(
                Rect {
                    y: outer.y,
                    ..cells
                },
                short(col * tile.width + width.saturating_sub(number.len()) / 2),
            )
            .1;
            if usize::from(area.width) >= number.len() {
                page.write(area, &number, Tone::Faint);
            }
        }
        for index in 0..size.rows {
            let area = row(
                Rect {
                    x: outer.x,
                    width: (left - 1).max(1),
                    ..cells
                },
                short(index * tile.height + (height - 1) / 2 + usize::from(tile.is_lowered())),
            );
            page.write_right(area, &(first.row + index + 1).to_string(), Tone::Faint);
        }
    }

    /// The whole board in what is left of a panel, if it is larger than the view.
    pub fn minimap(&self, column: &mut Column, scene: &Scene) {
        if self.is_scrolling() && self.zoom != Zoom::Overview && column.area.height > 3 {
            let height = short(
                Overview::new(
                    self.board,
                    column.area.width.into(),
                    (column.area.height - 2).min(12).into(),
                )
                .size
                .rows,
            );
            column
                .gap()
                .line(&format!("At {} of {}", self.focus, self.board), Tone::Dim);
            let area = column.take(height);
            map(column.page, area, scene, Some(self.window));
        }
    }
}

fn map(page: &mut Page, area: Rect, scene: &Scene, window: Option<Window>) {
    let overview = Overview::new(scene.size(), area.width.into(), area.height.into());
    let (width, height) = (short(overview.size.cols), short(overview.size.rows));
    let area = if window.is_some() {
        cut_columns(area, width).0
    } else {
        centred(area, width, height)
    };
    page.canvas(area, &overview.paint(scene, window));
    page.hit_with(area, move |x, y| Target::Map(overview.cell(x, y)));
}

/// A board to look at and not to play, as large as fits.
pub fn preview(page: &mut Page, area: Rect, scene: &Scene) {
    let fits = |tile: &Tile| {
        tile.span(scene.size()).width <= area.width.into()
            && tile.span(scene.size()).height <= area.height.into()
    };
    match Tile::sizes_for(scene.level).into_iter().rfind(fits) {
        Some(tile) => {
            let render::Extent { width, height } = tile.span(scene.size());
            let canvas = render::paint(
                scene,
                Window {
                    first: Pos::START,
                    size: scene.size(),
                },
                tile,
                page.art(),
            );
            page.canvas(centred(area, short(width), short(height)), &canvas);
        }
        None => map(page, area, scene, None),
    }
}

/// A puzzle's small board with its solution.
pub fn sample(page: &mut Page, area: Rect, kind: Kind) {
    let solved = SolvedLevel::new(Level::preview(kind));
    preview(
        page,
        area,
        &Scene::opening(&solved.level).with_best(solved.solution()),
    );
}

//! The part of a board that is in view: zoom, scrolling and the minimap.

use std::sync::{Arc, Weak};

use ratatui::layout::{
    Constraint::{Fill, Length},
    Flex, Layout, Rect,
};

use super::{
    Column, Page,
    board::{BoardLayout, BoardWidget},
    pictures::map,
    short,
};
use crate::{
    engine::{
        puzzle::{Level, Tiling},
        scene::Scene,
    },
    grid::{Board, Dir, Pos, Size},
    render::{Overview, Tile, Tone, Window},
    tui::input::{Command, Gesture, Offer, Target},
};

/// Rows that a panel may use even beside a low board.
const PANEL_HEIGHT: u16 = 30;
const WIDEST_PANEL: u16 = 44;
/// The least columns between a board and its panel, and between the panel and the window's edge.
const GAP: u16 = 2;
const MARGIN: u16 = 1;
/// The height to which a floor's cells may grow in any window.
const LARGE_FLOOR_TILE: usize = 5;
const HIGHEST_MINIMAP: u16 = 12;
/// The view scrolls when the focus comes within this many cells of an edge, or a fifth of the view.
const SCROLL_MARGIN: usize = 3;

/// How large the cells are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    /// The largest tile that shows the whole board, or else the smallest.
    Fit,
    /// By its index among the tiles.
    Tile(usize),
    /// A map of the whole board.
    Overview,
}

/// A view of one board. What fits is known only while drawing, so drawing changes it.
#[derive(Clone)]
pub struct Viewport {
    /// The cells that `board` and `tiles` were worked out for. Editing a cell breaks this link.
    cells: Weak<Board>,
    board: Size,
    tiles: Vec<Tile>,
    zoom: Zoom,
    /// Whether the arrows move the view, and not the token.
    is_panning: bool,
    /// Where the player is looking, until the focus moves.
    looking_at: Option<Pos>,
    // As last drawn.
    tile_index: usize,
    window: Window,
    focus: Pos,
}

/// A small map of a whole board, for a panel.
#[derive(Clone, Copy)]
pub struct Minimap<'a> {
    view: &'a Viewport,
    scene: &'a Scene<'a>,
}

impl Viewport {
    pub fn new(level: &Level) -> Self {
        let board = level.board.size();
        Self {
            cells: Arc::downgrade(&level.board),
            board,
            tiles: Tile::sizes_for(level),
            zoom: Zoom::Fit,
            is_panning: false,
            looking_at: None,
            tile_index: 0,
            window: Window::whole(board),
            focus: Pos::START,
        }
    }

    /// Follows a board that has been edited, or replaced by another.
    pub fn show(&mut self, level: &Level) {
        let cells = Arc::downgrade(&level.board);
        if self.cells.ptr_eq(&cells) {
            return;
        }
        let was_scrolling = self.is_scrolling();
        self.cells = cells;
        self.board = level.board.size();
        self.tiles = Tile::sizes_for(level);
        let Size { rows, cols } = self.window.size;
        self.window.size = if was_scrolling {
            Size::of(rows.min(self.board.rows), cols.min(self.board.cols))
        } else {
            self.board
        };
    }

    /// Goes on where another view has left off, if that is of the same board.
    pub fn carry_on_from(&mut self, other: &Self) {
        if self.cells.ptr_eq(&other.cells) {
            self.clone_from(other);
        }
    }

    /// Takes on the zoom and the panning of another view of the same board.
    pub fn imitate(&mut self, other: &Self) {
        self.zoom = other.zoom;
        self.looking_at = other.looking_at;
    }

    pub fn is_scrolling(&self) -> bool {
        self.window.size != self.board
    }

    /// These go before a screen's own offers, since panning takes over the arrows.
    pub fn pan_offers(&self) -> Vec<Offer> {
        if self.is_panning {
            vec![
                Offer::arrows("look around").in_footer(),
                Offer::new(Command::LookAround, "stop looking").in_footer(),
                Offer::hidden([Command::Dismiss]),
            ]
        } else if self.is_scrolling() {
            vec![Offer::new(Command::LookAround, "look around").in_footer_as("look")]
        } else {
            Vec::new()
        }
    }

    pub fn zoom_offers() -> [Offer; 2] {
        [
            Offer::new(Command::ZoomIn, "zoom in"),
            Offer::new(Command::ZoomOut, "zoom out"),
        ]
    }

    /// Carries out a command if it is about the view, and tells whether it was.
    pub fn run(&mut self, command: Command) -> bool {
        match command {
            Command::Move(dir) if self.is_panning => self.pan(dir),
            Command::LookAround | Command::Dismiss if self.is_panning => {
                self.is_panning = false;
                self.looking_at = None;
            }
            Command::LookAround => self.is_panning = true,
            Command::ZoomIn => self.zoom_in(),
            Command::ZoomOut => self.zoom_out(),
            _ => return false,
        }
        true
    }

    /// The wheel and the maps move the view.
    pub fn point(&mut self, gesture: Gesture, target: Target) {
        match (gesture, target) {
            (Gesture::Wheel(dir), _) => self.pan(dir),
            (_, Target::Map(pos)) => {
                self.looking_at = Some(pos);
                if self.zoom == Zoom::Overview {
                    self.zoom = Zoom::Fit;
                }
            }
            _ => {}
        }
    }

    fn zoom_in(&mut self) {
        match self.zoom {
            Zoom::Overview => self.zoom_to(0),
            _ => self.zoom_to(self.tile_index + 1),
        }
    }

    fn zoom_out(&mut self) {
        let index = self.tile_index;
        if self.zoom != Zoom::Overview && index > 0 {
            self.zoom_to(index - 1);
        } else if self.is_scrolling() {
            self.zoom = Zoom::Overview;
        }
    }

    fn zoom_to(&mut self, index: usize) {
        let index = index.min(self.tiles.len() - 1);
        self.zoom = Zoom::Tile(index);
        self.tile_index = index;
    }

    /// Moves the view by a third of itself.
    fn pan(&mut self, dir: Dir) {
        let Window { first, size } = self.window;
        let moved = |first: usize, shown: usize, sign: isize| {
            let distance = (shown as isize / 3).max(1);
            (first + shown / 2).saturating_add_signed(sign * distance)
        };
        let middle = Pos::new(
            moved(first.row, size.rows, dir.row_change()),
            moved(first.col, size.cols, dir.col_change()),
        );
        self.looking_at = Some(middle);
        self.centre_on(middle);
    }

    fn centre_on(&mut self, middle: Pos) {
        let size = self.window.size;
        let first = Pos::new(
            middle
                .row
                .saturating_sub(size.rows / 2)
                .min(self.board.rows - size.rows),
            middle
                .col
                .saturating_sub(size.cols / 2)
                .min(self.board.cols - size.cols),
        );
        self.window = Window { first, size };
    }

    /// Scrolls by half a window when the focus nears an edge, so that most steps redraw little.
    fn follow(&mut self, focus: Pos) {
        if self.focus != focus {
            self.focus = focus;
            self.looking_at = None;
        }
        let Window { first, size } = self.window;
        let middle = |at: usize, first: usize, shown: usize| {
            let margin = (shown / 5).min(SCROLL_MARGIN);
            let is_well_inside = (first + margin..first + shown - margin).contains(&at);
            if is_well_inside {
                first + shown / 2
            } else {
                at
            }
        };
        let following = Pos::new(
            middle(focus.row, first.row, size.rows),
            middle(focus.col, first.col, size.cols),
        );
        self.centre_on(self.looking_at.unwrap_or(following));
    }

    /// Picks the tile for an area, and sizes the window to it.
    fn lay_out(&mut self, area: Rect) -> BoardLayout {
        // A few giant cells would not look like a maze.
        let highest_floor = usize::from(area.height / 4).max(LARGE_FLOOR_TILE);
        let shows_all = |&tile: &Tile| {
            BoardLayout::new(self.board, tile)
                .flattened_into(area)
                .capacity(area)
                == self.board
                && tile.height < area.height.into()
                && (tile.tiling == Tiling::Cards || tile.height <= highest_floor)
        };
        let index = match self.zoom {
            Zoom::Tile(index) => index.min(self.tiles.len() - 1),
            Zoom::Fit | Zoom::Overview => self.tiles.iter().rposition(shows_all).unwrap_or(0),
        };
        let layout = BoardLayout::new(self.board, self.tiles[index]);
        let layout = layout.squeezed_into(area).flattened_into(area);
        self.tile_index = index;
        self.window.size = layout.capacity(area);
        layout
    }

    /// The tile that was last laid out.
    pub fn tile(&self) -> Tile {
        self.tiles[self.tile_index.min(self.tiles.len() - 1)]
    }

    /// Whether the board would have drawings in the larger of two areas, and only there.
    pub fn gains_figures(&self, smaller: Rect, larger: Rect, least_panel: u16) -> bool {
        let has_figures = |area| {
            let mut trial = self.clone();
            trial.split(area, least_panel);
            trial.tile().has_room_for_figures()
        };
        !has_figures(smaller) && has_figures(larger)
    }

    /// Places the board and a panel of at least `least` columns side by side, in the middle of an area.
    pub fn split(&mut self, area: Rect, least: u16) -> (Rect, Rect) {
        let most = least.max(WIDEST_PANEL);
        let reserved = (area.width / 4).clamp(least, most) + GAP + MARGIN;
        let [room, _] = Layout::horizontal([Fill(1), Length(reserved)]).areas(area);
        let layout = self.lay_out(room);
        let used = match self.zoom {
            Zoom::Overview => room,
            _ => layout.outline(room, self.window.size),
        };

        // Spare columns widen the gap and the margins a little, and then the panel.
        let spare = area.width.saturating_sub(used.width + GAP + least + MARGIN);
        let gap = GAP + (spare / 6).min(4);
        let margins = MARGIN + spare.div_ceil(4).min(3);
        let panel_width = area
            .width
            .saturating_sub(used.width + gap + margins)
            .min(most);
        let [area, _] = Layout::horizontal([Fill(1), Length(MARGIN)]).areas(area);
        let [board, panel] = Layout::horizontal([used.width, panel_width])
            .spacing(gap)
            .flex(Flex::Center)
            .areas(area);
        let panel = panel.centered_vertically(Length(used.height.max(PANEL_HEIGHT)));
        // The panel starts beside the first cells, under the row of column numbers.
        let [_, panel] = Layout::vertical([Length(1), Fill(1)]).areas(panel);
        (board, panel)
    }

    /// `focus` is the cell to keep in view.
    pub fn draw(&mut self, page: &mut Page, area: Rect, scene: &Scene, focus: Pos) {
        let layout = self.lay_out(area);
        if self.zoom == Zoom::Overview {
            return map(page, area, scene, None);
        }
        self.follow(focus);
        let window = self.window;
        let board = BoardWidget {
            scene,
            window,
            layout,
            theme: page.theme,
            art: page.art(),
        };
        page.render(board, area);
        let tile = layout.tile;
        page.targets(layout.cells(area, window.size), move |x, y| {
            Target::Cell(window.cell(Pos::new(y / tile.height, x / tile.width)))
        });
    }

    pub fn minimap<'a>(&'a self, scene: &'a Scene) -> Minimap<'a> {
        Minimap { view: self, scene }
    }
}

impl Minimap<'_> {
    /// It takes what is left of a panel, if the board is larger than its view.
    pub fn draw(self, column: &mut Column) {
        let view = self.view;
        if !view.is_scrolling() || view.zoom == Zoom::Overview || column.area.height <= 3 {
            return;
        }
        column.gap();
        column.line(&format!("At {} of {}", view.focus, view.board), Tone::Dim);
        let most_rows = column.area.height.min(HIGHEST_MINIMAP);
        let overview = Overview::new(view.board, column.area.width.into(), most_rows.into());
        let area = column.take(short(overview.size.rows));
        map(column.page, area, self.scene, Some(view.window));
    }
}

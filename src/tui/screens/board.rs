//! The one screen with a board: a heading, the board and a panel beside it. It zooms, scrolls, moves the
//! cursor and runs the clock. What is done on the board is an [`Activity`].

use std::time::Duration;

use ratatui::{layout::Rect, widgets::Clear};

use super::Screen;
use crate::{
    engine::{
        puzzle::Level,
        scene::{Mark, Scene},
    },
    format::words::clock,
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        context::{Context, Topic},
        input::{Command, Gesture, Offer, Target, offer},
        widgets::{Column, Minimap, Page, Viewport},
    },
};

/// With fewer rows, the panel has none to spare for the heading.
const ROWS_FOR_HEADING_IN_PANEL: u16 = 24;

/// Something to do on a board, with its own keys and its own panel. The methods after `draw_panel` are
/// optional, and those that [`Screen`] has too mean the same here.
pub trait Activity: Send {
    fn level(&self) -> &Level;

    fn title(&self) -> String;

    /// These win over the keys that zoom.
    fn offers(&self) -> Vec<Offer>;

    /// It hears of a move of the cursor too, after the cursor has moved.
    fn run(&mut self, command: Command, cx: &mut Context);

    /// Takes the rows that it needs above the board and the panel.
    fn draw_heading(&self, top: &mut Column);

    fn scene(&self, cx: &Context) -> Scene<'_>;

    fn draw_panel(&self, panel: &mut Column, minimap: Minimap, cx: &Context);

    fn shape(&self) -> Shape {
        Shape::GAME
    }

    /// The cell that the arrows and the mouse choose, if they choose one.
    fn cursor(&mut self) -> Option<&mut Pos> {
        None
    }

    /// The cell to keep in view, if that is neither the cursor nor the token.
    fn focus(&self) -> Option<Pos> {
        None
    }

    /// The time spent on the board, while its clock runs.
    fn clock(&mut self) -> Option<&mut Duration> {
        None
    }

    /// Hears a press or a drag of the mouse, before the cursor follows it.
    fn click(&mut self, _gesture: Gesture, _target: Target, _cx: &mut Context) {}

    /// Tells whether it has a use for the wheel. If not, the wheel scrolls the board.
    fn turn_wheel(&mut self, _dir: Dir, _target: Target, _cx: &mut Context) -> bool {
        false
    }

    fn corner(&self, _cx: &Context) -> String {
        String::new()
    }

    fn about(&self) -> &str {
        self.level().kind.profile().rules
    }

    fn caption(&self, _cx: &Context) -> String {
        String::new()
    }

    fn answer(&mut self, _topic: Topic, _text: &str, _cx: &mut Context) {}

    fn skip_animation(&mut self, _cx: &mut Context) {}

    fn tick(&mut self, _cx: &mut Context) -> Option<Duration> {
        None
    }

    fn is_timed(&self) -> bool {
        false
    }

    fn unsaved_level(&self) -> Option<Level> {
        None
    }
}

/// How a board screen uses the window.
pub struct Shape {
    /// The part of the window that it draws in.
    pub area: fn(Rect) -> Rect,
    pub least_panel_width: u16,
}

impl Shape {
    pub const GAME: Self = Self {
        area: |window| window,
        least_panel_width: 24,
    };
}

/// An activity, and the view of its board.
pub struct BoardScreen {
    activity: Box<dyn Activity>,
    view: Viewport,
    /// What the activity's clock showed at the last tick, if it runs.
    time: Option<Duration>,
}

impl BoardScreen {
    pub fn new(activity: impl Activity + 'static) -> Self {
        Self {
            view: Viewport::new(activity.level()),
            activity: Box::new(activity),
            time: None,
        }
    }

    /// Puts the cursor, if there is one, where `place` says.
    fn move_cursor(&mut self, place: impl FnOnce(Pos) -> Pos) {
        if let Some(cursor) = self.activity.cursor() {
            *cursor = place(*cursor);
        }
    }

    fn keep_cursor_on_board(&mut self) {
        let last = self.activity.level().board.last();
        self.move_cursor(|cursor| Pos::new(cursor.row.min(last.row), cursor.col.min(last.col)));
    }

    /// Tells how soon the clock in the corner must be drawn again.
    fn run_clock(&mut self, cx: &Context) -> Option<Duration> {
        self.time = None;
        let time = self.activity.clock()?;
        *time = time.saturating_add(cx.passed);
        self.time = Some(*time);
        let past_the_second = Duration::from_nanos(time.subsec_nanos().into());
        cx.settings
            .clock
            .then(|| Duration::from_secs(1) - past_the_second)
    }

    /// Draws the board, and the panel if it has an area.
    fn draw_parts(&mut self, page: &mut Page, board: Rect, panel: Option<Rect>, cx: &Context) {
        let cursor = self.activity.cursor().copied();
        let mut scene = self.activity.scene(cx);
        if let Some(cursor) = cursor {
            scene.marks.insert(cursor, Mark::Current);
        }
        let focus = cursor.or(self.activity.focus());
        let focus = focus.or(scene.chosen()).or(scene.token);
        self.view
            .draw(page, board, &scene, focus.unwrap_or(Pos::START));
        if let Some(panel) = panel {
            // The minimap shows the cursor as the token.
            scene.token = cursor.or(scene.token);
            let minimap = self.view.minimap(&scene);
            let needs_key = !cx.progress.has_finished_first_chapter(scene.level.kind);
            page.keyed_tile = needs_key.then(|| self.view.tile());
            self.activity
                .draw_panel(&mut Column::new(page, panel), minimap, cx);
        }
    }
}

impl Screen for BoardScreen {
    fn title(&self) -> String {
        self.activity.title()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = self.view.pan_offers();
        offers.extend(self.activity.offers());
        // Where the usual keys for zooming type a sign, the page keys zoom.
        if offer::command_for(Command::ZoomOut.key(), &offers).is_some() {
            offers.push(Offer::new(Command::PageUp, "zoom in"));
            offers.push(Offer::new(Command::PageDown, "zoom out"));
        } else {
            offers.extend(Viewport::zoom_offers());
            offers.push(Offer::hidden([Command::PageUp, Command::PageDown]));
        }
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let command = match command {
            Command::PageUp => Command::ZoomIn,
            Command::PageDown => Command::ZoomOut,
            other => other,
        };
        if self.view.run(command) {
            return;
        }
        if let Command::Move(dir) = command {
            let size = self.activity.level().board.size();
            self.move_cursor(|cursor| size.step(cursor, dir).unwrap_or(cursor));
        }
        self.activity.run(command, cx);
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let shape = self.activity.shape();
        let area = (shape.area)(area);
        let least_panel = shape.least_panel_width;
        let mut top = Column::new(page, area);
        self.activity.draw_heading(&mut top);
        let below = top.area;
        let heading_can_move = area.height >= ROWS_FOR_HEADING_IN_PANEL && below.y == area.y + 1;
        if !heading_can_move || !self.view.gains_figures(below, area, least_panel) {
            let (board, panel) = self.view.split(below, least_panel);
            return self.draw_parts(page, board, Some(panel), cx);
        }

        // The board needs the heading's row for its drawings.
        page.render(Clear, area);
        page.fill(area, Tone::Paper);
        let (board, panel) = self.view.split(area, least_panel);
        let mut panel = Column::new(page, panel);
        panel.wraps_lines = true;
        self.activity.draw_heading(&mut panel);
        panel.gap();
        let panel = panel.area;
        self.draw_parts(page, board, Some(panel), cx);
    }

    fn draw_board(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        self.draw_parts(page, area, None, cx);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Wheel(dir), _) if self.activity.turn_wheel(dir, target, cx) => {}
            (Gesture::Wheel(_), _) | (_, Target::Map(_)) => self.view.point(gesture, target),
            (_, Target::Cell(pos)) => {
                // The click is on the last frame, and the board may have shrunk since.
                if self.activity.level().board.size().contains(pos) {
                    self.activity.click(gesture, target, cx);
                    self.move_cursor(|_| pos);
                }
            }
            _ => self.activity.click(gesture, target, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let clock_wake = self.run_clock(cx);
        let activity_wake = self.activity.tick(cx);
        // The activity may have edited its board, or gone on to another.
        self.view.show(self.activity.level());
        self.keep_cursor_on_board();
        clock_wake.into_iter().chain(activity_wake).min()
    }

    fn corner(&self, cx: &Context) -> String {
        let corner = self.activity.corner(cx);
        match self.time.filter(|_| cx.settings.clock) {
            Some(time) if corner.is_empty() => clock(time.as_millis() as u64),
            Some(time) => format!("{}  {corner}", clock(time.as_millis() as u64)),
            None => corner,
        }
    }

    fn viewport(&mut self) -> Option<&mut Viewport> {
        Some(&mut self.view)
    }

    fn about(&self) -> &str {
        self.activity.about()
    }

    fn caption(&self, cx: &Context) -> String {
        self.activity.caption(cx)
    }

    fn answer(&mut self, topic: Topic, text: &str, cx: &mut Context) {
        self.activity.answer(topic, text, cx);
    }

    fn skip_animation(&mut self, cx: &mut Context) {
        self.activity.skip_animation(cx);
    }

    fn is_timed(&self) -> bool {
        self.activity.is_timed()
    }

    fn unsaved_level(&self) -> Option<Level> {
        self.activity.unsaved_level()
    }
}

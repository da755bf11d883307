//! A file or a folder for each screen, and what the app asks of one.

pub mod advice;
pub mod board;
pub mod cards;
pub mod chooser;
pub mod daily;
pub mod demo;
pub mod demo_list;
pub mod editor;
pub mod game;
pub mod learn;
pub mod levels;
mod list;
pub mod menu;
pub mod new_board;
pub mod settings;
pub mod stats;
pub mod storm;
pub mod storm_result;
mod terms;
pub mod twist;

use std::time::Duration;

use ratatui::layout::Rect;

use super::{
    context::{Context, Topic},
    input::{Command, Gesture, Offer, Target},
    widgets::{Page, Viewport},
};
use crate::engine::puzzle::Level;

/// Every screen can be drawn in so many columns.
pub const LEAST_WIDTH: u16 = 56;

/// A layer of the app's stack. Only the top one is drawn and hears input.
pub trait Screen: Send {
    /// What the top row says on the left.
    fn title(&self) -> String;

    /// The commands that work now. Where two have one key, the earlier wins.
    fn offers(&self) -> Vec<Offer>;

    /// Carries out a command that it offers.
    fn run(&mut self, command: Command, cx: &mut Context);

    /// Drawing may change how the screen is scrolled and fitted to the window, and nothing else.
    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context);

    /// Draws just the board, while help or the command list stands beside it. A screen without one
    /// stays in view if there is room for it.
    fn draw_board(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        if area.width >= LEAST_WIDTH {
            self.draw(page, area, cx);
        }
    }

    /// What the top row says on the right.
    fn corner(&self, _cx: &Context) -> String {
        String::new()
    }

    /// The text of the help, above the keys.
    fn about(&self) -> &str {
        ""
    }

    /// What the row above the footer says when there is no message.
    fn caption(&self, _cx: &Context) -> String {
        String::new()
    }

    /// The view of its board, which the screen that takes its place carries on with.
    fn viewport(&mut self) -> Option<&mut Viewport> {
        None
    }

    /// Hears the mouse.
    fn point(&mut self, _gesture: Gesture, _target: Target, _cx: &mut Context) {}

    /// Hears the text of a prompt that it opened, or the yes to its question, which has no text.
    fn answer(&mut self, _topic: Topic, _text: &str, _cx: &mut Context) {}

    /// Finishes whatever is moving, because a key or a click has come.
    fn skip_animation(&mut self, _cx: &mut Context) {}

    /// Runs before and after every input, and tells how soon it must run again.
    fn tick(&mut self, _cx: &mut Context) -> Option<Duration> {
        None
    }

    /// Whether its clock would stop, unfairly, if a pasted board opened above it.
    fn is_timed(&self) -> bool {
        false
    }

    /// The work that closing it would lose. A forced exit rescues it.
    fn unsaved_level(&self) -> Option<Level> {
        None
    }
}

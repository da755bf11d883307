use std::{any::Any, time::Duration};

use ratatui::layout::Rect;

use super::{
    context::Context,
    input::Gesture,
    keys::Binding,
    page::{Page, Target},
};
use crate::engine::Level;

/// A layer of the app's stack. Only the top one is drawn and hears input.
pub trait Screen: Any + Send {
    /// What the top row says on the left and on the right.
    fn heading(&self, cx: &Context) -> [String; 2];
    fn keys(&self, cx: &Context) -> Vec<Binding>;
    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context);

    /// Draws just the board, while help or a list of commands stands beside it.
    fn draw_board(&mut self, _: &mut Page, _: Rect, _: &Context) {}

    /// The text under `?`.
    fn about(&self) -> &str {
        ""
    }

    /// What the row above the footer says when there is no message.
    fn caption(&self, _: &Context) -> &str {
        ""
    }

    /// Finishes whatever is moving, because a key or a click has come.
    fn hurry(&mut self, _: &mut Context) {}

    fn point(&mut self, _: Gesture, _: Target, _: &mut Context) {}

    /// Runs before and after every input, and tells how soon it must run again.
    fn tick(&mut self, _: &mut Context) -> Option<Duration> {
        None
    }

    /// Work that would be lost if the screen closed.
    fn unsaved(&self) -> Option<&Level> {
        None
    }
}

/// Something to do later to the top screen.
pub type Action = Box<dyn FnOnce(&mut dyn Screen, &mut Context) + Send>;

/// Does nothing if another kind of screen is on top by then.
pub fn on<S: Screen>(act: impl FnOnce(&mut S, &mut Context) + Send + 'static) -> Action {
    Box::new(|screen, cx| {
        (screen as &mut dyn Any)
            .downcast_mut()
            .map_or((), |screen| act(screen, cx))
    })
}

pub fn anywhere(act: impl FnOnce(&mut Context) + Send + 'static) -> Action {
    Box::new(|_, cx| act(cx))
}

//! Pieces that several screens use.

mod animation;
mod answer_form;
mod board;
mod chart;
mod choice;
mod column;
mod legend;
mod mark_input;
mod overlay;
mod page;
mod palette;
mod preview;
mod stars;
mod text;
pub mod theme;
mod viewport;

pub use animation::Animation;
pub use answer_form::AnswerForm;
pub use chart::{Plot, bar};
pub use choice::{next_choice, wrapped_index};
pub use column::{Column, Field};
pub use legend::draw_legend;
pub use mark_input::MarkInput;
pub use overlay::Overlay;
pub use page::{ItemRow, Page, Pen};
pub use preview::{glimpse, preview, sample};
pub use stars::draw_stars;
pub use text::{key_names, wrap};
pub use theme::Theme;
pub use viewport::{Minimap, Viewport};

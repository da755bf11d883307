//! What screens draw with. The board is the one widget of our own; the rest are ratatui's, in the
//! theme's colours.

mod animation;
mod answer_form;
mod board;
mod column;
mod legend;
mod list;
mod mark_input;
mod overlay;
mod page;
mod palette;
mod pictures;
mod text;
pub mod theme;
mod viewport;

pub use animation::Animation;
pub use answer_form::AnswerForm;
pub use column::{Column, Field};
pub use legend::draw_legend;
pub use list::{ListRow, draw_list, next_choice, wrapped_index};
pub use mark_input::MarkInput;
pub use overlay::Overlay;
pub use page::{NO_BREAK_SPACE, Page, Pen, equal_columns};
pub use pictures::{draw_stars, glimpse, preview, sample};
pub use text::{key_names, short, text_height, width, wrapped};
pub use theme::Theme;
pub use viewport::{Minimap, Viewport};

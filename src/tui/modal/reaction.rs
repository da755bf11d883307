use crate::tui::{command::Command, request::Topic};

/// What becomes of an input that a modal has heard.
pub enum Reaction {
    Stay,
    /// The modal closes, and this command runs.
    Run(Option<Command>),
    /// The modal closes with the text of a prompt, or with a yes.
    Answer(Topic, String),
}

impl Reaction {
    pub const CLOSE: Self = Self::Run(None);
}

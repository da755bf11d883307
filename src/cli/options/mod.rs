//! The arguments that several commands share.

mod board;
mod new_board;
mod output_format;
mod picture;
mod source;
mod values;

pub use board::{BoardArgs, Boards};
pub use new_board::{NewBoardArgs, TermsArgs};
pub use output_format::Format;
pub use picture::PictureArgs;
pub use source::SourceArgs;

use super::failure::Failure;
use crate::{
    engine::{puzzle::Kind, teach::Method},
    format::{quoted, words},
};

// A doc comment on a group of arguments would become the help of its command, so they have plain ones.

// Whether the output is for a script.
#[derive(Clone, Copy, clap::Args)]
pub struct JsonArg {
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}

/// The method that `--method` names. The error lists those that the puzzle has.
pub fn method(kind: Kind, name: &str) -> Result<&'static Method, Failure> {
    kind.method(name).ok_or_else(|| {
        let names: Vec<_> = kind
            .profile()
            .methods
            .iter()
            .map(|method| method.name)
            .collect();
        let names = words::list(&names, "and");
        Failure::usage(format!(
            "{kind} has no method {}; it has {names}",
            quoted(name)
        ))
    })
}

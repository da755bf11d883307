//! The formats that boards are written in.

use std::fmt::Display;

use super::PictureArgs;
use crate::{
    cli::failure::{Done, Failure},
    engine::puzzle::Level,
    format::{limits, write},
    grid::Size,
    render,
    store::{code, level_file},
};

/// What `--format` takes.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// A level file
    #[default]
    Level,
    /// Input for a contest program
    Contest,
    /// An array literal on one line
    Brackets,
    /// A share code
    Code,
    /// A picture
    Svg,
    /// A web page: a worksheet to print, or a demo
    Html,
}

impl Format {
    /// Whether it is for people to look at, and not for a program to read.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Svg | Self::Html)
    }

    /// Refuses the options of a picture if this format cannot show them.
    pub fn check(self, picture: PictureArgs) -> Done {
        if (picture.solution || picture.values) && !self.is_drawn() {
            return Err(Failure::usage(
                "--solution and --values need --format svg or --format html",
            ));
        }
        Ok(())
    }

    /// How many generated boards of a size one text can hold and still be read back.
    pub fn most_boards(self, size: Size) -> usize {
        // The first line of a file holds its version or its count.
        let lines = limits::LINES.most - 1;
        let most = match self {
            Self::Level => {
                let lines_each = size.rows + level_file::LINES_AROUND_A_GRID;
                limits::LEVELS.most.min(lines / lines_each)
            }
            Self::Contest => lines / (size.rows + 1),
            Self::Brackets => {
                let brackets_each = 2 * (size.rows + 1);
                limits::TABLES
                    .most
                    .min(limits::BRACKETS.most / brackets_each)
            }
            Self::Code => lines,
            Self::Svg => 1,
            Self::Html => render::most_boards_on_a_worksheet(size),
        };
        most.min(limits::BOARDS.most)
    }

    /// There is at least one level.
    pub fn write(
        self,
        levels: &[Level],
        picture: PictureArgs,
    ) -> Result<Box<dyn Display>, Failure> {
        let first = &levels[0];
        let holds_all = match self {
            Self::Level | Self::Code | Self::Html => true,
            Self::Contest | Self::Brackets => levels.iter().all(|level| level.kind == first.kind),
            Self::Svg => levels.len() == 1,
        };
        if !holds_all {
            let count = levels.len();
            return Err(Failure::usage(format!(
                "this format cannot hold these {count} boards; pick one with --case"
            )));
        }

        let alphabet = first.kind.profile().alphabet;
        let boards = levels.iter().map(|level| &*level.board);
        let text: String = match self {
            Self::Level => level_file::write(levels),
            Self::Code => levels
                .iter()
                .map(|level| code::encode(level) + "\n")
                .collect(),
            Self::Contest => write::contest(boards, alphabet),
            Self::Brackets => boards
                .map(|board| write::brackets(board, alphabet))
                .collect(),
            Self::Svg => return Ok(Box::new(picture.svg(first, None)?)),
            Self::Html => picture.worksheet(levels, None)?,
        };
        Ok(Box::new(text))
    }
}

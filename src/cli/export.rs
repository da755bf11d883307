use std::{io::Write, path::PathBuf};

use super::{
    failure::{Done, Failure},
    options::{BoardArgs, Format, PictureArgs},
    output_file::OutputFile,
};
use crate::store::Origin;

// `magrid export`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid export harry/03 --format code
  magrid export maze --seed 7 --format svg --solution -o maze.svg")]
pub struct Export {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(
        long,
        value_name = "F",
        value_enum,
        default_value_t,
        ignore_case = true
    )]
    format: Format,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArgs,
}

impl Export {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        if self.format != Format::Svg && self.picture != PictureArgs::default() {
            return Err(Failure::usage("--solution and --values need --format svg"));
        }
        let output = match &self.output {
            Some(path) => OutputFile::new(path, self.board.source.source()?)?,
            None => OutputFile::StandardOutput,
        };
        let Some(boards) = self.board.load(|_| true)? else {
            return Err(Failure::usage("name a puzzle or a source to export"));
        };
        if let Origin::Generated(request) = &boards.origin {
            self.board.new_board.tell_fresh_seed(request);
        }
        let levels = self.board.source.levels(boards.readings)?;
        output.write(&self.format.write(&levels, self.picture)?, out)
    }
}

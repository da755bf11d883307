use std::{io::Write, path::PathBuf};

use super::{Done, Failure, input::Choice, output};
use crate::{
    engine::{Level, Scene, SolvedLevel},
    format::{words::capitalised, write},
    render,
    store::{Origin, code, level_file},
};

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
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Drawing {
    /// Draw the solution in the picture
    #[arg(long)]
    solution: bool,
    /// Write the solver's value in each cell of the picture
    #[arg(long)]
    values: bool,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  magrid export harry/03 --format code\n  magrid export maze --seed 7 --format svg --solution -o maze.svg"
)]
pub struct Export {
    #[command(flatten)]
    choice: Choice,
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
    drawing: Drawing,
}

impl Export {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        if self.format != Format::Svg && (self.drawing.solution || self.drawing.values) {
            return Err(Failure::Usage(
                "--solution and --values need --format svg".into(),
            ));
        }
        let (readings, origin) = self
            .choice
            .load(|_| true)?
            .ok_or(Failure::Usage("name a puzzle or a source to export".into()))?;
        if let Origin::Generated(order) = &origin {
            self.choice.recipe.announce(order);
        }
        let text = self
            .format
            .write(&self.choice.input.settle(readings)?, self.drawing)?;
        match self.output.as_ref().filter(|&path| path != "-") {
            Some(path) => output::save(path, &text),
            None => Ok(out.write_all(text.as_bytes())?),
        }
    }
}

impl Format {
    /// There is at least one level.
    pub fn write(self, levels: &[Level], drawing: Drawing) -> Result<String, Failure> {
        let (first, each) = (&levels[0], levels.iter());
        let alphabet = first.kind.profile().alphabet;
        Ok(match self {
            Self::Level => level_file::write(levels),
            Self::Code => each.map(|level| code::encode(level) + "\n").collect(),
            _ if levels.len() > 1
                && (self == Self::Svg || levels.iter().any(|level| level.kind != first.kind)) =>
            {
                return Err(Failure::Usage(format!(
                    "this format cannot hold these {} boards; pick one with --case",
                    levels.len()
                )));
            }
            Self::Contest => write::contest(each.map(|level| &*level.board), alphabet),
            Self::Brackets => each
                .map(|level| write::brackets(&level.board, alphabet))
                .collect(),
            Self::Svg => drawing.svg(first)?,
        })
    }
}

impl Drawing {
    fn svg(self, level: &Level) -> Result<String, String> {
        render::check_size(level.board.size())?;
        let (solved, profile) = (SolvedLevel::new(level.clone()), level.kind.profile());
        let (mut scene, mut captions) = (Scene::opening(level), vec![level.kind.aim(&solved)]);
        if self.solution {
            scene = scene.with_solution(&solved);
            captions.push(format!(
                "{}: {}.",
                capitalised(profile.question),
                solved.answer().spelled_out()
            ));
        }
        if self.values {
            scene = scene.with_solver_values(&solved);
            captions.push(format!("In the corners: {}.", profile.values));
        }
        Ok(render::svg(&scene, &captions))
    }
}

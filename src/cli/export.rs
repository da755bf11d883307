//! `magrid export`

use std::{fmt::Display, io::Write, path::PathBuf, sync::Arc};

use super::{
    failure::{Done, Failure},
    options::{self, BoardArgs, Format, PictureArgs},
    output_file::OutputFile,
    spinner,
};
use crate::{
    engine::{
        puzzle::{Kind, Level, SolvedLevel},
        teach::{Demo, Method},
    },
    format::words::grouped,
    render,
    store::Origin,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid export harry/03 --format code
  magrid export maze --seed 7 --format svg --solution -o maze.svg
  magrid export harry/09 --format svg --method backward-dp --step 5 -o slide.svg
  magrid export maze/10 --format html --method dijkstra -o demo.html
  magrid export boards.toml --format html --solution -o worksheet.html
  magrid export boards.toml --format html --values --method forward-dp -o tables.html")]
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
    /// Show this method's demo as a slide or a page, or its table with --values
    #[arg(long, value_name = "M")]
    method: Option<String>,
    /// The demo's step, counted from 0 [default: the last for a slide, the first for a page]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = step_number)]
    step: Option<usize>,
}

impl Export {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        self.check_options()?;
        let output = match &self.output {
            Some(path) => OutputFile::new(path, self.board.source.source()?)?,
            None => OutputFile::StandardOutput,
        };
        let levels = self.levels()?;
        let text: Box<dyn Display> = match &self.method {
            Some(name) if self.is_of_a_table() && self.format == Format::Html => {
                Box::new(self.picture.worksheet(&levels, Some(name))?)
            }
            Some(name) => self.show_method(name, &levels)?,
            None => self.format.write(&levels, self.picture)?,
        };
        self.warn_of_misleading_name();
        output.write(&text, out)
    }

    /// The name of a file never chooses the format, though people expect it to.
    fn warn_of_misleading_name(&self) {
        let Some(extension) = self.output.as_ref().and_then(|path| path.extension()) else {
            return;
        };
        let advice = match &*extension.to_string_lossy().to_lowercase() {
            "svg" if self.format != Format::Svg => "for a picture, use --format svg",
            "html" | "htm" if self.format != Format::Html => "for a page, use --format html",
            "pdf" | "png" => "use --format html or svg, and save that from a browser",
            _ => return,
        };
        let note = format!("the file will not hold what its name says; {advice}");
        super::output::tell("note", note);
    }

    /// Mistakes are told before any input is waited for.
    fn check_options(&self) -> Done {
        self.format.check(self.picture)?;
        let Some(name) = &self.method else {
            return match self.step {
                Some(_) => Err(Failure::usage(
                    "--step counts the steps of a method, so it needs --method",
                )),
                None => Ok(()),
            };
        };
        if !self.format.is_drawn() {
            return Err(Failure::usage(
                "--method needs --format svg for a slide, or --format html for a page",
            ));
        }
        if self.picture.solution && !self.is_of_a_table() {
            return Err(Failure::usage(
                "--solution does not go with a demo, whose last step shows the answer; \
                 leave out --solution or --method",
            ));
        }
        if self.picture.values && !self.is_of_a_table() {
            return Err(Failure::usage(
                "a step of a demo shows the method's table anyway; leave out --values or --step",
            ));
        }
        if name.contains(',') {
            return Err(Failure::usage(
                "a slide or a page shows one method; `magrid demo` can race two",
            ));
        }
        if let Some(kind) = self.board.source.puzzle()? {
            options::method(kind, name)?;
        }
        Ok(())
    }

    /// Whether the method's finished table is wanted, and not its demo.
    fn is_of_a_table(&self) -> bool {
        self.picture.values && self.step.is_none()
    }

    fn puzzle_without_a_source(&self) -> Result<Option<Kind>, Failure> {
        let source = &self.board.source;
        if source.source()?.is_some() || source.case.is_some() {
            return Ok(None);
        }
        source.puzzle()
    }

    fn levels(&self) -> Result<Vec<Level>, Failure> {
        let has_method = |kind: Kind| {
            let name = self.method.as_ref();
            name.is_none_or(|name| kind.method(name).is_some())
        };
        let boards = match (&self.method, self.puzzle_without_a_source()?) {
            // The same board as `magrid demo` opens, so that the steps are the same too.
            (Some(name), Some(kind)) => {
                let methods = [options::method(kind, name)?];
                if self.board.new_board.is_empty() {
                    return Ok(vec![Level::for_lesson(kind, &methods)]);
                }
                Some(self.board.generate_for(kind, &methods)?)
            }
            _ => self.board.load(has_method)?,
        };
        let Some(boards) = boards else {
            return Err(Failure::usage("name a puzzle or a source to export"));
        };
        if let Origin::Generated(request) = &boards.origin {
            self.board.new_board.tell_fresh_seed(request);
        }
        self.board.source.levels(boards.readings)
    }

    fn show_method(&self, name: &str, levels: &[Level]) -> Result<Box<dyn Display>, Failure> {
        let [level] = levels else {
            return Err(Failure::usage(format!(
                "--method shows one board, and these are {}; pick one with --case",
                grouped(levels.len() as u64)
            )));
        };
        let method = options::method(level.kind, name)?;
        if self.is_of_a_table() {
            Ok(Box::new(self.picture.svg(level, Some(method))?))
        } else if self.format == Format::Svg {
            render::check_size(level.board.size())?;
            let demo = self.demo(level, method)?;
            Ok(Box::new(render::slide(
                &demo,
                self.step.unwrap_or(demo.last),
            )))
        } else {
            render::check_page_size(level.board.size())?;
            let demo = self.demo(level, method)?;
            let first_step = self.step.unwrap_or(0);
            let record = |meter: &_| render::demo_page(&demo, first_step, meter);
            Ok(Box::new(spinner::while_working("Recording", record)?))
        }
    }

    /// The method's demo, if it has the step that is asked for.
    fn demo(&self, level: &Level, method: &'static Method) -> Result<Demo, Failure> {
        let demo = Demo::new(Arc::new(SolvedLevel::new(level.clone())), method);
        match self.step {
            Some(step) if step > demo.last => Err(Failure::usage(format!(
                "there is no step {step}: on this board, {} has the steps 0 to {}",
                method.name, demo.last
            ))),
            _ => Ok(demo),
        }
    }
}

/// Takes a number as the demo shows it too, with commas.
fn step_number(text: &str) -> Result<usize, &'static str> {
    let number = text.replace(',', "").parse();
    number.map_err(|_| "a step is a whole number, counted from 0")
}

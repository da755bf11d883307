//! What a picture or a worksheet shows besides its boards.

use std::fmt;

use crate::{
    cli::{failure::Failure, table::Tables},
    engine::{
        puzzle::{Answer, Kind, Level, SolvedLevel},
        scene::Scene,
        teach::{FilledTable, Method},
    },
    format::words::{capitalised, list},
    render::{self, Worksheet},
};

// The options of the formats that are drawn.
#[derive(Clone, Copy, clap::Args)]
pub struct PictureArgs {
    /// Draw the solution in a picture, or add the answer key to a worksheet
    #[arg(long)]
    pub solution: bool,
    /// Write a table of values in a picture's cells, or ask for one on a worksheet
    #[arg(long)]
    pub values: bool,
}

impl PictureArgs {
    /// The values are those of `method`, or else those that the game shows.
    pub fn svg(self, level: &Level, method: Option<&Method>) -> Result<SvgPicture, String> {
        render::check_size(level.board.size())?;
        let table = method.and_then(|method| Tables::default().fill(method, level));
        if self.values && table.is_none() && !level.kind.profile().has_values() {
            return Err(format!("{} has no values to show", level.kind));
        }
        Ok(SvgPicture {
            options: self,
            solved: SolvedLevel::new(level.clone()),
            table,
        })
    }

    /// The table that it asks for is that of the named method, or else of each puzzle's default one.
    pub fn worksheet(self, levels: &[Level], method: Option<&str>) -> Result<String, Failure> {
        let mut tables = Vec::new();
        for level in levels.iter().filter(|_| self.values) {
            let method = match method {
                Some(name) => method_with_a_table(level.kind, name)?,
                None => level.kind.default_method(),
            };
            tables.push(method);
        }
        let worksheet = Worksheet {
            has_key: self.solution,
            table_methods: &tables,
        };
        Ok(worksheet.page(levels)?)
    }
}

/// A board's picture. It is drawn while it is displayed, so that a large one is never held whole.
pub struct SvgPicture {
    options: PictureArgs,
    solved: SolvedLevel,
    table: Option<FilledTable>,
}

impl fmt::Display for SvgPicture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let solved = &self.solved;
        let profile = solved.kind().profile();
        let mut scene = Scene::opening(&solved.level);
        let mut captions = vec![solved.kind().aim(solved)];
        if self.options.solution {
            scene = scene.with_solution(solved);
            captions.push(match solved.answer() {
                Answer::Number(number) => format!("{}: {number}.", capitalised(profile.question)),
                forces => forces.in_words(profile.hero),
            });
        }
        if let Some(table) = &self.table {
            captions.push(format!("The table of {}: {}.", table.method, table.meaning));
            scene = scene.with_values(|pos| Some(table.entries.shown(pos)));
        } else if self.options.values {
            captions.push(format!("In each cell: {}.", profile.values));
            scene = scene.with_solver_values(solved);
        }
        render::write_picture(f, &scene, &captions)
    }
}

fn method_with_a_table(kind: Kind, name: &str) -> Result<&'static Method, Failure> {
    let method = super::method(kind, name)?;
    if method.table.is_some() {
        return Ok(method);
    }
    let methods = kind.profile().methods.iter();
    let with_tables = methods.filter(|method| method.table.is_some());
    let names: Vec<_> = with_tables.map(|method| method.name).collect();
    Err(Failure::usage(format!(
        "{} fills no table; a worksheet can ask for that of {}",
        method.name,
        list(&names, "or")
    )))
}

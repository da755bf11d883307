use std::io::Write;

use serde::Serialize;

use super::{
    failure::Done,
    options::{self, JsonArg, SourceArgs},
    output::{self, tell},
    table::{self, Tables},
};
use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Answer, FastSolver, Kind, Level, Terms},
        teach::Entries,
    },
    format::Collector,
    grid::Dir,
    store::Source,
};

// `magrid solve`
#[derive(clap::Args)]
#[command(after_help = "Examples:
  magrid solve harry < input.txt
  magrid solve maze/05 --method dijkstra --show")]
pub struct Solve {
    #[command(flatten)]
    source: SourceArgs,
    /// Solve with this method; a wrong name lists them
    #[arg(long, value_name = "M")]
    method: Option<String>,
    /// Draw each board with its solution
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Print the method's table for each board
    #[arg(long)]
    values: bool,
    #[command(flatten)]
    format: JsonArg,
}

/// A line of `--json`.
#[derive(Serialize)]
struct Solution<'a> {
    puzzle: Kind,
    rows: usize,
    cols: usize,
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<&'a Entries>,
    /// Whose table `values` is, if a method was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    values_method: Option<&'static str>,
}

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let kind = self.source.puzzle()?;
        // A wrong name is told before any input is waited for.
        if let (Some(kind), Some(name)) = (kind, &self.method) {
            options::method(kind, name)?;
        }
        let meter = ProgressMeter::default();
        let mut source = self.source.open(&meter)?;
        let mut printer = Printer {
            solve: self,
            out,
            has_warned: false,
            tables: Tables::default(),
        };
        if let Some(kind) = kind
            && self.source.case.is_none()
        {
            printer.print_streamed(kind, &mut source)?;
        }

        let has_method = |kind: Kind| {
            self.method
                .as_ref()
                .is_none_or(|name| kind.method(name).is_some())
        };
        let readings = self.source.readings(source, Terms::Open, has_method)?;
        for level in self.source.levels(readings)? {
            printer.print(&level)?;
        }
        Ok(())
    }

    /// The puzzle's fast solver, if nothing but the plain answer is wanted.
    fn fast_solver(&self, kind: Kind) -> Option<Box<dyn FastSolver>> {
        let is_plain = self.method.is_none() && !self.show && !self.values && !self.format.json;
        if is_plain { kind.fast_solver() } else { None }
    }
}

/// Solves one board after another, and prints what the options ask for.
struct Printer<'a> {
    solve: &'a Solve,
    out: &'a mut dyn Write,
    /// Whether it has been said that the method is a tempting one.
    has_warned: bool,
    tables: Tables,
}

impl Printer<'_> {
    /// Takes the boards of a large contest input as they come, so that only one is in memory.
    fn print_streamed(&mut self, kind: Kind, source: &mut Source) -> Done {
        let layout = self.solve.source.layout;
        if let Some(mut solver) = self.solve.fast_solver(kind) {
            while source.feed(&mut *solver, layout)? {
                writeln!(self.out, "{}", solver.answer())?;
            }
        } else {
            let mut collector = Collector::new(kind.profile().alphabet);
            while source.feed(&mut collector, layout)? {
                self.print(&Level::new(kind, collector.take()))?;
            }
        }
        Ok(())
    }

    fn print(&mut self, level: &Level) -> Done {
        let method = match &self.solve.method {
            Some(name) => options::method(level.kind, name)?,
            None => level.kind.default_method(),
        };
        if method.is_tempting() && !self.has_warned {
            tell(
                "note",
                format!(
                    "{} is a tempting method: its answers can be wrong",
                    method.name
                ),
            );
            self.has_warned = true;
        }

        let finding = method.solve(level)?;
        let filled = if self.solve.values {
            self.tables.fill(method, level)
        } else {
            None
        };
        let values = filled.as_ref().map(|filled| &filled.entries);
        if self.solve.format.json {
            let size = level.board.size();
            let named = filled.as_ref().filter(|_| self.solve.method.is_some());
            let solution = Solution {
                puzzle: level.kind,
                rows: size.rows,
                cols: size.cols,
                answer: finding.answer,
                moves: (!finding.route.is_empty()).then(|| Dir::spell(&finding.route)),
                values,
                values_method: named.map(|filled| filled.method),
            };
            return Ok(output::json_line(self.out, &solution)?);
        }
        writeln!(self.out, "{}", finding.answer)?;
        if let Some(values) = values {
            for line in table::lines(values.size, |pos| values.at(pos).to_string(), None) {
                writeln!(self.out, "{line}")?;
            }
        }
        if self.solve.show {
            writeln!(self.out, "{}", output::picture(level, &finding.route)?)?;
        }
        Ok(())
    }
}

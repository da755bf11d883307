use std::io::Write;

use serde::Serialize;

use super::{
    Done, Failure,
    input::Input,
    output::{self, Json, tell},
};
use crate::{
    engine::{Answer, Kind, Level, Method, ProgressMeter, Terms},
    format::{Collector, quoted, words},
    grid::Dir,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  magrid solve harry < input.txt\n  magrid solve maze/05 --method dijkstra --show"
)]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// Solve with this method; a wrong name lists them
    #[arg(long, value_name = "M")]
    method: Option<String>,
    /// Draw each board with its solution
    #[arg(long, conflicts_with = "json")]
    show: bool,
    #[command(flatten)]
    json: Json,
}

#[derive(Serialize)]
struct Solution {
    puzzle: Kind,
    rows: usize,
    cols: usize,
    answer: Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
}

pub fn method(kind: Kind, name: &str) -> Result<&'static Method, Failure> {
    kind.method(name).ok_or_else(|| {
        let names: Vec<_> = kind
            .profile()
            .methods
            .iter()
            .map(|method| method.name)
            .collect();
        Failure::Usage(format!(
            "{kind} has no method {}; it has {}",
            quoted(name),
            words::list(&names, "and")
        ))
    })
}

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Done {
        let (kind, layout) = (self.input.split()?.0, self.input.layout);
        if let (Some(kind), Some(name)) = (kind, &self.method) {
            method(kind, name)?;
        }
        let meter = ProgressMeter::default();
        let (mut source, mut warned) = (self.input.open(&meter)?, false);
        match kind.filter(|_| self.input.case.is_none()) {
            Some(kind)
                if self.method.is_none()
                    && !self.show
                    && !self.json.json
                    && let Some(mut solver) = kind.fast_solver() =>
            {
                while source.feed(&mut *solver, layout)? {
                    writeln!(out, "{}", solver.answer())?;
                }
            }
            Some(kind) => {
                let mut collector = Collector::new(kind.profile().alphabet);
                while source.feed(&mut collector, layout)? {
                    self.answer(Level::new(kind, collector.take()), &mut warned, out)?;
                }
            }
            None => {}
        }
        let readings = self.input.readings(source, Terms::Open, |kind| {
            self.method
                .as_ref()
                .is_none_or(|name| kind.method(name).is_some())
        })?;
        self.input
            .settle(readings)?
            .into_iter()
            .try_for_each(|level| self.answer(level, &mut warned, out))
    }

    fn answer(&self, level: Level, warned: &mut bool, out: &mut dyn Write) -> Done {
        let method = self
            .method
            .as_ref()
            .map_or(Ok(level.kind.default_method()), |name| {
                method(level.kind, name)
            })?;
        if method.is_tempting() && !std::mem::replace(warned, true) {
            tell(
                "note",
                format!(
                    "{} is a tempting method: its answers can be wrong",
                    method.name
                ),
            );
        }
        let (finding, size) = (method.solve(&level)?, level.board.size());
        if self.json.json {
            let moves = (!finding.route.is_empty()).then(|| Dir::spell(&finding.route));
            return Ok(output::json_line(
                out,
                &Solution {
                    puzzle: level.kind,
                    rows: size.rows,
                    cols: size.cols,
                    answer: finding.answer,
                    moves,
                },
            )?);
        }
        writeln!(out, "{}", finding.answer)?;
        if self.show {
            writeln!(out, "{}", output::picture(&level, &finding.route)?)?;
        }
        Ok(())
    }
}

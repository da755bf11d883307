//! `magrid stats`

use std::io::Write;

use serde::Serialize;

use super::{failure::Done, options::JsonArg, output};
use crate::{
    modes::Advice,
    puzzles,
    store::{Stats, daily},
};

/// All that is told of one puzzle.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    stats: Stats,
    next: Vec<NextStep>,
}

/// Something to do now, and the way to it.
#[derive(Serialize)]
struct NextStep {
    advice: String,
    command: String,
}

pub fn run(format: JsonArg, out: &mut dyn Write) -> Done {
    let progress = output::saved_progress();
    let today = daily::today();
    for kind in puzzles::ALL {
        let advice = Advice::for_puzzle(kind, &progress, today);
        let report = Report {
            stats: Stats::new(&progress, kind, today),
            next: advice.into_iter().map(NextStep::from).collect(),
        };
        if format.json {
            output::json_line(out, &report)?;
        } else {
            write_text(&report, out)?;
        }
    }
    Ok(())
}

impl From<Advice> for NextStep {
    fn from(advice: Advice) -> Self {
        Self {
            advice: advice.to_string(),
            command: advice.command(),
        }
    }
}

fn write_text(report: &Report, out: &mut dyn Write) -> Done {
    let stats = &report.stats;
    writeln!(out, "{}", stats.puzzle.profile().title)?;
    for (name, value) in stats.facts() {
        writeln!(out, "  {name:<14}{value}")?;
    }
    for line in stats.table() {
        writeln!(out, "  {line}")?;
    }
    for step in &report.next {
        writeln!(out, "  {:<14}{}", "Next", step.advice)?;
        writeln!(out, "  {:<14}{}", "", step.command)?;
    }
    Ok(writeln!(out)?)
}

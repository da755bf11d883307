//! `magrid stats`

use std::io::Write;

use super::{failure::Done, options::JsonArg, output};
use crate::{
    puzzles,
    store::{Stats, daily},
};

pub fn run(format: JsonArg, out: &mut dyn Write) -> Done {
    let progress = output::saved_progress();
    for kind in puzzles::ALL {
        let stats = Stats::new(&progress, kind, daily::today());
        if format.json {
            output::json_line(out, &stats)?;
        } else {
            write_text(&stats, out)?;
        }
    }
    Ok(())
}

fn write_text(stats: &Stats, out: &mut dyn Write) -> Done {
    writeln!(out, "{}", stats.puzzle.profile().title)?;
    for (name, value) in stats.facts() {
        writeln!(out, "  {name:<14}{value}")?;
    }
    for line in stats.table() {
        writeln!(out, "  {line}")?;
    }
    Ok(writeln!(out)?)
}

use std::io::Write;

use super::{
    Done,
    output::{self, Json},
};
use crate::{
    puzzles,
    store::{Stats, daily},
};

pub fn run(Json { json }: Json, out: &mut dyn Write) -> Done {
    let progress = output::progress();
    for stats in puzzles::ALL.map(|kind| Stats::new(&progress, kind, daily::today())) {
        if json {
            output::json_line(out, &stats)?;
            continue;
        }
        writeln!(out, "{}", stats.puzzle.profile().title)?;
        stats
            .facts()
            .iter()
            .try_for_each(|(name, value)| writeln!(out, "  {name:<14}{value}"))?;
        stats
            .table()
            .iter()
            .try_for_each(|line| writeln!(out, "  {line}"))?;
        writeln!(out)?;
    }
    Ok(())
}

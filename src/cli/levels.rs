//! `magrid levels`

use std::io::Write;

use serde_json::json;

use super::{failure::Done, options::JsonArg, output};
use crate::store::{Progress, campaign};

pub fn run(format: JsonArg, out: &mut dyn Write) -> Done {
    let progress = output::saved_progress();
    if format.json {
        write_json(&progress, out)
    } else {
        write_text(&progress, out)
    }
}

fn write_json(progress: &Progress, out: &mut dyn Write) -> Done {
    for entry in campaign::LEVELS.iter() {
        let size = entry.level.board.size();
        let object = json!({
            "id": entry.id,
            "puzzle": entry.level.kind,
            "title": entry.level.title,
            "stars": progress.tally(entry).stars,
            "chapter": entry.chapter.title,
            "rows": size.rows,
            "cols": size.cols,
        });
        output::json_line(out, &object)?;
    }
    Ok(())
}

fn write_text(progress: &Progress, out: &mut dyn Write) -> Done {
    let chapters = campaign::LEVELS.chunk_by(|one, next| one.chapter == next.chapter);
    for (index, chapter) in chapters.enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let first = &chapter[0];
        writeln!(
            out,
            "{}: {}",
            first.level.kind.profile().title,
            first.chapter.title
        )?;
        for entry in chapter {
            let stars = output::legible(progress.tally(entry).stars.to_string());
            let size = entry.level.board.size();
            writeln!(
                out,
                "  {:<9} {stars}  {:<28} {size}",
                entry.id, entry.level.title
            )?;
        }
    }
    Ok(())
}

use std::io::Write;

use serde_json::json;

use super::{
    Done,
    output::{self, Json},
};
use crate::store::campaign;

pub fn run(Json { json }: Json, out: &mut dyn Write) -> Done {
    let (progress, mut chapter) = (output::progress(), "");
    for stage in campaign::LEVELS.iter() {
        let (level, stars, size) = (
            &stage.level,
            progress.tally(stage).stars,
            stage.level.board.size(),
        );
        if json {
            let entry = json!({
                "id": stage.id, "puzzle": level.kind, "title": level.title, "stars": stars,
                "chapter": stage.chapter, "rows": size.rows, "cols": size.cols,
            });
            output::json_line(out, &entry)?;
            continue;
        }
        if chapter != stage.chapter {
            writeln!(
                out,
                "{}{}: {}",
                if chapter.is_empty() { "" } else { "\n" },
                level.kind.profile().title,
                stage.chapter
            )?;
            chapter = &stage.chapter;
        }
        writeln!(
            out,
            "  {:<9} {}  {:<28} {size}",
            stage.id,
            output::legible(stars.to_string()),
            level.title
        )?;
    }
    Ok(())
}

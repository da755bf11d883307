//! What stands beside the board being edited.

use super::{
    draft::Draft,
    live_solution::{Grade, Solution},
};
use crate::{
    engine::teach::Method,
    format::{
        Alphabet,
        words::{capitalised, list},
    },
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        input::Command,
        widgets::{Column, Minimap, Overlay, Pen},
    },
};

/// What the panel is drawn from.
pub struct EditorPanel<'a> {
    pub draft: &'a Draft,
    pub solution: Option<&'a Solution>,
    pub cursor: Pos,
    pub overlay: Overlay,
    /// Whether the board has changed since the lesson was written.
    pub is_lesson_stale: bool,
}

impl EditorPanel<'_> {
    pub fn draw(&self, column: &mut Column, minimap: Minimap) {
        let level = self.draft.level();
        let alphabet = level.kind.profile().alphabet;
        match self.solution {
            Some(solution) => draw_answer(column, solution),
            None => {
                column.say("Solving…", Tone::Dim);
                column.take(2);
            }
        }
        column.pair("Size", &self.draft.size().to_string());
        column.pair(
            &format!("Cell {}", self.cursor),
            &alphabet.spell(self.draft.cell(self.cursor)),
        );
        if let Some(defeats) = self.solution.and_then(defeats) {
            column.aside(&defeats, Tone::Accent);
        }
        if let Some(Solution { solved, .. }) = self.solution
            && solved.is_hopeless()
        {
            column.aside(&level.kind.hopeless(solved), Tone::Bad);
        }
        minimap.draw(column);

        if self.is_lesson_stale {
            let text = format!(
                "The lesson was written for the board as it was; {} changes it.",
                Command::SetLesson
            );
            column.aside(&text, Tone::Gold);
        } else {
            column.aside(&level.lesson, Tone::Gold);
        }
        column.aside(&instructions(alphabet), Tone::Dim);
        if let Some(solution) = self.solution {
            self.overlay.explain(column, &solution.solved, None);
        }
    }
}

fn draw_answer(column: &mut Column, solution: &Solution) {
    let solved = &solution.solved;
    column.say(
        &solved.answer().in_words(solved.kind().profile().hero),
        Pen::bold(Tone::Gold),
    );
    column.gap();
    let tier = match solution.grade {
        Grade::Tier(tier) => tier.name(),
        Grade::BelowEasy => "below easy",
        Grade::TooLarge => "too large to tell",
    };
    column.pair("Tier", tier);
    if let Some(choice) = solved.kind().profile().terms
        && let Some(value) = solved.terms().value()
    {
        column.pair(&capitalised(choice.name), &value);
    }
}

/// A sentence on the tempting methods that get the board wrong, if the puzzle has any.
fn defeats(solution: &Solution) -> Option<String> {
    let methods = solution.solved.kind().profile().methods;
    if !methods.iter().any(Method::is_tempting) {
        return None;
    }
    let defeated = solution.defeated.as_ref()?;
    let names: Vec<_> = defeated.iter().map(|method| method.name).collect();
    Some(match names[..] {
        [] => "This board defeats no tempting method.".into(),
        _ => format!("This board defeats {}.", list(&names, "and")),
    })
}

fn instructions(alphabet: Alphabet) -> String {
    let cells = match alphabet.symbols() {
        None => format!(
            "Type a number, or nudge it with {} and {}.",
            Command::Type('+'),
            Command::Type('-')
        ),
        Some(_) => format!(
            "{} or a click changes a cell; drag to paint.",
            Command::ChangeCell
        ),
    };
    format!(
        "{cells} {} and an arrow resize.",
        Command::Resize(Dir::Right).modifier()
    )
}

//! The board being edited, and what stands beside it.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::Editor;
use crate::{
    engine::{Mark, Scene, Terms},
    format::Alphabet,
    render::Tone,
    tui::{
        context::Context,
        page::{Page, Pen},
        widgets::Column,
    },
};

impl Editor {
    fn draw_panel(&self, column: &mut Column, scene: &Scene) {
        let level = self.level();
        match self.draft.solved() {
            Some((solved, tier)) => {
                column.say(
                    &format!("Answer: {}", solved.answer().spelled_out()),
                    Pen::bold(Tone::Gold),
                );
                column.gap().pair(
                    "Tier",
                    &tier.map_or("below easy".into(), |tier| tier.to_string()),
                );
                match solved.terms() {
                    Terms::Open => &mut *column,
                    Terms::Pledge(strength) => column.pair("Pledge", &strength.to_string()),
                    Terms::Goal(goal) => column.pair("Goal", &goal.to_string()),
                };
            }
            None => drop(column.say("Solving…", Tone::Dim).gap().gap()),
        }
        column.pair("Size", &level.board.size().to_string()).pair(
            &format!("Cell {}", self.cursor),
            &self.alphabet().spell(self.cell()),
        );
        if let Some((solved, _)) = self
            .draft
            .solved()
            .filter(|(solved, _)| solved.is_hopeless())
        {
            column.aside(&level.kind.hopeless(solved), Tone::Bad);
        }
        self.view.minimap(column, scene);
        let how = if self.alphabet() == Alphabet::Numbers {
            "Type a number, or nudge it with + and -."
        } else {
            "Space or a click changes a cell; drag to paint."
        };
        let is_stale = level.lesson == self.draft.saved.lesson
            && !level.lesson.is_empty()
            && !Arc::ptr_eq(&level.board, &self.draft.saved.board);
        column
            .aside(
                if is_stale {
                    "The lesson was written for the board as it was; i changes it."
                } else {
                    &level.lesson
                },
                Tone::Gold,
            )
            .aside(&format!("{how} Shift and an arrow resize."), Tone::Dim);
        self.draft
            .solved()
            .inspect(|(solved, _)| self.overlay.explain(column, solved));
    }

    pub(super) fn paint_board(
        &mut self,
        page: &mut Page,
        board: Rect,
        panel: Option<Rect>,
        cx: &Context,
    ) {
        let mut scene = Scene::new(&self.draft.level);
        if let Some((solved, _)) = self.draft.solved() {
            scene = self.overlay.over(scene, solved, cx);
        }
        scene.marks.insert(self.cursor, Mark::Current);
        self.view.draw(page, board, &scene, self.cursor);
        scene.token = Some(self.cursor);
        panel.inspect(|&panel| self.draw_panel(&mut Column::new(page, panel), &scene));
    }
}

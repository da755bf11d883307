//! The quiz: a question about the next step, asked before it is shown.

use super::DemoScreen;
use crate::{
    engine::{Quiz, Step},
    grid::Pos,
    render::Tone,
    tui::{
        context::Context,
        input::Key,
        keys::{Keys, turn},
        page::{Pen, Target, cut_columns, width},
        widgets::Column,
    },
};

pub struct Question {
    quiz: Quiz,
    chosen: usize,
    typed: String,
    /// The cell to mark. `None` if a cell is the answer, which the method's structures would give away too.
    pub cell: Option<Pos>,
}

impl Question {
    pub fn about(step: Step) -> Option<Self> {
        let quiz = step.quiz?;
        let cell = quiz.cell;
        Some(Self {
            quiz,
            chosen: 0,
            typed: String::new(),
            cell,
        })
    }

    /// Whether a choice is right, and what to say of it.
    pub fn mark(&self, choice: usize) -> Option<(bool, String)> {
        let (given, right) = (
            self.quiz.choices.get(choice)?,
            &self.quiz.choices[self.quiz.right],
        );
        Some((
            given == right,
            if given == right {
                "Right.".into()
            } else {
                format!("Not {given}, but {right}.")
            },
        ))
    }

    /// Typing `23` picks `23` or `(2,3)`, and `y` picks `yes`.
    fn type_key(&mut self, key: char, cx: &mut Context) {
        let find = |typed: &str| {
            self.quiz
                .choices
                .iter()
                .position(|choice| choice.replace(['(', ',', ')'], "").starts_with(typed))
        };
        let mut matches = [format!("{}{key}", self.typed), key.into()]
            .into_iter()
            .filter_map(|typed| Some((find(&typed)?, typed)));
        match matches.next() {
            Some(found) => (self.chosen, self.typed) = found,
            None => cx.say("That is not one of the choices."),
        }
    }

    pub fn keys(&self, keys: &mut Keys<DemoScreen>) {
        let (chosen, choices) = (self.chosen, self.quiz.choices.len());
        keys.across("choose", move |theatre, by, _| {
            theatre
                .question
                .iter_mut()
                .for_each(|asked| asked.chosen = turn(chosen, by, choices))
        })
        .footer();
        let typed = "yn0123456789".chars().map(|key| (key.into(), key));
        keys.group("0-9 y n", "type", typed, |theatre, key, cx| {
            theatre
                .question
                .iter_mut()
                .for_each(|asked| asked.type_key(key, cx))
        });
        keys.bind(Key::Enter, "answer", move |theatre, _| {
            theatre.answer(chosen)
        })
        .footer();
        keys.bind('z', "stop the quiz", |theatre, _| {
            (theatre.quizzing, theatre.question) = (false, None)
        })
        .footer();
        keys.bind(Key::Esc, "", |theatre, _| theatre.question = None);
    }

    pub fn draw(&self, column: &mut Column) {
        let mut area = column
            .say(&self.quiz.question, Pen::bold(Tone::Gold))
            .take(1);
        for (index, choice) in self.quiz.choices.iter().enumerate() {
            column
                .page
                .hit(cut_columns(area, width(choice) + 4).0, Target::Item(index));
            area = column.page.write(
                area,
                &format!("  {choice}  "),
                Pen::item(Tone::Text, index == self.chosen),
            );
        }
    }
}

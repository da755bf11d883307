//! A round of questions about a demo, and its score.

use super::question::{Marking, Question};
use crate::{
    engine::teach::QuizStep,
    render::Tone,
    tui::{
        input::{Command, Offer},
        widgets::{Column, Pen},
    },
};

/// What a quiz is showing.
pub enum Stage {
    Asking(Question),
    /// The step that answers the question.
    Answered(Marking),
    Score,
}

pub struct QuizRound {
    /// Never empty.
    steps: Vec<QuizStep>,
    /// Whether each answer so far was right.
    results: Vec<bool>,
    pub stage: Stage,
}

impl QuizRound {
    /// `None` if there is nothing to ask.
    pub fn new(steps: Vec<QuizStep>) -> Option<Self> {
        let first = Question::new(steps.first()?.quiz.clone());
        Some(Self {
            steps,
            results: Vec::new(),
            stage: Stage::Asking(first),
        })
    }

    /// The frame to show, of a demo whose last is `last`.
    pub fn frame(&self, last: usize) -> usize {
        match self.stage {
            Stage::Asking(_) => self.steps[self.results.len()].index - 1,
            Stage::Answered(_) => self.steps[self.results.len() - 1].index,
            Stage::Score => last,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.stage {
            Stage::Asking(question) => Some(question),
            _ => None,
        }
    }

    pub fn give_answer(&mut self, choice: usize) {
        if let Some(marking) = self.question().and_then(|question| question.mark(choice)) {
            self.results.push(marking.is_right);
            self.stage = Stage::Answered(marking);
        }
    }

    /// To the next question, or after the last to the score.
    pub fn go_on(&mut self) {
        self.stage = match self.steps.get(self.results.len()) {
            Some(step) => Stage::Asking(Question::new(step.quiz.clone())),
            None => Stage::Score,
        };
    }

    pub fn offers(&self) -> Vec<Offer> {
        let enter = |description| Offer::new(Command::Accept, description).in_footer();
        let mut offers = match self.stage {
            Stage::Asking(_) => Question::offers(),
            Stage::Answered(_) if self.results.len() < self.steps.len() => {
                vec![enter("next question")]
            }
            Stage::Answered(_) => vec![enter("your score")],
            Stage::Score => vec![enter("back to the demo")],
        };
        offers.push(Offer::new(Command::Quiz, "stop the quiz").in_footer());
        offers.push(Offer::hidden([Command::Dismiss]));
        offers
    }

    pub fn draw_question(&self, column: &mut Column, question: &Question) {
        let number = self.results.len() + 1;
        let heading = format!("Question {number} of {}", self.steps.len());
        column.line(&heading, Tone::Dim);
        column.gap();
        question.draw(column);
    }

    pub fn draw_score(&self, column: &mut Column) {
        let right = self.results.iter().filter(|&&is_right| is_right).count();
        let asked = self.results.len();
        column.line(&format!("Score {right} of {asked}"), Pen::bold(Tone::Gold));
        column.gap();
        let mut area = column.take(1);
        for &is_right in &self.results {
            area = if is_right {
                column.page.write(area, "★ ", Tone::Good)
            } else {
                column.page.write(area, "✗ ", Tone::Bad)
            };
        }
        column.gap();
        let advice = if right == asked {
            "Every answer was right: you can run this method by hand."
        } else {
            "Step through the demo with its pseudocode, and then try again."
        };
        column.say(advice, Tone::Text);
    }
}

//! A round of questions about a demo, and its score.

use ratatui::text::Line;

use crate::{
    engine::teach::{Quiz, QuizStep},
    grid::{Dir, Pos},
    render::Tone,
    tui::{
        input::{Command, Offer},
        widgets::{Column, ListRow, Pen, short, wrapped_index},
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
        let mut signs = Line::default();
        for &is_right in &self.results {
            let (sign, ink) = if is_right {
                ("★ ", Tone::Good)
            } else {
                ("✗ ", Tone::Bad)
            };
            signs.push_span(column.page.span(sign, ink));
        }
        let area = column.take(1);
        column.page.render(signs, area);
        column.gap();
        let advice = if right == asked {
            "Every answer was right: you can run this method by hand."
        } else {
            "Step through the demo with its pseudocode, and then try again."
        };
        column.say(advice, Tone::Text);
    }
}

const CHOICE_WIDTH: u16 = 32;

/// A question on the screen, and the answer being picked.
pub struct Question {
    quiz: Quiz,
    pub chosen: usize,
    typed: String,
}

/// What is said of an answer.
pub struct Marking {
    pub is_right: bool,
    text: String,
}

impl Question {
    pub fn new(quiz: Quiz) -> Self {
        Self {
            quiz,
            chosen: 0,
            typed: String::new(),
        }
    }

    /// The cell to mark. `None` if a cell is the answer.
    pub fn cell(&self) -> Option<Pos> {
        self.quiz.cell
    }

    pub fn offers() -> Vec<Offer> {
        vec![
            Offer::up_down("choose").in_footer(),
            Offer::hidden([Dir::Left, Dir::Right].map(Command::Move)),
            Offer::group("0123456789yn".chars().map(Command::Type), "type").written_as("0-9 y n"),
            Offer::new(Command::Accept, "answer").in_footer(),
        ]
    }

    pub fn step(&mut self, by: isize) {
        self.chosen = wrapped_index(self.chosen, by, self.quiz.choices.len());
    }

    /// Typing `23` picks `23` or `(2,3)`, and `y` picks `yes`. It tells whether anything was picked.
    pub fn type_key(&mut self, key: char) -> bool {
        for typed in [format!("{}{key}", self.typed), key.to_string()] {
            let starts_so =
                |choice: &String| choice.replace(['(', ',', ')'], "").starts_with(&typed);
            if let Some(index) = self.quiz.choices.iter().position(starts_so) {
                self.chosen = index;
                self.typed = typed;
                return true;
            }
        }
        false
    }

    /// `None` if there is no such choice.
    pub fn mark(&self, choice: usize) -> Option<Marking> {
        let given = self.quiz.choices.get(choice)?;
        let right = &self.quiz.choices[self.quiz.right];
        let is_right = choice == self.quiz.right;
        let text = if is_right {
            "Right.".into()
        } else {
            format!("You said {given}. The answer is {right}.")
        };
        Some(Marking { is_right, text })
    }

    pub fn draw(&self, column: &mut Column) {
        column.say(&self.quiz.question, Pen::bold(Tone::Gold));
        column.gap();
        let mut rows = Vec::new();
        for (index, choice) in self.quiz.choices.iter().enumerate() {
            let marker = if index == self.chosen { '▶' } else { ' ' };
            rows.push(ListRow::new(format!("{marker} {choice}"), ""));
        }
        let area = column.take_narrow(short(rows.len()), CHOICE_WIDTH);
        Column::new(column.page, area).list(&rows, self.chosen);
    }
}

impl Marking {
    pub fn draw(&self, column: &mut Column) {
        let ink = if self.is_right { Tone::Good } else { Tone::Bad };
        column.line(&self.text, Pen::bold(ink));
    }
}

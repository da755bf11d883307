//! A form for the contest's answer: a number, or a yes or a no for each goal.

use super::{Column, Field, wrapped_index};
use crate::{
    engine::puzzle::{Answer, Goal, Kind},
    format::words::{capitalised, yes_no},
    grid::Dir,
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
    },
};

/// A typed answer keeps its last six digits.
const TYPING_MODULUS: i64 = 1_000_000;

/// An answer that is being entered.
pub struct AnswerForm {
    answer: Answer,
    /// A number starts blank, so that one Enter too many gives no answer.
    is_blank: bool,
    may_be_negative: bool,
    /// The sign of the number. It is kept apart, since it is typed before any digit.
    is_negative: bool,
    selected: usize,
}

impl AnswerForm {
    /// An empty form for answers of the same sort as this one.
    pub fn like(kind: Kind, answer: Answer) -> Self {
        let answer = match answer {
            Answer::Number(_) => Answer::Number(0),
            Answer::Forces(_) => Answer::Forces([false; 3]),
        };
        Self {
            answer,
            is_blank: matches!(answer, Answer::Number(_)),
            may_be_negative: kind.has_negative_scores(),
            is_negative: false,
            selected: 0,
        }
    }

    /// The answer, or else the player is asked for one.
    pub fn submit(&self, cx: &mut Context) -> Option<Answer> {
        if self.is_blank {
            cx.say("Type a number first.");
            return None;
        }
        Some(self.answer)
    }

    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::left_right("change").in_footer()];
        match self.answer {
            Answer::Forces(_) => offers.push(Offer::up_down("choose").in_footer()),
            Answer::Number(_) => {
                offers.push(Offer::digits().in_footer());
                if self.may_be_negative {
                    offers.push(
                        Offer::group([Command::Type('-')], "change the sign").in_footer_as("sign"),
                    );
                }
                offers.push(Offer::up_down("change"));
                offers.push(Offer::hidden([Command::Erase]));
            }
        }
        offers
    }

    pub fn run(&mut self, command: Command) {
        match (command, self.answer) {
            (Command::Move(dir @ (Dir::Left | Dir::Right)), _) => self.change(dir.sign()),
            (Command::Move(dir), Answer::Number(_)) => self.change(-dir.sign()),
            (Command::Move(dir), Answer::Forces(forces)) => {
                self.selected = wrapped_index(self.selected, dir.sign(), forces.len());
            }
            (Command::Type('-'), Answer::Number(number)) => {
                self.is_negative = !self.is_negative;
                self.set_digits(number.abs());
            }
            (Command::Type(digit), Answer::Number(number)) => {
                self.is_blank = false;
                let digit = digit.to_digit(10).unwrap_or(0);
                self.set_digits((number.abs() * 10 + i64::from(digit)) % TYPING_MODULUS);
            }
            (Command::Erase, Answer::Number(0)) => self.is_negative = false,
            (Command::Erase, Answer::Number(number)) => self.set_digits(number.abs() / 10),
            _ => {}
        }
    }

    pub fn point(&mut self, gesture: Gesture, target: Target) {
        match (gesture, target) {
            (Gesture::Press, Target::Item(index)) if index < self.fields().len() => {
                self.selected = index;
                self.change(1);
            }
            (Gesture::Wheel(dir), _) => self.change(-dir.sign()),
            _ => {}
        }
    }

    pub fn draw(&self, column: &mut Column) {
        column.form(&self.fields(), self.selected);
    }

    fn set_digits(&mut self, digits: i64) {
        let sign = if self.is_negative { -1 } else { 1 };
        self.answer = Answer::Number(sign * digits);
    }

    fn change(&mut self, by: isize) {
        self.is_blank = false;
        match &mut self.answer {
            Answer::Number(number) => {
                let least = if self.may_be_negative { i64::MIN } else { 0 };
                *number = (*number + by as i64).max(least);
                self.is_negative = *number < 0;
            }
            Answer::Forces(forces) => forces[self.selected] = !forces[self.selected],
        }
    }

    fn fields(&self) -> Vec<Field> {
        match self.answer {
            Answer::Number(0) if self.is_negative => vec![Field::new("Answer", "-")],
            Answer::Number(_) if self.is_blank => vec![Field::new("Answer", "?")],
            Answer::Number(number) => vec![Field::new("Answer", number)],
            Answer::Forces(forces) => {
                let field = |goal: Goal| {
                    Field::new(capitalised(goal.noun()), yes_no(forces[goal as usize]))
                };
                Goal::ALL.map(field).into()
            }
        }
    }
}

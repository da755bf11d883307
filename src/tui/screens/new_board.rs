//! The form that asks the generator for a board.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::Screen;
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        puzzle::{Kind, Terms},
    },
    format::words::capitalised,
    grid::{Dir, MAX_SIDE, Size},
    modes::{free_play, twist},
    puzzles,
    render::Tone,
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Field, Page, Pen, next_choice, sample, wrapped_index},
    },
};

/// The last of these leaves the tier to the size.
const TIERS: [Option<Tier>; 5] = [
    Some(Tier::Easy),
    Some(Tier::Medium),
    Some(Tier::Hard),
    Some(Tier::Expert),
    None,
];
/// A number this large takes no more digits.
const LARGEST_TYPED: usize = MAX_SIDE * 100;
const FRESH_SEED: usize = 0;
const MOST_WIDTH: u16 = 120;
const MOST_HEIGHT: u16 = 30;
const FORM_WIDTH: u16 = 32;
const FORM_HEIGHT: u16 = 17;

/// A row of the form.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Puzzle,
    /// Whether to play the board, or to solve a twist.
    Task,
    Tier,
    Rows,
    Columns,
    Seed,
    Terms,
}

/// What has been chosen so far. The size may still be an impossible one.
pub struct NewBoardForm {
    kind: Kind,
    wants_twist: bool,
    tier: Option<Tier>,
    rows: usize,
    cols: usize,
    seed: usize,
    /// An index into the puzzle's list of terms, if it has one.
    terms: usize,
    selected: usize,
    /// Whether the next digit goes on with the number, or starts it afresh.
    is_typing: bool,
}

impl NewBoardForm {
    pub fn new(kind: Kind) -> Self {
        let tier = Tier::default();
        let Size { rows, cols } = kind.usual_size(tier);
        Self {
            kind,
            wants_twist: false,
            tier: Some(tier),
            rows,
            cols,
            seed: FRESH_SEED,
            terms: 0,
            selected: 1,
            is_typing: false,
        }
    }

    fn listed_terms(&self) -> &'static [Terms] {
        self.kind
            .profile()
            .terms
            .map_or(&[], |choice| choice.listed())
    }

    fn terms(&self) -> Terms {
        self.listed_terms()
            .get(self.terms)
            .copied()
            .unwrap_or_default()
    }

    fn form_rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Puzzle, Row::Tier];
        if self.kind.twist_rules().is_some() {
            rows.push(Row::Task);
        }
        if self.is_twist() {
            return rows;
        }
        rows.extend([Row::Rows, Row::Columns, Row::Seed]);
        if !self.listed_terms().is_empty() {
            rows.push(Row::Terms);
        }
        rows
    }

    fn is_twist(&self) -> bool {
        self.wants_twist && self.kind.twist_rules().is_some()
    }

    fn selected_row(&self) -> Row {
        self.form_rows()[self.selected]
    }

    fn selected_number(&mut self) -> Option<&mut usize> {
        match self.selected_row() {
            Row::Rows => Some(&mut self.rows),
            Row::Columns => Some(&mut self.cols),
            Row::Seed => Some(&mut self.seed),
            _ => None,
        }
    }

    fn change(&mut self, by: isize) {
        self.is_typing = false;
        match self.selected_row() {
            Row::Puzzle => {
                self.kind = next_choice(&puzzles::ALL, self.kind, by);
                self.take_usual_size();
            }
            Row::Task => self.wants_twist = !self.wants_twist,
            Row::Tier if self.is_twist() => {
                self.tier = Some(next_choice(&Tier::ALL, self.tier.unwrap_or_default(), by));
                self.take_usual_size();
            }
            Row::Tier => {
                self.tier = next_choice(&TIERS, self.tier, by);
                self.take_usual_size();
            }
            Row::Rows => self.rows = self.rows.saturating_add_signed(by).max(1),
            Row::Columns => self.cols = self.cols.saturating_add_signed(by).max(1),
            Row::Seed => self.seed = self.seed.saturating_add_signed(by),
            Row::Terms => self.terms = wrapped_index(self.terms, by, self.listed_terms().len()),
        }
    }

    fn take_usual_size(&mut self) {
        if let Some(tier) = self.tier {
            let size = self.kind.usual_size(tier);
            self.rows = size.rows;
            self.cols = size.cols;
        }
    }

    fn type_digit(&mut self, digit: char) {
        let digit = digit.to_digit(10).unwrap_or(0) as usize;
        let goes_on = self.is_typing;
        self.is_typing = true;
        match self.selected_number() {
            Some(number) if !goes_on => *number = digit,
            Some(number) if *number < LARGEST_TYPED => *number = *number * 10 + digit,
            _ => {}
        }
    }

    fn start(&self, cx: &mut Context) {
        if self.is_twist() {
            let twist = twist::start(Some(self.kind), self.tier.unwrap_or_default(), cx.player());
            return cx.open(twist);
        }
        let seed = match self.seed {
            FRESH_SEED => cx.random.seed(),
            seed => seed as u64,
        };
        match Size::new(self.rows, self.cols) {
            Ok(size) => {
                let request = BoardRequest {
                    tier: self.tier,
                    size: Some(size),
                    terms: self.terms(),
                    seed,
                    idea: None,
                };
                cx.open(free_play::deal(self.kind, request));
            }
            Err(error) => cx.say(format!("No such size: {error}.")),
        }
    }

    fn field(&self, row: Row) -> Field {
        let profile = self.kind.profile();
        match row {
            Row::Puzzle => Field::new("Puzzle", profile.title),
            Row::Task if self.is_twist() => Field::new("Play", "a twist"),
            Row::Task => Field::new("Play", "a board"),
            Row::Tier if self.is_twist() => Field::new("Difficulty", self.tier.unwrap_or_default()),
            Row::Tier => Field::new("Difficulty", self.tier.map_or("whatever fits", Tier::name)),
            Row::Rows => Field::new("Rows", self.rows),
            Row::Columns => Field::new("Columns", self.cols),
            Row::Seed if self.seed == FRESH_SEED => Field::new("Seed", "fresh"),
            Row::Seed => Field::new("Seed", self.seed),
            Row::Terms => {
                let name = profile.terms.map_or("", |choice| choice.name);
                Field::new(capitalised(name), self.terms().value().unwrap_or_default())
            }
        }
    }
}

impl Screen for NewBoardForm {
    fn title(&self) -> String {
        "Practice · a board of my choice".into()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![
            Offer::up_down("choose").in_footer(),
            Offer::left_right("change").in_footer(),
        ];
        if matches!(self.selected_row(), Row::Rows | Row::Columns | Row::Seed) {
            offers.push(Offer::digits().in_footer());
            offers.push(Offer::hidden([Command::Erase]));
        }
        offers.push(Offer::new(Command::Accept, "play").in_footer());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(dir @ (Dir::Up | Dir::Down)) => {
                self.selected = wrapped_index(self.selected, dir.sign(), self.form_rows().len());
                self.is_typing = false;
            }
            Command::Move(dir) => self.change(dir.sign()),
            Command::Type(digit) => self.type_digit(digit),
            Command::Erase => {
                if let Some(number) = self.selected_number() {
                    *number /= 10;
                }
            }
            Command::Accept => self.start(cx),
            _ => {}
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let profile = self.kind.profile();
        let fields: Vec<_> = self
            .form_rows()
            .into_iter()
            .map(|row| self.field(row))
            .collect();
        let area = area
            .centered(Length(MOST_WIDTH), Length(MOST_HEIGHT))
            .inner(Margin::new(2, 0));
        let [picture, form] = Layout::horizontal([Fill(1), Length(FORM_WIDTH)]).areas(area);
        sample(page, picture.inner(Margin::new(2, 1)), self.kind);
        let mut column = Column::new(page, form.centered(Length(FORM_WIDTH), Length(FORM_HEIGHT)));
        column.say(profile.pitch, Pen::bold(Tone::Text));
        column.gap();
        column.form(&fields, self.selected);
        column.gap();

        let button = column.take(1).centered_horizontally(Length(10));
        column.page.write(button, "   Play   ", Pen::lit());
        column.page.target(button, Target::Command(Command::Accept));
        let about = match self.tier {
            _ if self.is_twist() => "Change a few cells so that the board's answer meets a target.",
            Some(tier) => profile.tiers[tier as usize],
            None => "Any size gives a board, as good as a short search finds.",
        };
        column.aside(about, Tone::Dim);
    }

    fn point(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Item(index)) if index < self.form_rows().len() => {
                self.selected = index;
                self.change(1);
            }
            (Gesture::Wheel(dir), _) => self.change(-dir.sign()),
            _ => {}
        }
    }
}

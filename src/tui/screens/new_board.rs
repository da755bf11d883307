//! The form that orders a board from the generator.

use ratatui::layout::Rect;

use super::play;
use crate::{
    engine::{BoardRequest, Goal, Kind, Terms, Tier},
    grid::{MAX_SIDE, Size},
    puzzles,
    render::Tone,
    store::Origin,
    tui::{
        context::{Context, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys, cycle, turn},
        page::{Page, Pen, Target, centred},
        screen::Screen,
        widgets::Column,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Puzzle,
    Tier,
    Rows,
    Columns,
    Seed,
    Goal,
}

pub struct NewBoard {
    kind: Kind,
    tier: Option<Tier>,
    goal: Goal,
    /// The rows, the columns, and the seed, which is 0 for a fresh one.
    numbers: [usize; 3],
    selected: usize,
    is_typing: bool,
}

impl NewBoard {
    pub fn new(kind: Kind) -> Self {
        let Size { rows, cols } = BoardRequest::default().size(kind);
        Self {
            kind,
            tier: Some(Tier::default()),
            goal: Goal::Win,
            numbers: [rows, cols, 0],
            selected: 1,
            is_typing: false,
        }
    }

    fn fields(&self) -> &'static [Field] {
        let all = &[
            Field::Puzzle,
            Field::Tier,
            Field::Rows,
            Field::Columns,
            Field::Seed,
            Field::Goal,
        ];
        &all[..all.len() - usize::from(self.kind.admit(Terms::Goal(self.goal)).is_err())]
    }

    fn number(&mut self) -> Option<&mut usize> {
        let place = [Field::Rows, Field::Columns, Field::Seed]
            .iter()
            .position(|&field| field == self.fields()[self.selected])?;
        Some(&mut self.numbers[place])
    }

    fn change(&mut self, by: isize, _: &mut Context) {
        self.is_typing = false;
        match self.fields()[self.selected] {
            Field::Puzzle => self.kind = cycle(&puzzles::ALL, self.kind, by),
            Field::Tier => {
                self.tier = cycle(&[&Tier::ALL.map(Some)[..], &[None]].concat(), self.tier, by)
            }
            Field::Goal => return self.goal = cycle(&Goal::ALL, self.goal, by),
            field => {
                return self.number().map_or((), |number| {
                    *number = number
                        .saturating_add_signed(by)
                        .max(usize::from(field != Field::Seed))
                });
            }
        }
        if self.tier.is_some() {
            let Size { rows, cols } = BoardRequest {
                tier: self.tier,
                ..BoardRequest::default()
            }
            .size(self.kind);
            self.numbers = [rows, cols, self.numbers[2]];
        }
    }

    fn type_digit(&mut self, digit: usize, _: &mut Context) {
        let goes_on = std::mem::replace(&mut self.is_typing, true);
        if let Some(number) = self
            .number()
            .filter(|number| !goes_on || **number < MAX_SIDE * 100)
        {
            *number = *number * 10 * usize::from(goes_on) + digit;
        }
    }

    fn start(&mut self, cx: &mut Context) {
        let [rows, cols, seed] = self.numbers;
        let seed = if seed == 0 {
            cx.dice.seed()
        } else {
            seed as u64
        };
        match Size::new(rows, cols) {
            Ok(size) => {
                let terms = self.kind.admit(Terms::Goal(self.goal)).unwrap_or_default();
                let order = BoardRequest {
                    tier: self.tier,
                    size: Some(size),
                    terms,
                    seed,
                };
                play::generate(self.kind, order, Origin::Generated(order), Place::Above, cx);
            }
            Err(error) => cx.say(format!("No such size: {error}.")),
        }
    }
}

impl Screen for NewBoard {
    fn heading(&self, _: &Context) -> [String; 2] {
        ["New board".into(), String::new()]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        keys.along("choose", |form, by, _| {
            (form.selected, form.is_typing) = (turn(form.selected, by, form.fields().len()), false)
        })
        .footer();
        keys.across("change", Self::change).footer();
        keys.group(
            "0-9",
            "type",
            ('0'..='9').map(Key::Char).zip(0..),
            Self::type_digit,
        )
        .footer();
        keys.bind(Key::Backspace, "", |form, _| {
            form.number().map_or((), |number| *number /= 10)
        });
        keys.bind(Key::Enter, "play", Self::start).footer();
        keys.done()
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        let [rows, cols, seed] = self.numbers;
        let row = |field: &Field| match field {
            Field::Puzzle => ("Puzzle", self.kind.profile().title.into()),
            Field::Tier => (
                "Tier",
                self.tier
                    .map_or("whatever fits".into(), |tier| tier.to_string()),
            ),
            Field::Rows => ("Rows", rows.to_string()),
            Field::Columns => ("Columns", cols.to_string()),
            Field::Seed => (
                "Seed",
                if seed == 0 {
                    "fresh".into()
                } else {
                    seed.to_string()
                },
            ),
            Field::Goal => ("Goal", self.goal.to_string()),
        };
        let mut column = Column::new(page, centred(area, 44, 15));
        column
            .say(self.kind.profile().pitch, Pen::bold(Tone::Text))
            .gap()
            .form(
                &self.fields().iter().map(row).collect::<Vec<_>>(),
                self.selected,
            );
        let about = self.tier.map_or(
            "Any size gives a board, as good as a short search finds.",
            |tier| self.kind.profile().tiers[tier as usize],
        );
        let button = centred(column.gap().take(1), 10, 1);
        column.page.write(button, "   Play   ", Pen::lit());
        column.page.hit(button, Target::Key(Key::Enter));
        column.aside(about, Tone::Dim);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Item(index)) if index < self.fields().len() => {
                self.selected = index;
                self.change(1, cx);
            }
            (Gesture::Wheel(dir), _) => self.change(-dir.sign(), cx),
            _ => {}
        }
    }
}

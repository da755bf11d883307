//! A few cards side by side to pick one of, with words about the chosen one below.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect,
};

use super::Screen;
use crate::{
    engine::{
        puzzle::{Kind, Level},
        scene::Scene,
    },
    grid::Dir,
    modes::{Choice, Choices},
    puzzles,
    render::Tone,
    tui::{
        context::{Context, Destination, OpenedSource},
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Page, equal_columns, preview, width, wrapped_index},
    },
};

const MOST_WIDTH: u16 = 150;
const TEXT_WIDTH: u16 = 64;
const TEXT_HEIGHT: u16 = 4;
/// The cards are about this many times as wide, together, as they are high.
const CARDS_SHAPE: u16 = 7;

/// More cards than this go on further pages.
const CARDS_ON_A_PAGE: usize = 3;

/// Makes the cards of a tab, afresh each time so that they show the latest progress.
type Cards = Box<dyn Fn(usize, &Context) -> Vec<Choice> + Send>;
/// Acts on the card that was picked on a tab.
type Pick = Box<dyn Fn(usize, &Choice, &mut Context) + Send>;

/// The screen that asks which puzzle something is for.
pub struct Chooser {
    title: &'static str,
    tabs: &'static [&'static str],
    tab: usize,
    cards: Cards,
    pick: Pick,
    /// It is kept while a tab has fewer choices.
    selected: usize,
}

/// The cards with which a mode starts.
pub fn for_mode(choices: &'static Choices, first: Kind, tab: usize) -> Chooser {
    Chooser {
        title: choices.title,
        tabs: choices.tabs,
        tab,
        cards: Box::new(|tab, cx| (choices.cards)(tab, &cx.progress, cx.today)),
        pick: Box::new(|tab, choice, cx| {
            let upcoming = (choices.start)(tab, choice.puzzle, cx.player());
            cx.open(upcoming);
        }),
        selected: puzzles::index_of(first),
    }
}

/// Asks which puzzle's board to start editing.
pub fn for_editor(first: Kind) -> Chooser {
    let card = |kind| {
        let about = format!(
            "Start from a small board. To change a level that you have open, press {} there.",
            Command::Edit
        );
        Choice::of_puzzle(kind, about)
    };
    Chooser {
        title: "Editor",
        tabs: &[],
        tab: 0,
        cards: Box::new(move |_, _| puzzles::ALL.map(card).into()),
        pick: Box::new(|_, choice, cx| {
            let level = choice.boards[0].clone();
            cx.open(Destination::Editor { level, file: None });
        }),
        selected: puzzles::index_of(first),
    }
}

/// Asks which puzzle a source is for, where its cells do not settle that.
pub fn which_puzzle(source: OpenedSource) -> Chooser {
    let readings = source.readings.iter();
    let levels: Vec<_> = readings
        .map(|reading| reading.levels[source.case].clone())
        .collect();
    let card = |level: &Level| Choice {
        boards: vec![level.clone()],
        ..Choice::of_puzzle(level.kind, level.kind.profile().pitch)
    };
    Chooser {
        title: "Which puzzle is this board for?",
        tabs: &[],
        tab: 0,
        cards: Box::new(move |_, _| levels.iter().map(card).collect()),
        pick: Box::new(move |_, choice, cx| {
            let mut chosen = source.clone();
            chosen
                .readings
                .retain(|reading| Some(reading.levels[source.case].kind) == choice.puzzle);
            cx.replace(Destination::Source(chosen));
        }),
        selected: 0,
    }
}

impl Chooser {
    fn choices(&self, cx: &Context) -> Vec<Choice> {
        (self.cards)(self.tab, cx)
    }

    fn selected(&self, choices: &[Choice]) -> usize {
        self.selected.min(choices.len().saturating_sub(1))
    }

    fn pick(&self, cx: &mut Context) {
        let choices = self.choices(cx);
        let selected = self.selected(&choices);
        if let Some(choice) = choices.get(selected) {
            (self.pick)(self.tab, choice, cx);
        }
    }

    fn draw_tabs(&self, column: &mut Column) {
        let tabs_width = self.tabs.iter().map(|name| width(name) + 2).sum();
        let area = column.take(1).centered_horizontally(Length(tabs_width));
        Column::new(column.page, area).tabs(self.tabs, self.tab);
        column.gap();
    }
}

impl Screen for Chooser {
    fn title(&self) -> String {
        self.title.into()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::left_right("choose").in_footer()];
        if self.tabs.is_empty() {
            offers.push(Offer::up_down(""));
        } else {
            offers.push(Offer::up_down("switch").in_footer());
            offers.push(Offer::hidden([Command::Next]));
        }
        offers.push(Offer::new(Command::Accept, "start").in_footer());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Next | Command::Move(Dir::Up | Dir::Down) if !self.tabs.is_empty() => {
                let by = if command == Command::Move(Dir::Up) {
                    -1
                } else {
                    1
                };
                self.tab = wrapped_index(self.tab, by, self.tabs.len());
            }
            Command::Move(dir) => {
                self.selected = wrapped_index(self.selected, dir.sign(), self.choices(cx).len());
            }
            _ => self.pick(cx),
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let area = area
            .inner(Margin::new(1, 0))
            .centered_horizontally(Length(MOST_WIDTH));
        let cards_height = area.width / CARDS_SHAPE;
        let height = 2 + cards_height + 2 + TEXT_HEIGHT;
        let mut column = Column::new(page, area.centered_vertically(Length(height)));
        self.draw_tabs(&mut column);

        let choices = self.choices(cx);
        let selected = self.selected(&choices);
        let cards = column.take_all_but(2 + TEXT_HEIGHT);
        let first = selected / CARDS_ON_A_PAGE * CARDS_ON_A_PAGE;
        let places = equal_columns(cards, choices.len().min(CARDS_ON_A_PAGE));
        for (index, place) in (first..choices.len()).zip(places) {
            draw_card(column.page, place, &choices[index], index == selected);
            column.page.target(place, Target::Item(index));
        }
        let line = column.take(1);
        draw_other_pages(column.page, line, &choices, first);

        column.gap();
        let about = choices.get(selected).map_or("", |choice| &choice.about);
        column.area = column.area.centered_horizontally(Length(TEXT_WIDTH));
        column.centred_text(about, Tone::Text);
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        match (gesture, target) {
            (Gesture::Press, Target::Tab(tab)) => self.tab = tab,
            (Gesture::Press, Target::Item(index)) => {
                let page = |index: usize| index / CARDS_ON_A_PAGE;
                let is_in_view = page(index) == page(self.selected(&self.choices(cx)));
                self.selected = index;
                if is_in_view {
                    self.pick(cx);
                }
            }
            _ => {}
        }
    }
}

/// Names the cards before and after the page that begins with the card `first`.
fn draw_other_pages(page: &mut Page, line: Rect, choices: &[Choice], first: usize) {
    let names = |choices: &[Choice]| {
        let names: Vec<_> = choices.iter().map(|choice| choice.name).collect();
        names.join(", ")
    };
    let [left, right] = Layout::horizontal([Fill(1); 2]).areas(line);
    if first > 0 {
        page.write(left, &format!(" ‹ {}", names(&choices[..first])), Tone::Dim);
        page.target(left, Target::Item(first - 1));
    }
    let after = first + CARDS_ON_A_PAGE;
    if after < choices.len() {
        page.write_right(
            right,
            &format!("{} › ", names(&choices[after..])),
            Tone::Dim,
        );
        page.target(right, Target::Item(after));
    }
}

fn draw_card(page: &mut Page, area: Rect, choice: &Choice, is_chosen: bool) {
    let inside = page.choice_frame(area, choice.name, &choice.score, is_chosen);
    let places = equal_columns(inside, choice.boards.len());
    for (level, place) in choice.boards.iter().zip(places) {
        preview(page, place.inner(Margin::new(1, 0)), &Scene::opening(level));
    }
}

use ratatui::layout::{Margin, Rect};

use super::{
    demo, editor, levels, modes, new_board::NewBoard, play, settings::SettingsForm,
    stats::StatsPage,
};
use crate::{
    engine::{BoardRequest, Kind, Tier},
    format::printable,
    grid::Dir,
    puzzles,
    render::Tone,
    store::Origin,
    tui::{
        context::{Context, Place},
        input::{Gesture, Key},
        keys::{Binding, Keys, turn},
        page::{Page, Pen, Target, centred, cut_columns, cut_rows, row, short, width},
        screen::Screen,
        widgets::{Column, sample, wrap},
    },
};

const TITLE: &str = include_str!("../../../assets/title.txt");
const PLAIN_TITLE: &str = include_str!("../../../assets/title-ascii.txt");
const COLUMNS: usize = puzzles::ALL.len();

/// A name, what it is, and how it opens given the puzzle that was last highlighted.
type MenuItem = (&'static str, &'static str, fn(usize, &mut Context));

const MENU_ITEMS: [MenuItem; 9] = [
    (
        "Levels",
        "Browse the campaign and your own levels, or open a file or a code.",
        levels::browse,
    ),
    (
        "New board",
        "Generate a board of any tier and size.",
        |puzzle, cx| cx.push(NewBoard::new(puzzles::ALL[puzzle])),
    ),
    (
        "Daily",
        "The same three boards for everyone today.",
        |puzzle, cx| cx.push(modes::daily_list().starting_at(puzzle)),
    ),
    (
        "Practice",
        "Rated boards that adapt to you.",
        |puzzle, cx| cx.push(modes::practice_list(false).starting_at(puzzle)),
    ),
    (
        "Call it",
        "Answer the contest's question first, then prove it.",
        |puzzle, cx| cx.push(modes::practice_list(true).starting_at(puzzle)),
    ),
    (
        "Demos",
        "Watch each method work, step by step, or race two.",
        |_, cx| cx.push(demo::catalogue()),
    ),
    (
        "Editor",
        "Draw a board and see its solution follow.",
        |puzzle, cx| cx.push(editor::catalogue().starting_at(puzzle)),
    ),
    (
        "Statistics",
        "Your ratings, times and streak.",
        |puzzle, cx| cx.push(StatsPage { puzzle }),
    ),
    ("Settings", "Theme, animation, mouse and clock.", |_, cx| {
        cx.push(SettingsForm::default())
    }),
];

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Puzzle(usize),
    Continue,
    MenuItem(usize),
}

#[derive(Default)]
pub struct Menu {
    /// Until a key is pressed, the likeliest entry is the chosen one.
    chosen: Option<Entry>,
    puzzle: usize,
}

impl Menu {
    fn rows(cx: &Context) -> Vec<Vec<Entry>> {
        let doors: Vec<_> = (0..MENU_ITEMS.len()).map(Entry::MenuItem).collect();
        let above = [
            Some((0..COLUMNS).map(Entry::Puzzle).collect()),
            cx.resume.as_ref().map(|_| vec![Entry::Continue]),
        ];
        above
            .into_iter()
            .flatten()
            .chain(doors.chunks(COLUMNS).map(Vec::from))
            .collect()
    }

    fn chosen(&self, cx: &Context) -> Entry {
        match self.chosen.unwrap_or(Entry::Continue) {
            Entry::Continue if cx.resume.is_none() => Entry::Puzzle(self.puzzle),
            entry => entry,
        }
    }

    fn choose(&mut self, entry: Entry) {
        self.chosen = Some(entry);
        if let Entry::Puzzle(puzzle) = entry {
            self.puzzle = puzzle;
        }
    }

    fn step(&mut self, dir: Dir, cx: &mut Context) {
        let (rows, chosen) = (Self::rows(cx), self.chosen(cx));
        let row = rows
            .iter()
            .position(|row| row.contains(&chosen))
            .unwrap_or(0);
        let col = if chosen == Entry::Continue {
            self.puzzle
        } else {
            rows[row]
                .iter()
                .position(|&entry| entry == chosen)
                .unwrap_or(0)
        };
        let (down, right) = (dir.row_change(), dir.col_change());
        let row = &rows[turn(row, down, rows.len())];
        self.choose(row[turn(col, right, row.len())]);
    }

    fn open(&mut self, cx: &mut Context) {
        match self.chosen(cx) {
            Entry::Continue => play::resume(cx),
            Entry::MenuItem(door) => MENU_ITEMS[door].2(self.puzzle, cx),
            Entry::Puzzle(puzzle) => match (
                puzzles::ALL[puzzle],
                cx.progress.next_level(puzzles::ALL[puzzle]),
            ) {
                (_, Some(stage)) => play::stage(stage, Place::Above, cx),
                (kind, None) => {
                    let order = BoardRequest::varied(kind, Tier::Hard, cx.dice.seed());
                    play::generate(kind, order, Origin::Generated(order), Place::Above, cx);
                }
            },
        }
    }
}

fn card(page: &mut Page, area: Rect, kind: Kind, is_chosen: bool, cx: &Context) {
    let (profile, (stars, most)) = (kind.profile(), cx.progress.stars(kind));
    page.frame(area, if is_chosen { Tone::Accent } else { Tone::Faint });
    page.write_centred(
        area,
        &format!(" {} ", profile.title),
        if is_chosen {
            Pen::lit()
        } else {
            Pen::bold(Tone::Text)
        },
    );
    page.write_centred(
        row(area, area.height.saturating_sub(1)),
        &format!(" ★ {stars}/{most} "),
        Tone::Gold,
    );
    let inside = area.inner(Margin::new(1, 1));
    let (picture, words) = cut_rows(inside, inside.height.saturating_sub(2));
    if picture.height >= 5 {
        sample(page, picture, kind);
    }
    for (index, line) in (0..).zip(wrap(profile.pitch, words.width.saturating_sub(1))) {
        page.write_centred(
            row(words, index),
            &line,
            if is_chosen { Tone::Text } else { Tone::Dim },
        );
    }
}

impl Screen for Menu {
    fn heading(&self, _: &Context) -> [String; 2] {
        ["three puzzles, one best answer".into(), String::new()]
    }

    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Keys::<Self>::new();
        keys.arrows("←↑↓→", "choose", Self::step)
            .footer()
            .bind(Key::Enter, "open", Self::open)
            .footer();
        keys.done()
    }

    fn about(&self) -> &str {
        "Pick a puzzle to play its course from the first level that you have not mastered. Each level teaches one idea.\n\n\
         When a game ends, the best solution is drawn over yours and every move is judged exactly."
    }

    fn caption(&self, cx: &Context) -> &str {
        match self.chosen(cx) {
            Entry::Puzzle(_) => "Enter plays the next level of this puzzle's course.",
            Entry::Continue => "Pick up your unfinished game where you left it.",
            Entry::MenuItem(door) => MENU_ITEMS[door].1,
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, cx: &Context) {
        let (chosen, rows, is_large) = (
            self.chosen(cx),
            Self::rows(cx),
            area.width >= 138 && area.height >= 36,
        );
        let area = if is_large {
            centred(area, 138, 35)
        } else {
            centred(area, 78, 21)
        };
        let mut column = Column::new(page, area);
        if area.height >= 21 {
            column.gap();
            let title = if column.page.theme.is_ascii {
                PLAIN_TITLE
            } else {
                TITLE
            };
            for line in title.lines() {
                let area = centred(
                    column.take(1),
                    title.lines().map(width).max().unwrap_or(0),
                    1,
                );
                column.page.write(area, line, Tone::Accent);
            }
        }
        let mut index = 0;
        for entries in &rows {
            let line =
                match entries[0] {
                    Entry::Puzzle(_) => column.take(
                        column
                            .area
                            .height
                            .saturating_sub(if is_large { 7 } else { 6 }),
                    ),
                    Entry::MenuItem(0) if rows.len() < 5 || is_large => column.gap().take(1),
                    Entry::Continue => column.gap().take(1),
                    _ => column.take(1),
                };
            let line = if matches!(entries[0], Entry::MenuItem(_)) {
                centred(line, 54, 1)
            } else {
                line
            };
            let share = line.width / short(entries.len());
            for (place, &entry) in (0..).zip(entries) {
                let area = cut_columns(cut_columns(line, place * share).1, share).0;
                let mut button = |text: &str, ink| {
                    column.page.write_centred(
                        area,
                        &format!("  {text:^12}  "),
                        if entry == chosen {
                            Pen::lit()
                        } else {
                            Pen::from(ink).on(Tone::Card)
                        },
                    )
                };
                match entry {
                    Entry::Puzzle(puzzle) => {
                        card(column.page, area, puzzles::ALL[puzzle], entry == chosen, cx)
                    }
                    Entry::Continue => button(
                        &format!(
                            "Continue: {}",
                            cx.resume
                                .as_ref()
                                .map(|solved| printable(&solved.snapshot.label))
                                .unwrap_or_default()
                        ),
                        Tone::Gold,
                    ),
                    Entry::MenuItem(door) => button(MENU_ITEMS[door].0, Tone::Text),
                }
                column.page.hit(area, Target::Item(index));
                index += 1;
            }
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if let (Gesture::Press, Target::Item(index)) = (gesture, target)
            && let Some(&entry) = Self::rows(cx).concat().get(index)
        {
            self.choose(entry);
            self.open(cx);
        }
    }
}

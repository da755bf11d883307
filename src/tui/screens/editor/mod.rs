//! Changes a level, with its solution following every change.

use std::{path::PathBuf, time::Duration};

use self::{
    draft::{Change, Draft, Version},
    live_solution::LiveSolution,
    panel::EditorPanel,
};

use super::{board::Activity, terms};
use crate::{
    engine::{
        puzzle::{Kind, Level, TermsInput},
        scene::Scene,
    },
    format::{Alphabet, printable},
    grid::{Board, Cell, Dir, Pos, Size, SizeError},
    modes,
    render::Tone,
    store::{EditedFile, SaveOutcome},
    tui::{
        context::{
            Context, DemoSetup, Destination, Navigation, Task, Topic,
            disk::{self, LevelToSave, typed_path},
        },
        input::{Command, Gesture, Offer, Target},
        widgets::{Column, Minimap, Overlay},
    },
};

mod draft;
mod live_solution;
mod panel;

/// The most words of a title that go into the name of its file.
const WORDS_IN_A_FILE_NAME: usize = 6;

/// A larger board is made behind the busy sign.
const MOST_CELLS_RESIZED_AT_ONCE: usize = 1_000_000;

/// A number being typed into the cursor's cell. All of it is one undo step.
struct Typing {
    text: String,
    before: Version,
}

/// A board with a cursor on it.
pub struct Editor {
    draft: Draft,
    solution: LiveSolution,
    /// The board at a new size, which takes a while if it is large.
    resizing: Task<Board>,
    saving: Task<Result<(PathBuf, SaveOutcome), String>>,
    /// The version that was opened, or saved last.
    saved: Version,
    /// The level file that saving overwrites without asking.
    file: Option<EditedFile>,
    cursor: Pos,
    typing: Option<Typing>,
    overlay: Overlay,
}

impl Editor {
    pub fn new(level: Level, file: Option<EditedFile>) -> Self {
        Self {
            draft: Draft::new(level),
            solution: LiveSolution::default(),
            resizing: Task::default(),
            saving: Task::default(),
            saved: Version::default(),
            file,
            cursor: Pos::START,
            typing: None,
            overlay: Overlay::with_solution(),
        }
    }

    fn kind(&self) -> Kind {
        self.draft.level().kind
    }

    fn alphabet(&self) -> Alphabet {
        self.kind().profile().alphabet
    }

    fn cell(&self) -> Cell {
        self.draft.cell(self.cursor)
    }

    fn edit(&mut self, change: Change) {
        self.typing = None;
        self.draft.edit(change);
    }

    fn paint(&mut self, cell: Cell) {
        if cell != self.cell() {
            self.solution.discard();
        }
        self.edit(Change::Cell(self.cursor, cell));
    }

    /// Symbols go round; numbers stop at their limits.
    fn nudge(&mut self, by: i32) {
        let (low, high) = self.alphabet().range().into_inner();
        let value = self.cell().0 + by;
        self.paint(Cell(if self.alphabet().has_numbers() {
            value.clamp(low, high)
        } else {
            value.rem_euclid(high + 1)
        }));
    }

    /// `-` and `+` nudge the cell, unless digits follow to make them a sign.
    fn type_number(&mut self, key: char, cx: &mut Context) {
        let typing = match &self.typing {
            Some(typing) if key.is_ascii_digit() => Typing {
                text: format!("{}{key}", typing.text),
                before: typing.before,
            },
            _ => Typing {
                text: key.into(),
                before: self.draft.version(),
            },
        };
        match (key, self.alphabet().cell(&typing.text)) {
            ('-', _) => self.nudge(-1),
            ('+', _) => self.nudge(1),
            (_, Some(cell)) => {
                self.draft.undo_since(typing.before);
                self.paint(cell);
            }
            (_, None) => return cx.say(format!("{}.", self.alphabet().objection(&typing.text))),
        }
        self.typing = Some(typing);
    }

    fn type_key(&mut self, key: char, cx: &mut Context) {
        match self.alphabet().symbol(key) {
            Some(cell) => self.paint(cell),
            None => self.type_number(key, cx),
        }
    }

    fn erase(&mut self) {
        self.paint(if self.alphabet().has_numbers() {
            Cell(self.cell().0 / 10)
        } else {
            Cell::default()
        });
    }

    fn resize(&mut self, size: Result<Size, SizeError>, cx: &mut Context) {
        match size {
            Ok(size) if size.cells() <= MOST_CELLS_RESIZED_AT_ONCE => {
                let board = draft::resized(&self.draft.level().board, size);
                self.edit(Change::Board(board.into()));
            }
            Ok(size) => {
                let board = self.draft.level().board.clone();
                self.resizing = cx.wait_for("Resizing", move |_| draft::resized(&board, size));
            }
            Err(error) => cx.say(format!("No such size: {error}.")),
        }
    }

    fn grow(&mut self, dir: Dir, cx: &mut Context) {
        let size = self.draft.size();
        let rows = size.rows.saturating_add_signed(dir.row_change());
        let cols = size.cols.saturating_add_signed(dir.col_change());
        self.resize(Size::new(rows, cols), cx);
    }

    fn clear(&mut self) {
        let blank = Board::blank(self.draft.size());
        self.edit(Change::Board(blank.into()));
    }

    /// Undoes or redoes.
    fn travel(&mut self, go: fn(&mut Draft)) {
        self.typing = None;

        go(&mut self.draft);
    }

    fn change_terms(&mut self, cx: &mut Context) {
        let current = match self.solution.get() {
            Some(solution) => solution.solved.terms(),
            None => self.draft.level().terms,
        };
        if let Some(terms) = terms::change(self.kind(), current, cx) {
            self.edit(Change::Terms(terms));
        }
    }

    fn play(&self, cx: &mut Context) {
        // The editor has shown the solution all along.
        cx.note_help(self.draft.level());
        let deal = modes::deal_from_editor(self.draft.level().clone());
        cx.open(deal);
    }

    fn ask_where_to_save(&self, cx: &mut Context) {
        let path = match &self.file {
            Some(file) => file.path.clone(),
            None => cx.levels_folder.join(file_name(self.draft.level())),
        };
        cx.prompt(Topic::SaveAs, "Save as", path.to_string_lossy().into());
    }

    fn save(&mut self, path: PathBuf, may_overwrite: bool, cx: &mut Context) {
        let level = LevelToSave {
            level: self.draft.level().clone(),
            path,
            edited: self.file.clone(),
            may_overwrite,
        };
        self.saving = disk::save_level(level, cx);
    }

    fn saved(&mut self, path: PathBuf, outcome: SaveOutcome, cx: &mut Context) {
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let question = match outcome {
            SaveOutcome::Saved(file) => {
                // No key reaches the editor while it saves, so this is the version that was written.
                self.saved = self.draft.version();
                self.file = Some(file);
                return cx.say(format!("Saved as {}", printable(&path.to_string_lossy())));
            }
            SaveOutcome::NameTaken => format!("Overwrite {name}?"),
            SaveOutcome::ChangedElsewhere => {
                format!("Overwrite the changes made elsewhere to {name}?")
            }
        };
        let topic = Topic::Overwrite(path);
        cx.navigate(Navigation::Confirm { topic, question });
    }

    fn is_unsaved(&self) -> bool {
        self.draft.version() != self.saved
    }

    fn cell_offers(&self) -> Vec<Offer> {
        let Some(symbols) = self.alphabet().symbols() else {
            let mut offers = vec![
                Offer::digits().in_footer(),
                Offer::new(Command::Type('-'), "1 less, or minus"),
                Offer::new(Command::Type('+'), "1 more"),
                Offer::new(Command::Erase, "drop a digit"),
            ];
            if self.typing.is_some() {
                offers.push(Offer::group([Command::Accept], "end the number").in_footer_as("done"));
            }
            return offers;
        };
        let letters: Vec<_> = symbols
            .iter()
            .map(|&symbol| char::from(symbol).to_string())
            .collect();
        let commands = symbols
            .iter()
            .map(|symbol| Command::Type(symbol.to_ascii_lowercase().into()));
        vec![
            Offer::new(Command::ChangeCell, "change").in_footer(),
            Offer::group(commands, "paint").written_as(letters.join(" ")),
            Offer::hidden([Command::Erase]),
        ]
    }
}

/// Such as `the-sweet-trap.toml`.
fn file_name(level: &Level) -> String {
    let words = level
        .title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(WORDS_IN_A_FILE_NAME).collect();
    if words.is_empty() {
        format!("my-{}.toml", level.kind)
    } else {
        words.join("-").to_lowercase() + ".toml"
    }
}

impl Activity for Editor {
    fn level(&self) -> &Level {
        self.draft.level()
    }

    fn cursor(&mut self) -> Option<&mut Pos> {
        Some(&mut self.cursor)
    }

    fn title(&self) -> String {
        let title = &self.draft.level().title;
        let title = if title.is_empty() { "untitled" } else { title };
        format!("Editor · {} · {title}", self.kind().profile().title)
    }

    fn corner(&self, _: &Context) -> String {
        if self.is_unsaved() {
            "unsaved".into()
        } else {
            String::new()
        }
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = vec![Offer::arrows("move")];
        offers.extend(self.cell_offers());
        offers.push(Offer::new(Command::Undo, "undo").in_footer());
        offers.push(Offer::new(Command::Redo, "redo"));
        offers.push(Offer::new(Command::SaveLevel, "save").in_footer());
        offers.push(Offer::new(Command::PlayBoard, "play this board").in_footer_as("play"));
        offers.push(Offer::command_list(Command::ListCommands));
        offers
            .push(Offer::new(Command::WatchMethod, "watch it being solved").in_footer_as("method"));
        offers.push(Offer::new(Command::SetTitle, "set the title").in_footer_as("title"));
        offers.push(Offer::new(Command::SetLesson, "set the lesson"));
        if let Some(choice) = self.kind().profile().terms {
            let description = match choice.input {
                TermsInput::Typed { .. } => format!("set a {}", choice.name),
                TermsInput::Listed(_) => format!("next {}", choice.name),
            };
            offers.push(Offer::new(Command::NextTerms, description));
        }
        offers.extend([
            Offer::new(Command::SetSize, "set the size"),
            Offer::new(Command::Resize(Dir::Right), "add a column"),
            Offer::new(Command::Resize(Dir::Down), "add a row"),
            Offer::new(Command::Resize(Dir::Left), "drop a column"),
            Offer::new(Command::Resize(Dir::Up), "drop a row"),
            Offer::new(Command::ClearBoard, "clear"),
            Offer::new(Command::Solution, "show the solution"),
        ]);
        offers.extend(Overlay::values_offer(self.kind()));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let level = self.draft.level();
        match command {
            Command::Type(key) => self.type_key(key, cx),
            Command::Move(_) | Command::Accept => self.typing = None,
            Command::Erase => self.erase(),
            Command::ChangeCell => self.nudge(1),
            Command::Undo => self.travel(Draft::undo),
            Command::Redo => self.travel(Draft::redo),
            Command::Resize(dir) => self.grow(dir, cx),
            Command::ClearBoard => self.clear(),
            Command::NextTerms => self.change_terms(cx),
            Command::SetSize => cx.prompt(Topic::Size, "Size", self.draft.size().to_string()),
            Command::SetTitle => cx.prompt(Topic::Title, "Title", level.title.clone()),
            Command::SetLesson => cx.prompt(Topic::Lesson, "Lesson", level.lesson.clone()),
            Command::SaveLevel => self.ask_where_to_save(cx),
            Command::PlayBoard => self.play(cx),
            Command::WatchMethod => cx.open(Destination::Demo(DemoSetup::new(
                self.draft.level().clone(),
                Vec::new(),
            ))),
            Command::Solution => self.overlay.shows_solution = !self.overlay.shows_solution,
            Command::Values => self.overlay.toggle_values(),
            _ => {}
        }
    }

    fn answer(&mut self, topic: Topic, text: &str, cx: &mut Context) {
        match topic {
            Topic::Title => self.edit(Change::Title(printable(text))),
            Topic::Lesson => self.edit(Change::Lesson(printable(text))),
            Topic::Size => self.resize(text.parse(), cx),
            Topic::Terms => {
                if let Some(terms) = terms::typed(self.kind(), text, cx) {
                    self.edit(Change::Terms(terms));
                }
            }
            Topic::SaveAs => self.save(typed_path(text), false, cx),
            Topic::Overwrite(path) => self.save(path, true, cx),
            _ => {}
        }
    }

    fn draw_heading(&self, top: &mut Column) {
        let question = self.kind().profile().question;
        top.centred_line(&format!("The answer is {question}."), Tone::Dim);
    }

    fn scene(&self, cx: &Context) -> Scene<'_> {
        match self.solution.get() {
            Some(solution) => self.overlay.scene(&solution.solved, cx.now),
            None => Scene::new(self.draft.level()),
        }
    }

    fn draw_panel(&self, column: &mut Column, minimap: Minimap, _: &Context) {
        let version = self.draft.version();
        let has_old_lesson =
            !self.draft.level().lesson.is_empty() && version.lesson == self.saved.lesson;
        let panel = EditorPanel {
            draft: &self.draft,
            solution: self.solution.get(),
            cursor: self.cursor,
            overlay: self.overlay,
            is_lesson_stale: has_old_lesson && version.board != self.saved.board,
        };
        panel.draw(column, minimap);
    }

    fn click(&mut self, gesture: Gesture, target: Target, _: &mut Context) {
        let Target::Cell(pos) = target else {
            return;
        };
        let brush = self.cell();
        let has_moved = pos != self.cursor;
        self.cursor = pos;
        self.typing = None;
        match gesture {
            Gesture::Press if !self.alphabet().has_numbers() => self.nudge(1),
            Gesture::Drag if has_moved => self.paint(brush),
            _ => {}
        }
    }

    fn turn_wheel(&mut self, dir: Dir, target: Target, _: &mut Context) -> bool {
        let is_on_number = self.alphabet().has_numbers() && target == Target::Cell(self.cursor);
        if is_on_number {
            self.nudge(-dir.sign() as i32);
        }
        is_on_number
    }

    /// Catches up with whatever has changed in the draft.
    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        if let Some(board) = self.resizing.take() {
            self.edit(Change::Board(board.into()));
        }
        match self.saving.take() {
            Some(Ok((path, outcome))) => self.saved(path, outcome, cx),
            Some(Err(message)) => cx.navigate(Navigation::Error(message)),
            None => {}
        }
        self.solution.follow(&self.draft, cx);

        None
    }

    fn unsaved_level(&self) -> Option<Level> {
        self.is_unsaved().then(|| self.draft.level().clone())
    }
}

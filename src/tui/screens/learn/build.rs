//! Assembling a method from choices, and running it.

use std::time::Duration;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Rect,
};

use super::{common, verdict};
use crate::{
    engine::{
        puzzle::Level,
        scene::Scene,
        teach::tutor::{AssemblyVerdict, Kit, Part, Picks},
    },
    grid::{Dir, Pos},
    modes::tutorial,
    render::Tone,
    store::{Event, Save, tutorial::TutorialStep},
    tui::{
        context::{Context, Task},
        input::{Command, Gesture, Offer, Target},
        screens::Screen,
        widgets::{Column, Page, Pen, Viewport, short, wrapped_index},
    },
};

const QUESTION_HEIGHT: u16 = 15;
const LEAST_EXAMPLE_HEIGHT: u16 = 10;

/// One question at a time, beside the pseudocode that the answers make.
pub struct BuildScreen {
    step: TutorialStep,
    kit: &'static Kit,
    picks: Picks,
    /// The index of the part that is being asked for.
    part: usize,
    running: Task<Option<AssemblyVerdict<'static>>>,
    /// While there is one, it takes the place of the questions.
    verdict: Option<AssemblyVerdict<'static>>,
    /// The part whose tip has been asked for.
    tip: Option<&'static Part>,
    has_run: bool,
}

impl BuildScreen {
    pub fn new(step: TutorialStep, cx: &Context) -> Self {
        let mut screen = Self {
            step,
            kit: step
                .tutorial()
                .kit
                .as_ref()
                .expect("a test finds a kit for every step that builds"),
            picks: cx.progress.record(step.kind).tutorial.picks.clone(),
            part: 0,
            running: Task::default(),
            verdict: None,
            tip: None,
            has_run: false,
        };
        screen.part = screen.first_open_part().unwrap_or(0);
        screen
    }

    fn parts(&self) -> Vec<&'static Part> {
        self.kit.parts(&self.picks)
    }

    fn part(&self) -> &'static Part {
        self.parts()[self.part]
    }

    /// The index of the current part's picked option.
    fn picked(&self) -> Option<usize> {
        let picked = self.picks.get(&self.part().id)?;
        let mut options = self.part().options.iter();
        options.position(|option| option.id == *picked)
    }

    fn pick(&mut self, index: usize, cx: &mut Context) {
        let part = self.part();
        if let Some(option) = part.options.get(index) {
            self.picks.insert(part.id.clone(), option.id.clone());
            let assembled = Event::Assembled(self.picks.clone());
            cx.save([Save::Event(self.step.kind, assembled)]);
        }
    }

    fn first_open_part(&self) -> Option<usize> {
        let mut parts = self.parts().into_iter();
        parts.position(|part| part.picked(&self.picks).is_none())
    }

    fn choose(&mut self, dir: Dir, cx: &mut Context) {
        let options = self.part().options.len();
        match dir {
            Dir::Left | Dir::Right => {
                self.part = wrapped_index(self.part, dir.sign(), self.parts().len());
            }
            Dir::Up | Dir::Down => {
                let next = |index| wrapped_index(index, dir.sign(), options);
                self.pick(self.picked().map_or(0, next), cx);
            }
        }
    }

    fn accept(&mut self, cx: &mut Context) {
        match (&self.verdict, self.first_open_part()) {
            (Some(AssemblyVerdict::Right(_)), _) => common::go_on(self.step, cx),
            (Some(AssemblyVerdict::Wrong(_)), _) => self.verdict = None,
            (None, _) if self.picked().is_none() => {
                let down = Command::Move(Dir::Down);
                cx.say(format!("Choose an answer with {down} first."));
            }
            (None, Some(open)) => self.part = open,
            (None, None) => self.run_assembly(cx),
        }
    }

    fn run_assembly(&mut self, cx: &mut Context) {
        let kit = self.kit;
        let kind = self.step.kind;
        let picks = self.picks.clone();
        self.tip = None;
        self.running = cx.spawn(move |_| kit.judge(kind, &picks));
    }

    /// After a defeat, the tip is about a part that has to change, and leads there.
    fn give_tip(&mut self) {
        let part = match &self.verdict {
            Some(AssemblyVerdict::Wrong(defeat)) => defeat.suspect,
            _ => Some(self.part()),
        };
        let is_it = |other: &&Part| part.is_some_and(|part| part.id == other.id);
        self.part = self.parts().iter().position(is_it).unwrap_or(self.part);
        self.tip = part;
    }

    fn question_offers(&self) -> Vec<Offer> {
        let is_complete = self.first_open_part().is_none();
        let accept = if is_complete { "run it" } else { "next" };
        vec![
            Offer::up_down("choose").in_footer(),
            Offer::left_right("question").in_footer(),
            Offer::new(Command::Accept, accept).in_footer(),
            Offer::new(Command::Tip, "get a tip").in_footer_as("tip"),
        ]
    }

    fn draw_questions(&self, page: &mut Page, area: Rect) {
        let mut sheet = common::sheet_with_text(page, area, self.step);
        let names: Vec<_> = self.parts().iter().map(|part| part.name.as_str()).collect();
        sheet.tabs(&names, self.part);
        sheet.gap();
        let body = sheet.take(QUESTION_HEIGHT);
        if sheet.area.height >= LEAST_EXAMPLE_HEIGHT {
            self.draw_example(&mut sheet);
        }
        let question_width = body.width.saturating_sub(5) / 2;
        let [left, right] = Layout::horizontal([Length(question_width), Fill(1)])
            .spacing(2)
            .areas(body);

        let part = self.part();
        let mut column = Column::new(page, left);
        column.say(&part.question, Pen::bold(Tone::Accent));
        column.gap();
        let labels = part.options.iter().map(|option| option.label.as_str());
        common::draw_choices(&mut column, labels, self.picked());
        if self.tip.is_some_and(|tip| tip.id == part.id) {
            column.gap();
            column.say(&part.tip, Tone::Gold);
        }
        self.draw_pseudocode(page, right);
    }

    /// A board to think with. Once the method is whole, it shows the table that it fills.
    fn draw_example(&self, column: &mut Column) {
        let level = Level::example(self.step.kind);
        let tutor = self.step.kind.tutor();
        let assembly = tutor.and_then(|tutor| tutor.assemble(&self.picks));
        let whole = assembly.filter(|_| self.first_open_part().is_none());
        let table = whole.map(|assembly| assembly.compare(&level.board).own);
        let scene = match &table {
            Some(table) => {
                column.centred_line("What your method writes on this board", Tone::Dim);
                verdict::table_scene(&level, table)
            }
            None => Scene::opening(&level),
        };
        Viewport::new(&level).draw(column.page, column.area, &scene, Pos::START);
    }

    /// The lines that the current part has a hand in stand out.
    fn draw_pseudocode(&self, page: &mut Page, area: Rect) {
        let lines = self.kit.pseudocode(&self.picks);
        let [area] = Layout::vertical([short(lines.len()) + 2]).areas(area);
        let inside = page.titled_frame(area, "Your method", Tone::Dim);
        for (row, line) in inside.rows().zip(lines) {
            let is_live = line.parts.iter().any(|part| part.id == self.part().id);
            let pen = if is_live {
                Pen::bold(Tone::Gold)
            } else {
                Tone::Text.into()
            };
            page.write(row, &line.text, pen);
        }
    }
}

impl Screen for BuildScreen {
    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let mut offers = match &self.verdict {
            None if self.running.is_running() => Vec::new(),
            None => self.question_offers(),
            Some(AssemblyVerdict::Right(_)) => vec![
                Offer::new(Command::Accept, "next step").in_footer(),
                Offer::new(Command::Restart, "change my method").in_footer(),
            ],
            Some(AssemblyVerdict::Wrong(_)) => vec![
                Offer::new(Command::Accept, "change it").in_footer(),
                Offer::new(Command::PlayBoard, "play this board").in_footer_as("play it"),
                Offer::new(Command::Tip, "get a tip").in_footer_as("tip"),
            ],
        };
        offers.extend(common::skip_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, &self.verdict) {
            _ if common::is_skip(command) => common::go_on(self.step, cx),
            (Command::Move(dir), _) => self.choose(dir, cx),
            (Command::Accept, _) => self.accept(cx),
            (Command::Tip, _) => self.give_tip(),
            (Command::Restart, _) => self.verdict = None,
            (Command::PlayBoard, Some(AssemblyVerdict::Wrong(defeat))) => {
                let deal = tutorial::deal_counterexample(defeat.level.clone());
                cx.open(deal);
            }
            _ => {}
        }
    }

    fn about(&self) -> &str {
        self.step.kind.profile().rules
    }

    fn caption(&self, _: &Context) -> String {
        if self.running.is_running() {
            "Running your method on thousands of boards…".into()
        } else if self.has_run && self.verdict.is_none() {
            "Change any of your answers, and run it again.".into()
        } else {
            String::new()
        }
    }

    fn draw(&mut self, page: &mut Page, area: Rect, _: &Context) {
        match &self.verdict {
            None => self.draw_questions(page, area),
            Some(AssemblyVerdict::Wrong(defeat)) => {
                verdict::draw_defeat(page, area, defeat, self.tip)
            }
            Some(AssemblyVerdict::Right(success)) => {
                verdict::draw_success(page, area, self.step, success);
            }
        }
    }

    fn point(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        if self.verdict.is_some() || self.running.is_running() {
            return;
        }
        match (gesture, target) {
            (Gesture::Press, Target::Tab(index)) if index < self.parts().len() => self.part = index,
            (Gesture::Press, Target::Item(index)) => self.pick(index, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.verdict = self.running.take()?;
        self.has_run = true;
        if let Some(AssemblyVerdict::Right(_)) = self.verdict {
            cx.save([tutorial::done(self.step)]);
        }
        None
    }
}

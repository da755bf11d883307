//! Doing a method's work by hand, a question at a time.

use super::common;
use crate::{
    engine::{
        play::{PencilMark, PencilMarks},
        puzzle::Level,
        scene::{CellValue, Mark, Scene},
        teach::{
            Structure,
            tutor::{Expected, Question},
        },
    },
    format::words::{count, yes_no},
    grid::{Dir, Pos},
    modes::tutorial,
    render::{self, Extent, Tone},
    store::tutorial::{ExercisePlace, StepTask, TutorialStep},
    tui::{
        context::Context,
        input::{Command, Gesture, Offer, Target},
        screens::board::{Activity, Shape},
        widgets::{Column, Field, MarkInput, Minimap, Pen, short, wrapped_index},
    },
};

/// A board whose table grows with each right answer.
pub struct ByHand {
    step: TutorialStep,
    level: Level,
    questions: Vec<Question>,
    answered: usize,
    /// The table as the last right answer left it.
    table: PencilMarks,
    input: MarkInput,
    /// The answer being entered, if it is a mark.
    mark: Option<PencilMark>,
    /// The same, if it is one of a list.
    choice: Option<usize>,
    /// What was wrong with the last try.
    objection: Option<String>,
    /// How many questions took a second try or a tip.
    stumbles: usize,
    has_stumbled_here: bool,
}

impl ByHand {
    /// It goes on where the learner left it.
    pub fn new(step: TutorialStep, cx: &Context) -> Self {
        let level = step.level();
        let questions = match (step.kind.tutor(), step.text().task) {
            (Some(tutor), StepTask::Run) => tutor.run_method(&level),
            (Some(tutor), _) => tutor.fill_table(&level),
            (None, _) => Vec::new(),
        };
        let exercises = &cx.progress.record(step.kind).tutorial.exercises;
        let saved = exercises.get(&step.text().id).copied();
        // Another release may have had more questions.
        let place = saved
            .filter(|place| place.answered < questions.len())
            .unwrap_or_default();
        Self {
            step,
            level,
            questions,
            answered: place.answered,
            table: PencilMarks::new(),
            input: MarkInput::default(),
            mark: None,
            choice: None,
            objection: None,
            stumbles: place.stumbles.min(place.answered),
            has_stumbled_here: false,
        }
    }

    /// `None` once all are answered.
    fn question(&self) -> Option<&Question> {
        self.questions.get(self.answered)
    }

    /// The arrows alone must be enough to give any answer.
    fn nudge(&mut self, dir: Dir) {
        let Some(question) = self.questions.get(self.answered) else {
            return;
        };
        match &question.expected {
            Expected::Choice(choices) => {
                let next = |index| wrapped_index(index, dir.sign(), choices.len());
                self.choice = Some(self.choice.map_or(0, next));
            }
            Expected::Mark {
                right: PencilMark::Number(_),
                ..
            } => {
                let by = dir.col_change() - dir.row_change();
                self.mark = Some(self.input.count(self.mark, by));
            }
            Expected::Mark { .. } => self.mark = Some((self.mark != Some(PencilMark::Yes)).into()),
        }
    }

    fn check(&mut self, cx: &mut Context) {
        let Some(question) = self.question() else {
            return common::go_on(self.step, cx);
        };
        let objection = match (&question.expected, self.mark, self.choice) {
            (Expected::Mark { right, objection }, Some(mark), _) => {
                (mark != *right).then(|| objection(mark))
            }
            (Expected::Choice(choices), _, Some(index)) => choices[index].objection.clone(),
            _ => return cx.say(format!("Give an answer first. {} tells it.", Command::Tip)),
        };
        self.input.start_afresh();
        self.objection = objection;
        if self.objection.is_some() {
            self.has_stumbled_here = true;
        } else {
            self.next_question(cx);
        }
    }

    fn next_question(&mut self, cx: &mut Context) {
        self.table = self.shown_table();
        self.answered += 1;
        self.mark = None;
        self.choice = None;
        self.stumbles += usize::from(self.has_stumbled_here);
        self.has_stumbled_here = false;
        if self.question().is_none() {
            cx.save([tutorial::done(self.step)]);
        } else {
            let place = ExercisePlace {
                answered: self.answered,
                stumbles: self.stumbles,
            };
            cx.save([tutorial::answered(self.step, place)]);
        }
    }

    /// Enters the right answer, and leaves it to the learner to accept it.
    fn give_away(&mut self) {
        match self.questions.get(self.answered).map(|it| &it.expected) {
            Some(Expected::Mark { right, .. }) => self.mark = Some(*right),
            Some(Expected::Choice(choices)) => {
                self.choice = choices.iter().position(|it| it.objection.is_none());
            }
            None => {}
        }
        self.input.start_afresh();
        self.objection = None;
        self.has_stumbled_here = true;
    }

    /// With the mark that is being entered.
    fn shown_table(&self) -> PencilMarks {
        let Some(question) = self.question() else {
            return self.table.clone();
        };
        let mut table = question.table.clone();
        table.extend(question.cell.zip(self.mark));
        table
    }

    /// The cell that the question or the chosen answer is about.
    fn current_cell(&self) -> Option<Pos> {
        let question = self.question()?;
        match &question.expected {
            Expected::Choice(choices) => question.cell.or_else(|| choices[self.choice?].cell),
            Expected::Mark { .. } => question.cell,
        }
    }

    fn draw_question(&self, column: &mut Column, question: &Question) {
        column.say(&question.text, Pen::bold(Tone::Accent));
        column.gap();
        match &question.expected {
            Expected::Mark { .. } => {
                let entered = self.mark.map_or("?".into(), in_words);
                column.form(&[Field::new("Your answer", entered)], 0);
            }
            Expected::Choice(choices) => {
                let labels = choices.iter().map(|choice| choice.label.as_str());
                common::draw_choices(column, labels, self.choice);
            }
        }
        column.gap();
        match &self.objection {
            Some(objection) => column.say(&format!("✗ {objection}"), Tone::Bad),
            None if self.answered > 0 => {
                let progress = format!("{} of {} done", self.answered, self.questions.len());
                column.line(&progress, Tone::Good);
            }
            None => {}
        }
    }

    fn draw_ending(&self, column: &mut Column) {
        column.line("✦ Done! ✦", Pen::bold(Tone::Gold));
        let first_tries = self.questions.len() - self.stumbles;
        let questions = count(self.questions.len(), "answer");
        column.aside(
            &format!("{first_tries} of {questions} right at the first try."),
            Tone::Text,
        );
        column.aside(&self.step.text().lesson, Tone::Gold);
    }
}

fn draw_deque(sheet: &mut Column, deque: &Structure) {
    sheet.gap();
    let area = sheet.take(short(*render::structure_rows(deque).start()));
    let room = Extent {
        width: area.width.into(),
        height: area.height.into(),
    };
    sheet.page.canvas(area, &render::structure(deque, room));
}

fn in_words(mark: PencilMark) -> String {
    match mark {
        PencilMark::Number(number) => number.to_string(),
        PencilMark::Yes | PencilMark::No => yes_no(mark == PencilMark::Yes).into(),
    }
}

impl Activity for ByHand {
    fn level(&self) -> &Level {
        &self.level
    }

    fn shape(&self) -> Shape {
        common::SHAPE
    }

    fn focus(&self) -> Option<Pos> {
        self.current_cell()
    }

    fn title(&self) -> String {
        common::title(self.step)
    }

    fn corner(&self, _: &Context) -> String {
        self.step.place()
    }

    fn offers(&self) -> Vec<Offer> {
        let Some(question) = self.question() else {
            let mut offers = vec![Offer::new(Command::Accept, "next step").in_footer()];
            offers.push(Offer::hidden([Command::Next, Command::NextLevel]));
            return offers;
        };
        let mut offers = Vec::new();
        match question.expected {
            Expected::Choice(_) => offers.push(Offer::up_down("choose").in_footer()),
            Expected::Mark {
                right: PencilMark::Number(_),
                ..
            } => offers.extend(MarkInput::number_offers()),
            Expected::Mark { .. } => offers.extend(MarkInput::yes_no_offers()),
        }
        offers.push(Offer::arrows("change the answer"));
        offers.push(Offer::new(Command::Accept, "check").in_footer());
        offers.push(Offer::new(Command::Tip, "tell the answer").in_footer_as("tell me"));
        offers.push(Offer::hidden([Command::Erase]));
        offers.extend(common::skip_offers());
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            _ if common::is_skip(command) => common::go_on(self.step, cx),
            Command::Accept => self.check(cx),
            Command::Tip => self.give_away(),
            Command::Move(dir) => self.nudge(dir),
            _ => self.mark = self.input.apply(command, self.mark),
        }
    }

    fn draw_heading(&self, top: &mut Column) {
        top.say(&self.step.text().text, Tone::Text);
        if let Some(cells) = self.question().and_then(|it| it.deque.clone()) {
            draw_deque(top, &Structure::Deque(cells));
        }
    }

    fn draw_panel(&self, panel: &mut Column, _: Minimap, _: &Context) {
        match self.question() {
            Some(question) => self.draw_question(panel, question),
            None => self.draw_ending(panel),
        }
    }

    fn scene(&self, _: &Context) -> Scene<'_> {
        let table = self.shown_table();
        let current = self.current_cell();
        let value = move |pos| match table.get(&pos) {
            Some(&mark) => Some(CellValue::new(in_words(mark))),
            None => (current == Some(pos)).then(|| CellValue::new("?")),
        };
        let mut scene = Scene::new(&self.level).with_values(value);
        let deque = self.question().and_then(|question| question.deque.as_ref());
        for waiting in deque.into_iter().flatten() {
            scene.marks.insert(waiting.cell, Mark::Waiting);
        }
        scene
            .marks
            .extend(current.map(|cell| (cell, Mark::Current)));
        scene
    }

    fn turn_wheel(&mut self, dir: Dir, _: Target, _: &mut Context) -> bool {
        self.nudge(dir);
        true
    }

    fn click(&mut self, gesture: Gesture, target: Target, cx: &mut Context) {
        let expected = self.question().map(|question| &question.expected);
        let clicked = match (expected, gesture, target) {
            (Some(Expected::Choice(choices)), Gesture::Press, Target::Item(index)) => {
                Some(index).filter(|&index| index < choices.len())
            }
            (Some(Expected::Choice(choices)), Gesture::Press, Target::Cell(cell)) => {
                choices.iter().position(|choice| choice.cell == Some(cell))
            }

            (_, Gesture::Press, Target::Item(_)) => return self.nudge(Dir::Right),
            _ => None,
        };
        if clicked.is_some() {
            self.choice = clicked;
            self.check(cx);
        }
    }
}

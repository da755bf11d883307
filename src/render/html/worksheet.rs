//! Boards to solve on paper, and their answer key.

use serde::Serialize;

use super::{LegendItem, legend_items, wording::Wording};
use crate::{
    engine::{
        puzzle::{Answer, Goal, Kind, Level, SolvedLevel, Terms},
        scene::{CellValue, Scene},
        teach::{FilledTable, Method},
    },
    format::words::grouped,
    grid::{Dir, Size},
    render::svg::{BoardPicture, Legend, Sprites},
};

const MOST_BOARDS: usize = 200;
const MOST_CELLS_IN_ALL: usize = 50_000;
/// A board with more columns or rows than this takes the whole width of the paper.
const MOST_CELLS_ACROSS_HALF_A_PAGE: usize = 13;

/// What a worksheet has besides its boards.
#[derive(Clone, Copy)]
pub struct Worksheet<'a> {
    /// Whether the answers follow, on pages of their own.
    pub has_key: bool,
    /// For each board, the method whose table is to be filled in too. Empty if there are no tables.
    pub table_methods: &'a [&'static Method],
}

/// What `worksheet.html` is filled in with.
#[derive(Serialize)]
struct Page<'a> {
    has_key: bool,
    puzzles: Vec<Instructions>,
    exercises: Vec<Exercise<'a>>,
    legend: Vec<LegendItem>,
    sprites: String,
}

/// What is said once about each puzzle on the sheet.
#[derive(Serialize)]
struct Instructions {
    title: &'static str,
    wording: Wording,
    table: Option<TableTask>,
}

/// The table that is to be filled in.
#[derive(Serialize)]
struct TableTask {
    /// What a cell of it holds.
    meaning: &'static str,
    /// `None` for the default method, whose table follows from its meaning alone.
    method: Option<MethodToFollow>,
}

/// What a student needs to follow a method. None of it says whether the method is right.
#[derive(Serialize)]
struct MethodToFollow {
    name: &'static str,
    idea: &'static str,
    pseudocode: &'static [&'static str],
    /// If so, students must be told to go on, since the key has every cell.
    stops_at_exit: bool,
}

/// One board to solve.
#[derive(Serialize)]
struct Exercise<'a> {
    puzzle: &'static str,
    title: &'a str,
    /// Such as "a draw". The first that can be forced is left out, since it would give an answer away.
    goal: Option<&'static str>,
    board: String,
    columns: usize,
    is_large: bool,
    blank: String,
    /// The yes-or-no questions, if the answer is not a number.
    questions: Vec<&'static str>,
    solution: Option<Solution<'a>>,
}

/// A board's entry in the key.
#[derive(Default, Serialize)]
struct Solution<'a> {
    board: String,
    /// The answer if it is a number, or else that of each question.
    number: Option<i64>,
    verdicts: Vec<bool>,
    /// The moves of the route, unless the solution is a strategy.
    moves: Option<String>,
    /// What the arrows are, if there is a strategy.
    strategy: Option<String>,
    lesson: &'a str,
    /// These help to see which idea led a student astray.
    wrong_answers: Vec<WrongAnswer>,
}

/// What a tempting method makes of a board that defeats it.
#[derive(Serialize)]
struct WrongAnswer {
    method: &'static str,
    answer: String,
}

/// How many boards of a size a worksheet can hold. One that is too large alone is refused later,
/// with the reason.
pub fn most_boards_on_a_worksheet(size: Size) -> usize {
    (MOST_CELLS_IN_ALL / size.cells()).clamp(1, MOST_BOARDS)
}

impl Worksheet<'_> {
    pub fn page(self, levels: &[Level]) -> Result<String, String> {
        check_limits(levels)?;
        let mut writer = Writer {
            has_key: self.has_key,
            sprites: Sprites::default(),
            strategy_legend: Legend::default(),
        };
        let mut kinds = Vec::new();
        let mut puzzles = Vec::new();
        let mut exercises = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            let method = self.table_methods.get(index).copied();
            let table_method = method.filter(|method| method.table.is_some());
            if !kinds.contains(&level.kind) {
                kinds.push(level.kind);
                puzzles.push(instructions(level.kind, table_method));
            }
            exercises.push(writer.exercise(level, table_method));
        }
        let legend = match kinds.iter().find(|&&kind| kind.has_strategies()) {
            Some(kind) => legend_items(&writer.strategy_legend, kind.profile()),
            None => Vec::new(),
        };
        let page = Page {
            has_key: self.has_key,
            puzzles,
            exercises,
            legend,
            sprites: writer.sprites.definitions().to_string(),
        };
        Ok(super::render("worksheet.html", &page))
    }
}

/// Draws the boards of one sheet, and notes what the whole sheet needs for them.
struct Writer {
    has_key: bool,
    sprites: Sprites,
    /// A route explains itself, and a strategy does not.
    strategy_legend: Legend,
}

impl Writer {
    fn exercise<'a>(&mut self, level: &'a Level, table_method: Option<&Method>) -> Exercise<'a> {
        let size = level.board.size();
        // The sheet asks for the least strength, so a pledge has no part in it.
        let mut solved = SolvedLevel::new(level.clone().on(Terms::Open));
        let goal = level.terms.goal().filter(|_| level.terms != solved.terms());
        if goal.is_some() {
            solved = SolvedLevel::new(level.clone());
        }
        let mut unsolved = Scene::opening(level);
        if table_method.is_some() {
            unsolved = unsolved.with_values(|_| Some(CellValue::new("")));
        }
        let questions = match solved.answer() {
            Answer::Number(_) => Vec::new(),
            Answer::Forces(_) => Goal::ALL.map(Goal::noun).into(),
        };
        let solution = if self.has_key {
            Some(self.solution(level, &solved, table_method))
        } else {
            None
        };
        Exercise {
            puzzle: level.kind.profile().title,
            title: &level.title,
            goal: goal.map(Goal::noun),
            board: self.board(&unsolved),
            columns: size.cols,
            is_large: size.rows.max(size.cols) > MOST_CELLS_ACROSS_HALF_A_PAGE,
            blank: Wording::of(level.kind).blank,
            questions,
            solution,
        }
    }

    fn solution<'a>(
        &mut self,
        level: &'a Level,
        solved: &SolvedLevel,
        table_method: Option<&Method>,
    ) -> Solution<'a> {
        let mut scene = Scene::opening(level).with_solution(solved);
        if let Some(table) = table_method.and_then(|method| FilledTable::of(method, level)) {
            // Without the wave of colour, which would flood a printed page.
            scene = scene.with_values(move |pos| Some(CellValue::new(table.entries.at(pos))));
        }
        let mut solution = Solution {
            board: self.board(&scene),
            lesson: &level.lesson,
            wrong_answers: wrong_answers(solved),
            ..Solution::default()
        };
        match solved.answer() {
            Answer::Number(number) => solution.number = Some(number),
            Answer::Forces(verdicts) => solution.verdicts = verdicts.into(),
        }
        if level.kind.has_strategies() {
            solution.strategy = level.kind.solution_key(solved).lines;
        } else {
            solution.moves = Some(moves(solved));
        }
        solution
    }

    fn board(&mut self, scene: &Scene) -> String {
        let picture = BoardPicture::new(scene, scene.values.is_some());
        if scene.level.kind.has_strategies() {
            self.strategy_legend.include(&picture);
        }
        picture.draw(&mut self.sprites).inline()
    }
}

fn check_limits(levels: &[Level]) -> Result<(), String> {
    let cells: usize = levels.iter().map(|level| level.board.size().cells()).sum();
    if levels.len() <= MOST_BOARDS && cells <= MOST_CELLS_IN_ALL {
        return Ok(());
    }
    Err(format!(
        "this is over the limit of {MOST_BOARDS} boards and {} cells in all for a worksheet; \
         take fewer or smaller boards",
        grouped(MOST_CELLS_IN_ALL as u64)
    ))
}

fn instructions(kind: Kind, table_method: Option<&Method>) -> Instructions {
    Instructions {
        title: kind.profile().title,
        wording: Wording::of(kind),
        table: table_method.and_then(|method| table_task(kind, method)),
    }
}

fn table_task(kind: Kind, method: &Method) -> Option<TableTask> {
    let is_default = method.name == kind.default_method().name;
    let to_follow = MethodToFollow {
        name: method.name,
        idea: method.idea(),
        pseudocode: method.pseudocode,
        stops_at_exit: method
            .pseudocode
            .iter()
            .any(|line| line.ends_with("exit: stop")),
    };
    Some(TableTask {
        meaning: method.table.as_ref()?.meaning,
        method: (!is_default).then_some(to_follow),
    })
}

/// The best route as letters such as `RRD`.
fn moves(solved: &SolvedLevel) -> String {
    let segments = solved.solution().segments().iter();
    let dirs = segments.filter_map(|segment| Dir::between(segment.from, segment.to));
    dirs.map(Dir::letter).collect()
}

fn wrong_answers(solved: &SolvedLevel) -> Vec<WrongAnswer> {
    let defeated = solved.defeated_methods().into_iter();
    defeated
        .map(|method| WrongAnswer {
            method: method.name,
            answer: method.run(solved.board()).answer.to_string(),
        })
        .collect()
}

//! The searches under prices that no maze has, where a cell's first cost need not be its best.

use super::{
    SearchWords, dijkstra, spfa,
    zero_one_bfs::{self, DequeWords},
};
use crate::{
    algorithms::{
        lean_search,
        search::{Prices, Total, Until},
    },
    engine::{
        generate::Random,
        puzzle::{Answer, Level, SolvedLevel},
        teach::{Method, Recorder, Step},
    },
    grid::{Board, Cell, Dir, Grid, Pos, Size},
    puzzles,
};

/// A cell names the one direction in which leaving it is free. Any other step costs 1.
struct FreeDirection;

/// A cell is a height, and a way costs as much as its steepest step.
struct SteepestStep;

impl Prices for FreeDirection {
    type Cost = u32;

    const UNREACHED: u32 = u32::MAX;

    fn price(board: &Board, from: Pos, to: Pos) -> u32 {
        let free = Dir::ALL[board[from].0 as usize % Dir::ALL.len()];
        u32::from(Dir::between(from, to) != Some(free))
    }
}

impl Prices for SteepestStep {
    type Cost = u64;

    const UNREACHED: u64 = u64::MAX;
    const TOTAL: Total = Total::Worst;

    fn price(board: &Board, from: Pos, to: Pos) -> u64 {
        board[from].value().abs_diff(board[to].value())
    }
}

/// Prices whose words do not matter.
trait Wordless: Prices {}

impl Wordless for FreeDirection {}
impl Wordless for SteepestStep {}

impl<P: Wordless> SearchWords for P {
    const TABLE_MEANING: &'static str = "";
    const PRICE_LINE: &'static str = "";
    const START_LINE: &'static str = "";
    const NEW_COST_LINE: &'static str = "";

    fn start_sentence(_: &Board) -> String {
        "The start is free.".into()
    }

    fn step_clause(_: &Board, _: Pos, to: Pos) -> String {
        format!("Step to {to}")
    }

    fn arithmetic(_: &Board, so_far: Self::Cost, _: Pos, _: Pos) -> String {
        format!("step({so_far})")
    }
}

impl DequeWords for FreeDirection {
    const PUSH_FRONT_LINE: &str = "";
    const PUSH_BACK_LINE: &str = "";
}

/// Boards of numbers. The searches read only the board, so any puzzle can hold it.
fn levels() -> Vec<SolvedLevel> {
    let kind = puzzles::named("harry").unwrap();
    let mut random = Random::new(5);
    let mut levels = Vec::new();
    for _ in 0..60 {
        let size = Size::of(1 + random.below(5), 1 + random.below(5));
        let board = Board::from_fn(size, |_| Cell(random.within(0..=11)));
        levels.push(SolvedLevel::new(Level::new(kind, board)));
    }
    levels
}

/// Tries every step as often as the board has cells.
fn least_costs<P: Prices>(board: &Board) -> Grid<P::Cost> {
    let mut cost = Grid::filled(board.size(), P::UNREACHED);
    cost[Pos::START] = P::at_start(board);
    for _ in board.positions() {
        for from in board.positions() {
            for to in board.neighbours(from, Dir::ALL) {
                if cost[from] != P::UNREACHED {
                    cost[to] = cost[to].min(P::after_step(board, cost[from], from, to));
                }
            }
        }
    }
    cost
}

fn check_results<P: Prices>(method: &Method) {
    for solved in levels() {
        let board = solved.board();
        let least = least_costs::<P>(board);
        assert!(lean_search::costs::<P>(board, Pos::START, Until::WholeTable) == least);
        let answer = |cell: Pos| Answer::Number(least[cell].into() as i64);
        assert_eq!(
            method.table.unwrap().values(board),
            Grid::from_fn(board.size(), answer)
        );

        let narrated = method.narrate(&solved, &mut Recorder::measuring(usize::MAX));
        for finding in [method.run(board), narrated.ok().unwrap()] {
            assert_eq!(finding.answer, answer(board.last()));
            let mut paid = P::at_start(board);
            for pair in finding.route.windows(2) {
                paid = P::after_step(board, paid, pair[0], pair[1]);
            }
            assert!(paid == least[board.last()], "{} {board:?}", method.name);
        }
    }
}

#[test]
fn every_search_finds_the_least_costs_and_a_route_that_attains_them() {
    check_results::<FreeDirection>(&zero_one_bfs::method::<FreeDirection>());
    check_results::<FreeDirection>(&dijkstra::method::<FreeDirection>());
    check_results::<FreeDirection>(&spfa::method::<FreeDirection>());
    check_results::<SteepestStep>(&dijkstra::method::<SteepestStep>());
    check_results::<SteepestStep>(&spfa::method::<SteepestStep>());
}

fn steps(method: &Method, solved: &SolvedLevel) -> Vec<Step> {
    let step = |index| {
        method
            .narrate(solved, &mut Recorder::stopping_at(index))
            .err()
    };
    (0..).map_while(step).map(|step| *step).collect()
}

fn check_sentences<P: Prices>(method: &Method) {
    let mut lowered = 0;
    let mut skipped = 0;
    for solved in levels() {
        let least = least_costs::<P>(solved.board());
        let mut taken = Vec::new();
        for pair in steps(method, &solved).windows(2) {
            let sentence = &pair[1].sentence;
            let cell = pair[1].at.unwrap();
            let now = pair[1].value(cell).unwrap().text;
            match pair[0].value(cell) {
                Some(before) if before.text != now => {
                    assert!(sentence.contains(&format!("That beats {};", before.text)));
                    lowered += 1;
                }
                _ => assert!(!sentence.contains("beats"), "{sentence}"),
            }
            if sentence.contains("is final") {
                assert_eq!(now, least[cell].to_string());
                assert!(!taken.contains(&cell));
                taken.push(cell);
            }
            if sentence.contains("taken already") {
                assert!(taken.contains(&cell));
                skipped += 1;
            }
        }
    }
    assert!(lowered > 0 && skipped > 0, "{}", method.name);
}

#[test]
fn a_lowered_cost_and_its_old_entry_are_told_truly() {
    check_sentences::<FreeDirection>(&zero_one_bfs::method::<FreeDirection>());
    check_sentences::<FreeDirection>(&dijkstra::method::<FreeDirection>());
    check_sentences::<SteepestStep>(&dijkstra::method::<SteepestStep>());
}

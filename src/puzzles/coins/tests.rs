use super::{
    Coins,
    coach::{Contrast, Difference},
    design::BREAKS,
    habits::{Habit, PerfectGames},
    rules::{Purses, gain},
};
use crate::{
    engine::{
        generate::{BoardRequest, Designer, ProgressMeter, Random, Tier},
        play::{Game, Hint, HintLevel, History, Review, Seats, Stars},
        puzzle::{Answer, Kind, Level, Side, SolvedLevel, State, Terms},
        teach::Demo,
    },
    format::{self, Layout, Text},
    grid::{Board, Dir, Size},
    puzzles::conformance::{explained, ideas::claims_of, random_games},
    store::campaign,
};

const KIND: Kind = Kind(&Coins);
/// Best play goes down for 2, right for Bob's 1 and down for 3: a score of 4.
const BAIT: &[&[i32]] = &[&[0, 5, 9], &[2, 1, 0], &[0, 3, 0]];

fn game(rows: &[&[i32]], moves: &str, seats: Seats) -> Game {
    let level = Level::new(KIND, Board::literal(rows));
    let mut game = Game::new(SolvedLevel::new(level).into());
    game.history = History::replay(&game.solved, moves).unwrap();
    game.seats = seats;
    game
}

#[test]
fn whoever_steps_onto_a_cell_collects_it_and_the_first_goes_to_nobody() {
    let game = game(&[&[7, 2, 6], &[1, 1, -3]], "RRD", Seats::TwoPlayers);
    assert_eq!(Purses::from(game.now()), Purses { alice: -1, bob: 6 });
    assert_eq!(
        game.ending(),
        "Alice has -1 and Bob has 6, so the score is -7."
    );
    assert_eq!(KIND.answer(&Board::literal(&[&[7]])), Answer::Number(0));
}

#[test]
fn the_largest_cells_add_up_beyond_32_bits() {
    let board = Board::literal(&[&[0, -1_000_000_000, 1_000_000_000, -1_000_000_000]]);
    for method in KIND.profile().methods {
        assert_eq!(method.run(&board).answer, Answer::Number(-3_000_000_000));
    }
}

#[test]
fn rows_of_signs_are_ones_and_minus_ones() {
    let spellings: [(&str, &[&[i32]]); 5] = [
        ("2 3\n---\n+-+\n", &[&[-1, -1, -1], &[1, -1, 1]]),
        ("2 3\n---\n---\n", &[&[-1, -1, -1], &[-1, -1, -1]]),
        ("1 1\n-\n", &[&[-1]]),
        ("+ -\n+ +\n", &[&[1, -1], &[1, 1]]),
        ("+1 -2\n-3 +4\n", &[&[1, -2], &[-3, 4]]),
    ];
    for (spelling, rows) in spellings {
        let text = Text::new(spelling).unwrap();
        let reading = format::read(&text, KIND.profile().alphabet, Layout::Auto).unwrap();
        assert_eq!(reading.boards, [Board::literal(rows)], "{spelling}");
    }
}

#[test]
fn a_lower_score_is_the_worse_one() {
    let game = game(BAIT, "RRDD", Seats::PerfectRival);
    assert_eq!(game.summary().scores().unwrap(), "Yours -4  Best 4");
    assert_eq!(game.stars(), Stars::ONE);
    assert_eq!(game.winner(), Side::Rival);
    let mistake = &game.review().mistakes[0];
    assert_eq!(
        mistake.heading(&game.solved),
        "Move 1 took 8 off your score"
    );
}

#[test]
fn a_slip_of_bobs_lets_alice_beat_par() {
    let game = game(BAIT, "DDRR", Seats::TwoPlayers);
    assert!(game.is_optimal());
    assert_eq!(game.winner(), Side::Hero);
    let mistake = &game.review().mistakes[0];
    assert_eq!(
        mistake.heading(&game.solved),
        "Move 2 let Alice do better by 1"
    );
}

#[test]
fn the_outlook_is_that_of_the_side_to_move() {
    let outlook = |moves, seats| {
        let hint = Hint::new(&game(BAIT, moves, seats), HintLevel::Outlook);
        hint.unwrap().text
    };
    let out_of_reach = "The best result can no longer be forced. Undo once to get it back.";
    assert_eq!(outlook("RR", Seats::PerfectRival), out_of_reach);
    assert_eq!(outlook("DDR", Seats::PerfectHero), out_of_reach);
    assert_eq!(
        outlook("R", Seats::PerfectHero),
        "The best result is still in reach."
    );
}

#[test]
fn a_short_sighted_bob_takes_the_coins_that_he_can_see() {
    for seed in 0..10 {
        let mut game = game(BAIT, "R", Seats::ShortSightedRival);
        game.reply(&mut Random::new(seed));
        assert_eq!(game.history.letters(), "RR");
    }
}

#[test]
fn a_mistake_is_explained_by_the_coin_that_it_turns_on() {
    assert_eq!(
        explained(KIND, BAIT, Terms::Open, "RRDD"),
        [
            "Going right lets Bob reach the 9 at (1,3). Best play ends on -4 after going right, and on 4 \
          after going down."
        ]
    );
}

#[test]
fn the_coin_that_a_review_names_is_collected_after_one_move_and_not_the_other() {
    let mut named = 0;
    for game in random_games(KIND, 300) {
        let solved = &game.solved;
        for mistake in Review::of(solved, game.history.run(), |_| true).mistakes {
            let (before, better) = (mistake.before, mistake.better[0]);
            let played_out = |dir| -> Vec<State> {
                solved.best_run(solved.step(before, dir).unwrap()).collect()
            };
            let (worse_run, better_run) = (played_out(mistake.played), played_out(better));
            let contrast = Contrast::of(solved, before, mistake.played, better);
            let score = |run: &[State]| Purses::from(run[run.len() - 1]).lead();
            assert_eq!(contrast.worse.score, score(&worse_run));
            assert_eq!(contrast.better.score, score(&better_run));

            let enters = |run: &[State], cell| run.iter().any(|state| state.at == cell);
            let helps_mover =
                |cell| (gain(solved.board(), cell) > 0) == (solved.mover(before) == Side::Hero);
            let holds = match contrast.largest_difference(solved).unwrap() {
                Difference::Incurred(cell) => {
                    enters(&worse_run, cell) && !enters(&better_run, cell) && !helps_mover(cell)
                }
                Difference::Missed(cell) => {
                    enters(&better_run, cell) && !enters(&worse_run, cell) && helps_mover(cell)
                }
            };
            assert!(holds, "{mistake:?} on {:?}", solved.level);
            named += 1;
        }
    }
    assert!(named > 100, "{named}");
}

#[test]
fn the_example_has_a_cut_for_each_side_and_cuts_save_calls() {
    let solved = SolvedLevel::new(Level::example(KIND));
    let demo = Demo::new(solved.into(), KIND.method("game-tree").unwrap());
    let sentences = (0..demo.last).map(|index| demo.frame(index).step.sentence);
    let sentences: Vec<_> = sentences.collect();
    let count = |words| sentences.iter().filter(|it| it.contains(words)).count();
    assert!(count("or more, but Bob can hold her") > 0);
    assert!(count("or less, but she is sure") > 0);
    // A 3x4 board has 10 games.
    assert_eq!(count("This game ends"), 7);
}

/// What so many moves of perfect play make of the lead, found by trying them all.
fn lead_after(solved: &SolvedLevel, state: State, moves: usize) -> i64 {
    let steps = solved.moves(state).filter(|_| moves > 0);
    let leads = steps.map(|step| lead_after(solved, step.after, moves - 1));
    let best = match solved.mover(state) {
        Side::Hero => leads.max(),
        Side::Rival => leads.min(),
    };
    best.unwrap_or(Purses::from(state).lead())
}

/// Whether a habit can keep par to the end, if the ties of both sides fall its way.
fn can_make_par(solved: &SolvedLevel, state: State, last: Option<Dir>, habit: Habit) -> bool {
    let appeal = |dir| match habit {
        Habit::LookAhead(moves) => lead_after(solved, solved.step(state, dir).unwrap(), moves - 1),
        _ => i64::from(Some(dir) != last),
    };
    let most = solved.moves(state).map(|step| appeal(step.dir)).max();
    let mut moves = solved.right_moves(state);
    moves.retain(|step| solved.mover(state) == Side::Rival || Some(appeal(step.dir)) == most);
    solved.is_over(state)
        || moves
            .iter()
            .any(|step| can_make_par(solved, step.after, Some(step.dir), habit))
}

#[test]
fn a_habit_is_broken_exactly_where_playing_it_out_cannot_make_par() {
    let mut random = Random::new(2);
    let mut broken = 0;
    for _ in 0..150 {
        let size = Size::of(1 + random.below(6), 1 + random.below(6));
        let board = Coins.sketch(size, Terms::Open, &mut random);
        let solved = SolvedLevel::new(Level::new(KIND, board));
        let mut games = PerfectGames::on(solved.board());
        for habit in [
            Habit::Mirror,
            Habit::LookAhead(1),
            Habit::LookAhead(2),
            Habit::LookAhead(4),
        ] {
            let can_make_par = can_make_par(&solved, solved.start(), None, habit);
            assert_eq!(
                games.breaks_of(habit) == 0,
                can_make_par,
                "{habit:?} {:?}",
                solved.level
            );
            broken += usize::from(!can_make_par);
        }
    }
    assert!(broken > 50, "{broken}");
}

/// docs/difficulty.md gives the figures that this prints.
#[test]
fn every_habit_makes_par_on_some_random_boards() {
    let mut random = Random::new(1);
    let sketch = |_| Coins.sketch(Size::of(5, 6), Terms::Open, &mut random);
    let boards: Vec<_> = (0..1000).map(sketch).collect();
    for &(habit, _) in BREAKS {
        let can_make_par = |board: &&Board| PerfectGames::on(board).breaks_of(habit) == 0;
        let successes = boards.iter().filter(can_make_par).count();
        println!("{habit:?}: {}%", 100 * successes / boards.len());
        assert!(successes > 0, "{habit:?}");
    }
}

#[test]
fn each_tier_defeats_greedy_and_all_that_the_tier_below_does() {
    assert!(BREAKS.iter().all(|(_, breaks)| breaks.is_sorted()));
    for tier in Tier::ALL {
        let level = BoardRequest::varied(KIND, tier, 1).generate(KIND, &ProgressMeter::default());
        let solved = SolvedLevel::new(level.unwrap());
        assert!(KIND.method("greedy").unwrap().is_defeated_by(&solved));
    }
}

fn course_level(number: usize) -> SolvedLevel {
    let stage = campaign::find(&format!("coins/{number}")).unwrap();
    SolvedLevel::new(stage.level.clone())
}

#[test]
fn best_play_on_a_level_enters_and_avoids_the_cells_that_its_lesson_says() {
    let claims: [(usize, &[&str], &[&str]); 11] = [
        (3, &["(2,3)"], &["(2,1)"]),
        (4, &["(2,2)"], &[]),
        (5, &[], &["(1,4)"]),
        (6, &["(1,2)", "(2,3)", "(3,4)"], &["(2,1)"]),
        (7, &["(3,1)", "(3,2)", "(4,3)", "(5,4)"], &[]),
        (8, &["(3,2)"], &["(3,3)"]),
        (9, &["(4,3)"], &["(3,5)"]),
        (10, &["(2,3)"], &[]),
        (11, &["(4,1)"], &["(3,7)"]),
        (13, &["(2,1)", "(3,2)", "(4,3)", "(5,4)", "(6,5)"], &[]),
        (14, &["(2,3)", "(2,4)"], &["(3,4)", "(4,4)"]),
    ];
    for (number, entered, avoided) in claims {
        let solved = course_level(number);
        let run = solved.best_run(solved.start());
        let cells: Vec<_> = run.map(|state| state.at.to_string()).collect();
        let is_entered = |cell: &&str| cells.iter().any(|it| it == cell);
        assert!(entered.iter().all(is_entered), "{number}");
        assert!(!avoided.iter().any(is_entered), "{number}");
    }
    let signs = course_level(15);
    assert!(PerfectGames::on(signs.board()).breaks_of(Habit::LookAhead(4)) > 0);
}

#[test]
fn what_an_idea_says_of_its_cell_is_true() {
    for claim in claims_of(KIND) {
        let (cell, board) = (claim.cell(), &claim.level.board);
        let solved = SolvedLevel::new(claim.level.clone());
        let run: Vec<_> = solved.best_run(solved.start()).collect();
        let moves = cell.depth();
        // What Alice loses by not making the best move of this number.
        let loss = |number: usize| {
            let mut steps = solved.moves(run[number - 1]);
            let other = steps.find(|step| step.after != run[number]).unwrap();
            solved.forecast(other.after).cost().unwrap() - solved.par().cost().unwrap()
        };
        let coin = board[cell].value();
        let mut replies = solved.moves(run[moves]);
        let is_forced = |&state: &State| solved.moves(state).count() <= 1;
        let holds = match claim.idea {
            "squeeze" => replies.all(|step| board[step.after.at].value() < 0),
            "edge" => run[moves..].iter().all(is_forced),
            "gift" => claim.numbers() == [coin, loss(moves - 1)],
            _ => claim.numbers() == [coin, loss(moves)],
        };
        assert!(holds, "{} {board:?}", claim.line);
        assert_eq!(
            run[moves].at == cell,
            claim.idea != "bait",
            "{}",
            claim.line
        );
    }
}

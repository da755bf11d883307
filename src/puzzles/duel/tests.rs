use std::sync::Arc;

use super::{
    Duel,
    habits::{self, Outlook},
    rules::{A, ALICE, B, BOB, OPEN},
    swerves::{self, LONG_SIGHT},
};
use crate::{
    engine::{
        generate::{BoardRequest, ProgressMeter, Random, Tier, Twist, TwistTarget},
        play::{Game, History, Review, Seats},
        puzzle::{Answer, Goal, Kind, Level, Move, Score, SolvedLevel, State},
        teach::Demo,
    },
    grid::{Board, Dir, Pos},
    puzzles::conformance::{final_score, games, levels_of},
};

#[test]
fn the_players_alternate_until_a_letter_or_the_last_cell() {
    for solved in levels_of(Kind(&Duel), 200) {
        let board = solved.board();
        let wanted = match solved.terms().goal().unwrap() {
            Goal::Win => A,
            Goal::Draw => OPEN,
            Goal::Lose => B,
        };
        for game in games(&solved) {
            let at = game.now().at;
            let has_ended = board[at] != OPEN || at == board.last();
            let score = if board[at] == wanted {
                Score::Made(0)
            } else {
                Score::Failed
            };
            assert_eq!(final_score(&solved, game.now()), has_ended.then_some(score));
            assert_eq!(game.mover(), [ALICE, BOB][game.history.played() % 2]);
        }
    }
}

#[test]
fn the_answer_says_yes_to_the_goals_that_best_play_reaches() {
    for solved in levels_of(Kind(&Duel), 300) {
        let Answer::Forces(forces) = solved.answer() else {
            panic!("a duel's answer is not a number");
        };
        let goal = solved.terms().goal().unwrap();
        assert_eq!(
            forces[goal as usize],
            !solved.is_hopeless(),
            "{:?}",
            solved.level
        );
    }
}

#[test]
fn known_boards_get_their_answers() {
    let answer = |rows: &[&[i32]]| Kind(&Duel).answer(&Board::literal(rows)).to_string();
    assert_eq!(answer(&[&[0, 0, 2], &[0, 0, 2], &[2, 2, 0]]), "no no yes");
    assert_eq!(answer(&[&[0, 0, 0]]), "no yes no");
}

#[test]
fn the_demo_of_minimax_ends_on_where_and_why_it_goes_wrong() {
    let last_sentence = |rows: &[&[i32]]| {
        let solved = SolvedLevel::new(Level::new(Kind(&Duel), Board::literal(rows)));
        let demo = Demo::new(Arc::new(solved), Kind(&Duel).method("minimax").unwrap());
        demo.frame(demo.last).step.sentence
    };
    assert_eq!(
        last_sentence(&[&[0, 1], &[2, 0]]),
        "Wrong: it says that Alice cannot force a loss, but the opposite is true. \
         It is right about a win. Its first mistake that counts is on (1,1). \
         Alice can force a loss through (2,1), but max keeps only a win."
    );
    assert_eq!(
        last_sentence(&[&[0, 0, 2], &[0, 0, 0], &[2, 0, 0]]),
        "Wrong: it says that Alice can force a loss, but the opposite is true. \
         It is right about a win. Its first mistake that counts is on (1,2). \
         If Alice wants a loss, Bob avoids (1,3) and goes to (2,2)."
    );
}

#[test]
fn a_short_sighted_bob_takes_what_is_next_to_him_and_a_random_one_may_not() {
    let level = Level::new(Kind(&Duel), Board::literal(&[&[0, 0, 2], &[0, 1, 0]]));
    let solved = Arc::new(SolvedLevel::new(level.on(Goal::Win.terms())));
    let denials = |seats| {
        let denies = |&seed: &u64| {
            let mut game = Game::new(solved.clone());
            game.seats = seats;
            game.history = History::replay(&solved, "R").unwrap();
            game.reply(&mut Random::new(seed));
            game.score() == Score::Failed
        };
        (0..40).filter(denies).count()
    };
    assert_eq!(denials(Seats::ShortSightedRival), 40);
    assert!((1..40).contains(&denials(Seats::RandomRival)));
}

fn generated(tier: Tier, goal: Goal, seed: u64) -> SolvedLevel {
    let request = BoardRequest {
        tier: Some(tier),
        size: None,
        terms: goal.terms(),
        seed,
        idea: None,
    };
    let level = request.generate(Kind(&Duel), &ProgressMeter::default());
    SolvedLevel::new(level.unwrap())
}

/// Whether the game is sure to end with this score in fewer than `moves` moves, by looking at every line.
fn is_in_sight(solved: &SolvedLevel, state: State, score: Score, moves: u32) -> bool {
    if moves == 0 || solved.is_over(state) {
        return moves > 0 && solved.forecast(state) == score;
    }
    let mut ahead = solved.moves(state);
    let is_sure = |step: Move| is_in_sight(solved, step.after, score, moves - 1);
    let mover_wants_it = (solved.mover(state) == ALICE) == (score != Score::Failed);
    if mover_wants_it {
        ahead.any(is_sure)
    } else {
        ahead.all(is_sure)
    }
}

/// The fewest swerves with which Alice reaches her goal against the game's own perfect Bob.
fn swerves_in_play(solved: &SolvedLevel, state: State, bobs_dir: Option<Dir>, sight: u32) -> u32 {
    let swerves_after = |hers: &Move| {
        let mirroring_looks_safe = solved.moves(state).any(|other| {
            other.dir != hers.dir && !is_in_sight(solved, other.after, Score::Failed, sight)
        });
        let is_swerve = bobs_dir == Some(hers.dir)
            && mirroring_looks_safe
            && !is_in_sight(solved, hers.after, Score::Made(0), sight);
        let later = match solved.best_move(hers.after) {
            Some(his) => swerves_in_play(solved, his.after, Some(his.dir), sight),
            None => 0,
        };
        u32::from(is_swerve) + later
    };
    let right_moves = solved.right_moves(state);
    right_moves.iter().map(swerves_after).min().unwrap_or(0)
}

#[test]
fn a_perfect_bob_forces_the_swerves_that_a_tier_promises() {
    for seed in 0..20 {
        for goal in [Goal::Win, Goal::Lose] {
            let in_play = |tier, sight| {
                let solved = generated(tier, goal, seed);
                swerves_in_play(&solved, solved.start(), None, sight)
            };
            assert!(in_play(Tier::Medium, 2) >= 1, "{goal} {seed}");
            assert!(in_play(Tier::Hard, 2) >= 2, "{goal} {seed}");
            assert!(in_play(Tier::Expert, 4) >= 2, "{goal} {seed}");
        }
    }
}

#[test]
fn the_count_of_swerves_is_what_play_takes() {
    for seed in 0..40 {
        let solved = generated(Tier::Expert, Goal::Win, seed);
        assert_eq!(
            swerves::count(solved.board(), Goal::Win, LONG_SIGHT),
            Some(swerves_in_play(&solved, solved.start(), None, LONG_SIGHT))
        );
    }
    let lost = Board::literal(&[&[0, 2], &[2, 1]]);
    assert_eq!(swerves::count(&lost, Goal::Win, LONG_SIGHT), None);
}

#[test]
fn the_coach_names_mirroring_just_where_repeating_bob_would_have_kept_the_goal() {
    let mut random = Random::new(3);
    let mut named = 0;
    let mut unnamed = 0;
    for seed in 0..30 {
        let solved = generated(Tier::Medium, Goal::Win, seed);
        for _ in 0..30 {
            let mut run = vec![solved.start()];
            while let Ok(after) = solved.step(run[run.len() - 1], random.pick(Dir::FORWARD)) {
                run.push(after);
            }
            let route: Vec<_> = run.iter().map(|state| state.at).collect();
            let dirs: Vec<_> = Dir::along(&route).collect();
            for mistake in Review::of(&solved, &run, |_| true).mistakes {
                let answers_bob = mistake.number > 1 && mistake.number % 2 == 1;
                let repeating_keeps_it = answers_bob && {
                    let repeated = solved.step(mistake.before, dirs[mistake.number - 2]);
                    repeated.is_ok_and(|after| solved.forecast(after) != Score::Failed)
                };
                let is_named = mistake.explain(&solved).contains("Mirroring");
                assert_eq!(is_named, repeating_keeps_it, "{}", Dir::spell(&route));
                named += usize::from(is_named);
                unnamed += usize::from(!is_named);
            }
        }
    }
    assert!(named > 50 && unnamed > 50, "{named} and {unnamed}");
}

#[test]
fn a_habit_decides_only_what_alice_cannot_see() {
    let chance =
        |rows: &[&[i32]], habit| Outlook::new(&Board::literal(rows), Goal::Win).chance(habit);
    // The first move decides: the diagonal below the middle one ends on A, and the one above on B.
    let lanes: &[&[i32]] = &[
        &[0, 0, 0, 0, 1],
        &[0, 0, 0, 0, 0],
        &[0, 0, 0, 2, 2],
        &[0, 0, 0, 0, 0],
        &[0, 0, 0, 1, 0],
    ];
    assert_eq!(chance(lanes, habits::weigh_diagonals), 1.0);
    assert_eq!(chance(lanes, habits::head_for_the_nearest), 0.0);

    // However many A cells lie to the right, she sees the B that Bob would take.
    let in_sight: &[&[i32]] = &[&[0, 0, 2, 1], &[0, 0, 1, 1]];
    assert_eq!(chance(in_sight, habits::count_letters), 1.0);
}

#[test]
fn draws_are_dealt_rarely() {
    let dealt = (0..400).map(|seed| BoardRequest::varied(Kind(&Duel), Tier::Hard, seed).terms);
    let draws = dealt.filter(|&terms| terms == Goal::Draw.terms());
    assert!((1..40).contains(&draws.count()));
}

#[test]
fn a_letter_goes_only_in_the_way_of_whoever_dislikes_it() {
    let board = Board::literal(&[&[0, 0, 0], &[0, 0, 2], &[0, 0, 0]]);
    let twist = |goal: Goal, target| {
        let level = Level::new(Kind(&Duel), board.clone()).on(goal.terms());
        Twist::new(level, 1, target).unwrap()
    };
    let bobs_step = Pos::new(1, 1);
    let alices_step = Pos::new(0, 1);
    assert_eq!(twist(Goal::Win, TwistTarget::Forced).edit(bobs_step), Ok(A));
    assert_eq!(
        twist(Goal::Lose, TwistTarget::Forced).edit(bobs_step),
        Ok(B)
    );
    assert_eq!(
        twist(Goal::Win, TwistTarget::Denied).edit(alices_step),
        Ok(B)
    );
    assert_eq!(
        twist(Goal::Lose, TwistTarget::Denied).edit(alices_step),
        Ok(A)
    );
    for refused in [Pos::START, alices_step, Pos::new(1, 2)] {
        assert!(twist(Goal::Win, TwistTarget::Forced).edit(refused).is_err());
    }
    assert!(
        twist(Goal::Win, TwistTarget::Denied)
            .edit(bobs_step)
            .is_err()
    );
}

//! One suite for every puzzle in the registry, against searches that know only the rules.

use std::{collections::HashSet, sync::Arc};

use super::{ALL, duel, named};
use crate::{
    engine::*,
    format::write,
    grid::{Board, Cell, Dir, Pos, Size},
};

fn random_board(kind: Kind, most: usize, dice: &mut Dice) -> Board {
    let (low, high) = kind.profile().alphabet.range().into_inner();
    let size = Size::of(1 + dice.below(most), 1 + dice.below(most));
    let blanks = if kind.has_rival() {
        dice.pick(&[60, 90, 98])
    } else {
        10
    };
    Board::from_fn(size, |_| {
        Cell(if dice.percent(blanks) {
            0
        } else {
            dice.within(low.max(-9)..=high.min(7))
        })
    })
}

/// Small seeded games of every puzzle, on all the terms that it takes.
fn games(boards: usize) -> impl Iterator<Item = Arc<SolvedLevel>> {
    let mut dice = Dice::new(7);
    let levels = ALL.into_iter().flat_map(move |kind| {
        (0..boards)
            .map(|_| Level::new(kind, random_board(kind, 4, &mut dice)))
            .collect::<Vec<_>>()
    });
    let terms = [
        Terms::Open,
        Terms::Pledge(5),
        Terms::Goal(Goal::Win),
        Terms::Goal(Goal::Draw),
        Terms::Goal(Goal::Lose),
    ];
    levels.flat_map(move |level| {
        terms.into_iter().filter_map(move |terms| {
            Some(SolvedLevel::new(level.clone().on(level.kind.admit(terms).ok()?)).into())
        })
    })
}

/// The score of a game that ends after this route, straight from the rules.
fn final_score(solved: &SolvedLevel, route: &[Pos]) -> Option<Score> {
    let (board, at) = (solved.board(), route[route.len() - 1]);
    let totals: Vec<_> = (1..=route.len())
        .map(|length| {
            route[..length]
                .iter()
                .map(|&pos| board[pos].value())
                .sum::<i64>()
        })
        .collect();
    let (is_last, needed) = (
        at == board.size().last(),
        1 - totals.iter().min().unwrap().min(&0),
    );
    match (solved.level.kind.name(), solved.terms()) {
        ("maze", _) => is_last.then(|| Score::Made(totals[totals.len() - 1])),
        (_, Terms::Open) => is_last.then_some(Score::Made(needed)),
        (_, Terms::Pledge(pledge)) if pledge < needed => Some(Score::Failed),
        (_, Terms::Pledge(pledge)) => is_last.then_some(Score::Made(pledge)),
        (_, Terms::Goal(goal)) => {
            let reached = board[at] == [duel::A, duel::OPEN, duel::B][goal as usize];
            (is_last || board[at] != duel::OPEN).then_some(if reached {
                Score::Made(0)
            } else {
                Score::Failed
            })
        }
    }
}

/// Tries every way on that does not cross itself after its first `played` cells.
fn brute_force(solved: &SolvedLevel, route: &mut Vec<Pos>, played: usize) -> Option<Score> {
    if let Some(score) = final_score(solved, route) {
        return Some(score);
    }
    let (at, mut scores) = (route[route.len() - 1], Vec::new());
    for next in solved
        .board()
        .size()
        .neighbours(at, solved.level.kind.profile().dirs)
    {
        if !route[played - 1..].contains(&next) {
            route.push(next);
            scores.extend(brute_force(solved, route, played));
            route.pop();
        }
    }
    if solved.level.kind.has_rival() && at.depth() % 2 == 1 {
        scores.into_iter().max()
    } else {
        scores.into_iter().min()
    }
}

fn route_of(history: &History) -> Vec<Pos> {
    history.run().iter().map(|state| state.at).collect()
}

/// A history for every state that can be reached without entering a cell twice.
fn positions(solved: &SolvedLevel) -> Vec<History> {
    let (mut found, mut seen, mut next) = (vec![History::new(solved)], HashSet::new(), 0);
    while let Some(history) = found.get(next).cloned() {
        for (_, after) in solved
            .moves(history.now())
            .filter(|(_, after)| !route_of(&history).contains(&after.at))
        {
            if seen.insert((after.at, after.total, after.dip)) {
                found.push(history.clone());
                found.last_mut().unwrap().push(after);
            }
        }
        next += 1;
    }
    found
}

fn exact(kind: Kind) -> impl Iterator<Item = &'static Method> {
    kind.profile()
        .methods
        .iter()
        .filter(|method| !method.is_tempting())
}

#[test]
fn every_method_solves_the_sample_boards() {
    let samples: [(&str, &[&[i32]], &str); 8] = [
        (
            "maze",
            &[&[0, 1, 0], &[0, 1, 1], &[0, 1, 0], &[1, 0, 0], &[1, 0, 0]],
            "1",
        ),
        (
            "maze",
            &[&[0, 0, 1, 0], &[1, 0, 1, 0], &[1, 0, 0, 0], &[1, 1, 1, 0]],
            "0",
        ),
        ("maze", &[&[0, 0, 0], &[1, 1, 0], &[1, 1, 0]], "0"),
        ("harry", &[&[0, 1, -3], &[1, -2, 0]], "2"),
        ("harry", &[&[0, 1], &[2, 0]], "1"),
        (
            "harry",
            &[&[0, -2, -3, 1], &[-1, 4, 0, -2], &[1, -2, -3, 0]],
            "2",
        ),
        ("duel", &[&[0, 0, 2], &[0, 0, 2], &[2, 2, 0]], "no no yes"),
        ("duel", &[&[0, 0, 0]], "no yes no"),
    ];
    for (name, rows, answer) in samples {
        for method in exact(named(name).unwrap()) {
            assert_eq!(
                method.run(&Board::literal(rows)).answer.to_string(),
                answer,
                "{name} {}",
                method.name
            );
        }
    }
}

#[test]
fn every_method_agrees_with_brute_force() {
    for solved in games(300).filter(|solved| solved.terms().pledge().is_none()) {
        let best = brute_force(&solved, &mut vec![Pos::START], 1);
        for method in exact(solved.level.kind) {
            let Finding { answer, route } = method.run(solved.board());
            match (answer, solved.terms().goal()) {
                (Answer::Forces(forces), Some(goal)) => {
                    assert_eq!(
                        forces[goal as usize],
                        best == Some(Score::Made(0)),
                        "{:?}",
                        solved.level
                    )
                }
                (Answer::Least(least), _) => {
                    assert_eq!(
                        [Some(Score::Made(least)), final_score(&solved, &route)],
                        [best; 2],
                        "{:?}",
                        solved.level
                    )
                }
                _ => panic!("{} gives the wrong kind of answer", method.name),
            }
        }
    }
}

#[test]
fn the_forecast_agrees_with_brute_force_at_every_state() {
    for solved in games(100) {
        for history in positions(&solved) {
            let mut route = route_of(&history);
            assert_eq!(
                solved.oracle.is_over(history.now()),
                final_score(&solved, &route).is_some()
            );
            assert_eq!(
                Some(solved.forecast(history.now())),
                brute_force(&solved, &mut route, history.played() + 1),
                "{:?} {route:?}",
                solved.level
            );
        }
    }
}

#[test]
fn following_hints_from_any_position_attains_its_forecast() {
    for solved in games(60) {
        for history in positions(&solved) {
            let mut game = Game {
                history,
                ..Game::new(solved.clone())
            };
            let forecast = game.score();
            while let Some(hint) = Hint::new(&game, HintLevel::Move) {
                assert!(
                    [HintLevel::Outlook, HintLevel::Region]
                        .iter()
                        .all(|&level| Hint::new(&game, level).is_some())
                );
                game.play(hint.dir(game.now().at).unwrap()).unwrap();
                game.reply(&mut Dice::new(0));
            }
            assert_eq!(
                final_score(&solved, &route_of(&game.history)),
                Some(forecast),
                "{:?}",
                solved.level
            );
        }
    }
}

#[test]
fn a_perfect_rival_never_misses_a_refutation() {
    for solved in games(300).filter(|solved| solved.level.kind.has_rival()) {
        for history in positions(&solved) {
            let mut game = Game {
                history,
                ..Game::new(solved.clone())
            };
            let worth = |game: &Game| brute_force(&solved, &mut route_of(&game.history), 1);
            let before = worth(&game);
            game.reply(&mut Dice::new(0));
            assert_eq!(worth(&game), before, "{:?}", solved.level);
        }
    }
}

#[test]
fn a_short_sighted_rival_takes_what_is_next_to_him_and_a_random_one_may_not() {
    let solved = Arc::new(SolvedLevel::new(
        Level::new(
            named("duel").unwrap(),
            Board::literal(&[&[0, 0, 2], &[0, 1, 0]]),
        )
        .on(Terms::Goal(Goal::Win)),
    ));
    let denials = |seats| {
        let denies = |&seed: &u64| {
            let mut game = Game {
                seats,
                history: History::replay(&solved, "R").unwrap(),
                ..Game::new(solved.clone())
            };
            game.reply(&mut Dice::new(seed));
            game.score() == Score::Failed
        };
        (0..40).filter(denies).count()
    };
    assert_eq!(denials(Seats::ShortSightedRival), 40);
    assert!((1..40).contains(&denials(Seats::RandomRival)));
}

#[test]
fn the_costs_of_the_mistakes_add_up_to_the_loss() {
    for solved in games(100).filter(|solved| solved.terms() == Terms::Open) {
        for history in positions(&solved) {
            let review = Review::of(&solved, history.run(), |_| true);
            let costs: i64 = review
                .mistakes
                .iter()
                .map(|mistake| mistake.cost.unwrap())
                .sum();
            assert_eq!(
                solved.best().points().map(|best| best + costs),
                solved.forecast(history.now()).points()
            );
            assert!(
                review
                    .mistakes
                    .iter()
                    .all(|mistake| !mistake.better.contains(&mistake.played)
                        && !mistake.explain(&solved).contains(" ;"))
            );
        }
    }
}

#[test]
fn the_fast_solver_agrees_with_the_default_method() {
    let mut dice = Dice::new(3);
    for kind in ALL {
        let mut solver = kind.fast_solver();
        for most in [3, 9, 20, 70, 140].repeat(60) {
            let board = random_board(kind, most, &mut dice);
            solver.start(board.size());
            write::contest([&board].into_iter(), kind.profile().alphabet)
                .lines()
                .skip(2)
                .for_each(|row| solver.row(row.as_bytes()).unwrap());
            assert_eq!(solver.answer(), kind.answer(&board), "{kind} {board:?}");
        }
    }
}

#[test]
fn every_tempting_method_fails_on_its_counterexample_and_the_coach_knows_its_route() {
    for (kind, method) in ALL.into_iter().flat_map(|kind| {
        kind.profile()
            .methods
            .iter()
            .map(move |method| (kind, method))
    }) {
        let Soundness::Tempting { counterexample, .. } = method.soundness else {
            continue;
        };
        let solved = Arc::new(SolvedLevel::new(Level::new(
            kind,
            Board::literal(counterexample),
        )));
        assert!(method.is_defeated_by(&solved), "{kind} {}", method.name);
        let history = History::replay(
            &solved,
            &Dir::spell(Dir::along(&method.run(solved.board()).route)),
        )
        .unwrap();
        assert!(
            Review::of(&solved, history.run(), |_| true)
                .temptation
                .is_some(),
            "{kind} {}",
            method.name
        );
        let demo = Demo::new(solved, method);
        assert!(
            demo.frame(demo.last)
                .step
                .sentence
                .contains("Its first mistake")
        );
    }
}

#[test]
fn stepping_to_any_point_and_back_restores_the_same_state() {
    for kind in ALL {
        let solved = Arc::new(SolvedLevel::new(Level::new(
            kind,
            Board::literal(kind.profile().example),
        )));
        for method in kind.profile().methods {
            let demo = Demo::new(solved.clone(), method);
            let look = |index| {
                let frame = demo.frame(index);
                let spots: Vec<_> = solved
                    .board()
                    .size()
                    .positions()
                    .map(|pos| frame.scene(&solved).at(pos))
                    .collect();
                assert!(
                    frame.step.line < Some(method.pseudocode.len())
                        && !frame.step.sentence.is_empty()
                );
                (
                    spots,
                    frame.step.sentence,
                    frame.step.counters,
                    frame.step.listings,
                    frame.step.quiz,
                    frame.answer,
                )
            };
            let forward: Vec<_> = (0..=demo.last).map(look).collect();
            assert!(
                (0..=demo.last)
                    .rev()
                    .all(|index| look(index) == forward[index]),
                "{}",
                method.name
            );
            assert!(
                forward.windows(2).all(|pair| pair[0] != pair[1]),
                "{} has a step that shows nothing new",
                method.name
            );
            assert!(
                forward.iter().any(|state| state.4.is_some()),
                "{} has no quiz",
                method.name
            );
            assert_eq!(
                forward[demo.last].5,
                Some(method.run(solved.board()).answer)
            );
        }
    }
}

#[test]
fn exponential_methods_refuse_a_large_board_but_still_demonstrate_on_it() {
    for kind in ALL {
        let level = Level::new(kind, Board::filled(Size::of(60, 60), Cell(0)));
        for method in
            exact(kind).filter(|method| matches!(method.soundness, Soundness::Exponential { .. }))
        {
            assert!(
                method
                    .solve(&level)
                    .err()
                    .unwrap()
                    .contains("about 2.4e34 routes")
            );
            let counters = Demo::new(SolvedLevel::new(level.clone()).into(), method)
                .frame(5)
                .step
                .counters;
            assert!(
                counters.iter().any(|(_, count)| count == "about 2.4e34"),
                "{counters:?}"
            );
        }
    }
}

#[test]
fn generated_boards_meet_their_tier_and_goal() {
    for (kind, tier, seed) in ALL.into_iter().flat_map(|kind| {
        Tier::ALL
            .into_iter()
            .flat_map(move |tier| (0..8).map(move |seed| (kind, tier, seed)))
    }) {
        let solved = SolvedLevel::new(
            BoardRequest::varied(kind, tier, seed)
                .generate(kind, &ProgressMeter::default())
                .unwrap(),
        );
        assert!(
            solved.tier() >= Some(tier) && !solved.is_hopeless(),
            "{kind} {tier} {seed}"
        );
        let defeated = kind
            .profile()
            .methods
            .iter()
            .any(|method| method.is_defeated_by(&solved));
        assert!(
            defeated || kind.has_rival() || tier == Tier::Easy,
            "{kind} {tier} {seed}"
        );
    }
}

#[test]
fn a_size_alone_always_gives_a_board_but_a_tier_may_be_refused() {
    for (kind, size) in ALL
        .into_iter()
        .flat_map(|kind| [(1, 1), (1, 9), (2, 2)].map(|(rows, cols)| (kind, Size::of(rows, cols))))
    {
        let order = BoardRequest {
            size: Some(size),
            ..BoardRequest::default()
        };
        assert_eq!(
            order
                .generate(kind, &ProgressMeter::default())
                .unwrap()
                .board
                .size(),
            size
        );
        let refusal = BoardRequest {
            tier: Some(Tier::Expert),
            ..order
        }
        .generate(kind, &ProgressMeter::default())
        .unwrap_err();
        assert!(refusal.to_string().starts_with("expert cannot be reached"));
    }
}

#[test]
fn a_search_can_be_cancelled() {
    let meter = ProgressMeter::default();
    meter.cancel();
    assert_eq!(
        BoardRequest::varied(ALL[0], Tier::Expert, 1)
            .generate(ALL[0], &meter)
            .unwrap_err()
            .to_string(),
        "the search was cancelled"
    );
}

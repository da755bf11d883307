use std::collections::HashSet;

use super::{CourseLevel, LEVELS, course, finale, find};
use crate::{
    engine::{
        generate::{Distance, Hop, Hopper, Twist},
        play::History,
        puzzle::{Kind, Level, Move, Side, SolvedLevel, State},
    },
    grid::{Dir, Pos},
    puzzles::{self, maze::Maze},
    store::code,
};

const LONGEST_LINE: usize = 78;
const KEY_PLACEHOLDERS: [&str; 14] = [
    "undo", "redo", "restart", "tip", "solution", "values", "method", "goal", "pledge", "next",
    "pencil", "shift", "pick", "walk",
];

/// The levels that count towards a course's finale.
fn main_course(kind: Kind) -> Vec<&'static CourseLevel> {
    super::main_course(kind).collect()
}

#[test]
fn the_ids_of_the_first_release_keep_their_boards_and_terms() {
    let released = include_str!("../../../tests/fixtures/v1/campaign.txt");
    assert_eq!(released.lines().count(), 60);
    for line in released.lines() {
        let (id, released_code) = line.split_once(' ').unwrap();
        let stage = find(id).unwrap();
        assert_eq!(code::encode(&stage.level), released_code, "{id}");
        assert!(stage.twist.is_none(), "{id}");
    }
}

/// A new level adds its line to the fixture, and no line ever changes.
#[test]
fn every_id_is_pinned_to_its_board_its_terms_and_its_twist() {
    let mut lines = Vec::new();
    for entry in LEVELS.iter() {
        let mut line = format!("{} {}", entry.id, code::encode(&entry.level));
        if let Some(twist) = &entry.twist {
            line += &format!(" {}", serde_json::json!(super::TwistTask::of(twist)));
        }
        lines.push(line);
    }
    let mut pinned =
        Vec::from_iter(include_str!("../../../tests/fixtures/v3/campaign.txt").lines());
    lines.sort();
    pinned.sort();
    assert_eq!(lines, pinned);
}

#[test]
fn every_level_has_a_title_of_its_own_and_a_lesson_of_one_line() {
    let mut titles = HashSet::new();
    for CourseLevel { id, level, .. } in LEVELS.iter() {
        assert!(
            !level.title.is_empty() && titles.insert(&level.title),
            "{id}"
        );
        assert!((1..=LONGEST_LINE).contains(&level.lesson.len()), "{id}");
    }
}

#[test]
fn every_level_to_play_can_earn_three_stars_and_defeats_what_it_claims() {
    for stage in LEVELS.iter().filter(|stage| stage.twist.is_none()) {
        let solved = SolvedLevel::new(stage.level.clone());
        let id = &stage.id;
        assert_eq!(solved.forecast(solved.start()), solved.par(), "{id}");
        for name in &stage.defeats {
            let method = solved.kind().method(name).unwrap();
            assert!(method.is_defeated_by(&solved), "{id} and {name}");
        }
    }
}

/// The menu and the cards show these boards with their solutions.
#[test]
fn no_sample_gives_a_level_away() {
    for entry in LEVELS.iter() {
        let sample = Level::preview(entry.level.kind);
        assert_ne!(sample.board, entry.level.board, "{}", entry.id);
    }
}

#[test]
fn each_course_has_five_twists_with_few_solutions() {
    for kind in puzzles::FIRST_THREE {
        let mut twists = 0;
        for stage in main_course(kind) {
            let Some(twist) = &stage.twist else {
                continue;
            };
            let solutions = twist.solutions();
            assert!(
                (1..=Twist::MOST_SOLUTIONS).contains(&solutions.len()),
                "{}",
                stage.id
            );
            assert!(twist.judge(&solutions[0]).is_met, "{}", stage.id);
            assert!(twist.task().len() <= LONGEST_LINE, "{}", stage.id);
            twists += 1;
        }
        assert!(twists >= 5, "{kind}");
    }
}

#[test]
fn a_course_ends_on_a_board_to_play_and_then_its_extras() {
    for kind in puzzles::ALL {
        let stages: Vec<_> = course(kind).collect();
        if stages.is_empty() {
            continue;
        }
        assert!(stages.is_sorted_by_key(|stage| stage.chapter.is_extra));
        assert!(main_course(kind).last().unwrap().twist.is_none());
        assert!(!finale(kind).is_empty());
        for CourseLevel { chapter, .. } in stages {
            assert!(!chapter.opening.is_empty() && !chapter.closing.is_empty());
        }
    }
}

#[test]
fn tips_name_keys_only_by_known_placeholders() {
    for tip in LEVELS.iter().filter_map(|stage| stage.tip.as_ref()) {
        for after_brace in tip.split('{').skip(1) {
            let (name, _) = after_brace.split_once('}').unwrap();
            assert!(KEY_PLACEHOLDERS.contains(&name), "{tip}");
        }
    }
}

#[test]
fn half_of_harrys_course_is_pledges() {
    let stages = main_course(puzzles::named("harry").unwrap());
    let pledges = stages.iter().filter_map(|stage| stage.level.terms.number());
    assert!(2 * pledges.count() >= stages.len());
}

/// Whether Alice reaches her goal against a perfect Bob by starting this way and then mirroring him.
fn mirroring_succeeds(solved: &SolvedLevel, first: Dir) -> bool {
    let mut state = solved.step(solved.start(), first).unwrap_or(solved.start());
    while let Some(his) = solved.best_move(state) {
        let hers = solved
            .moves(his.after)
            .min_by_key(|hers| hers.dir == his.dir);
        state = hers.unwrap_or(his).after;
    }
    solved.forecast(state) == solved.par()
}

#[test]
fn mirroring_fails_every_duel_after_the_chapter_that_teaches_it() {
    let stages = main_course(puzzles::named("duel").unwrap());
    let first = stages.iter().position(|stage| stage.id == "duel/21");
    let mut later = stages[first.unwrap()..].to_vec();
    later.retain(|stage| stage.twist.is_none());
    assert!(later.len() >= 12);
    for stage in later {
        let solved = SolvedLevel::new(stage.level.clone());
        for &first in Dir::FORWARD {
            assert!(!mirroring_succeeds(&solved, first), "{}", stage.id);
        }
    }
    let taught = SolvedLevel::new(find("duel/07").unwrap().level.clone());
    assert!(mirroring_succeeds(&taught, Dir::Right));
}

fn solved(id: &str) -> SolvedLevel {
    SolvedLevel::new(find(id).unwrap().level.clone())
}

/// Whether Alice reaches her goal against every Bob, if she answers his `last` move with the other
/// direction wherever she can, but repeats it on these cells.
fn plan_succeeds(solved: &SolvedLevel, state: State, last: Dir, repeats: &[&str]) -> bool {
    if solved.is_over(state) {
        return solved.forecast(state) == solved.par();
    }
    let succeeds = |step: Move| plan_succeeds(solved, step.after, step.dir, repeats);
    if solved.mover(state) == Side::Rival {
        return solved.moves(state).all(succeeds);
    }
    let must_repeat = repeats.contains(&state.at.to_string().as_str());
    let is_planned = |step: &Move| (step.dir == last) == must_repeat;
    solved
        .moves(state)
        .max_by_key(is_planned)
        .is_some_and(succeeds)
}

#[test]
fn the_plans_that_lessons_give_beat_every_bob() {
    let plans: [(&str, Dir, &[&str]); 9] = [
        ("duel/07", Dir::Right, &[]),
        ("duel/09", Dir::Right, &[]),
        ("duel/11", Dir::Down, &[]),
        ("duel/12", Dir::Right, &["(5,7)"]),
        ("duel/13", Dir::Right, &["(5,7)", "(6,6)"]),
        ("duel/19", Dir::Right, &[]),
        ("duel/21", Dir::Right, &["(2,4)"]),
        ("duel/22", Dir::Down, &["(3,3)", "(4,4)"]),
        ("duel/24", Dir::Right, &["(1,3)", "(2,4)", "(4,6)"]),
    ];
    for (id, first, repeats) in plans {
        let solved = solved(id);
        let after = solved.step(solved.start(), first).unwrap();
        assert!(plan_succeeds(&solved, after, first, repeats), "{id}");
        for (index, cell) in repeats.iter().enumerate() {
            assert!(solved.level.lesson.contains(cell), "{id}");
            let mut others = repeats.to_vec();
            others.remove(index);
            assert!(
                !plan_succeeds(&solved, after, first, &others),
                "{id} {cell}"
            );
        }
    }
}

#[test]
fn the_routes_that_lessons_give_are_optimal() {
    for (id, moves) in [("harry/15", "RRRRDDDDR"), ("harry/32", "RRRDDRDDRRDD")] {
        let solved = solved(id);
        let end = History::replay(&solved, moves).unwrap().now();
        assert!(
            solved.is_over(end) && solved.forecast(end) == solved.par(),
            "{id}"
        );
    }
}

#[test]
fn many_mazes_of_the_course_defeat_short_hops_from_both_ends() {
    let defeats_them = |stage: &&&CourseLevel| {
        let board = &*stage.level.board;
        let ends = [(Pos::START, board.last()), (board.last(), Pos::START)];
        ends.into_iter().all(|(start, goal)| {
            let mut hopper = Hopper::<Maze>::new(board, start, goal);
            (1..=2).all(|tolls| !hopper.succeeds(Hop::Nearest(tolls, Distance::Steps)))
        })
    };
    let stages: Vec<_> = course(Kind(&Maze))
        .filter(|stage| !stage.chapter.is_extra)
        .collect();
    assert!(stages.iter().filter(defeats_them).count() >= 9);
    assert!(defeats_them(&stages.last().unwrap()));
}

/// Whether a best route can keep off all these cells, which count from 1.
fn par_survives_without(id: &str, cells: &[(usize, usize)]) -> bool {
    let solved = solved(id);
    let mut waiting = vec![solved.start()];
    let mut seen = HashSet::new();
    while let Some(state) = waiting.pop() {
        if !cells.contains(&(state.at.row + 1, state.at.col + 1)) && seen.insert(state) {
            waiting.extend(solved.right_moves(state).iter().map(|step| step.after));
        }
    }
    seen.into_iter().any(|state| solved.is_over(state))
}

#[test]
fn every_best_route_passes_the_cells_that_a_maze_lesson_names() {
    let passes: [(&str, i64, &[_]); 12] = [
        ("maze/32", 4, &[(1, 3), (2, 3)]),
        ("maze/33", 3, &[(5, 7)]),
        ("maze/34", 8, &[(3, 16), (4, 16)]),
        ("maze/35", 4, &[(2, 9)]),
        ("maze/36", 6, &[(1, 11)]),
        ("maze/36", 6, &[(13, 12)]),
        ("maze/37", 8, &[(5, 12)]),
        ("maze/37", 8, &[(6, 17)]),
        ("maze/38", 6, &[(5, 11)]),
        ("maze/39", 7, &[(13, 6)]),
        ("maze/40", 8, &[(13, 4)]),
        ("maze/40", 8, &[(7, 12), (8, 12), (9, 12)]),
    ];
    for (id, par, cells) in passes {
        assert_eq!(solved(id).par().cost(), Some(par), "{id}");
        assert!(!par_survives_without(id, cells), "{id} {cells:?}");
    }
    assert!(par_survives_without("maze/38", &[(11, 11)]));
}

//! The maze's words for the searches that puzzles share.

use crate::{
    algorithms::bfs::Container,
    engine::teach::{
        Method, Soundness,
        search::{
            SearchWords, bfs, dijkstra, right_down_dp, spfa,
            zero_one_bfs::{self, DequeWords},
        },
    },
    grid::{Board, Pos},
    puzzles::maze::{
        Maze,
        rules::{BLACK, Cost, toll},
    },
};

pub const ZERO_ONE_BFS: Method = Method {
    lesson: include_str!("../../../../assets/lessons/maze-zero-one-bfs.txt"),
    ..zero_one_bfs::method::<Maze>()
};

pub const DIJKSTRA: Method = Method {
    lesson: include_str!("../../../../assets/lessons/maze-dijkstra.txt"),
    ..dijkstra::method::<Maze>()
};

pub const SPFA: Method = Method {
    lesson: include_str!("../../../../assets/lessons/maze-spfa.txt"),
    ..spfa::method::<Maze>()
};

pub const RIGHT_DOWN_DP: Method = Method {
    lesson: include_str!("../../../../assets/lessons/maze-right-down-dp.txt"),
    ..right_down_dp::method::<Maze>(&[&[0, 1, 0, 0, 0], &[0, 1, 0, 1, 0], &[0, 0, 0, 1, 0]])
};

pub const BFS: Method = Method {
    soundness: Soundness::Tempting {
        flaw: "That is the route of plain BFS. It has the fewest steps, but only black cells count.",
        would_play: |board, route| bfs::method::<Maze>().run(board).route == route,
        wrong_cell: Some(|board| bfs::wrong_cell::<Maze>(board, Container::Queue)),
        counterexample: &[&[0, 1, 0, 0], &[0, 0, 0, 0], &[1, 0, 1, 0]],
    },
    lesson: include_str!("../../../../assets/lessons/maze-bfs.txt"),
    ..bfs::method::<Maze>()
};

impl SearchWords for Maze {
    const TABLE_MEANING: &str = "the fewest black cells from the start to each cell";
    const RIGHT_DOWN_MEANING: &str =
        "the fewest black cells to each cell, going only right and down";
    const PRICE_LINE: &str = "toll = 1 on a black cell, 0 on white";
    const START_LINE: &str = "cost[start] = toll[start]";
    const NEW_COST_LINE: &str = "    new = cost[cell] + toll[next]";
    const FIRST_COST_IS_BEST: bool = true;

    fn start_sentence(board: &Board) -> String {
        let colour = colour(board, Pos::START);
        let cost = toll(board, Pos::START);
        format!("The start is {colour}, so it costs {cost}.")
    }

    fn step_clause(board: &Board, _from: Pos, to: Pos) -> String {
        format!("{to} is {}", colour(board, to))
    }

    fn arithmetic(board: &Board, so_far: Cost, _from: Pos, to: Pos) -> String {
        format!("{so_far} + {}", toll(board, to))
    }
}

impl DequeWords for Maze {
    const PUSH_FRONT_LINE: &str = "      white: deque.push_front(next)";
    const PUSH_BACK_LINE: &str = "      black: deque.push_back(next)";
}

fn colour(board: &Board, cell: Pos) -> &'static str {
    if board[cell] == BLACK {
        "black"
    } else {
        "white"
    }
}

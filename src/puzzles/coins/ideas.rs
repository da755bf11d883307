//! What a board of coins can turn on. Each idea is one of Alice's choices in the game of best play.

use super::{
    methods::{
        backward_dp::{best_route, outcome},
        leads,
    },
    rules::Lead,
};
use crate::{
    engine::{
        generate::Idea,
        puzzle::{
            Terms,
            turns::{ALICE, mover},
        },
    },
    grid::{Board, Dir, Pos},
};

pub const ALL: &[Idea] = &[SQUEEZE, DEBT, GIFT, EDGE, BAIT];
/// A game that reaches the edge early leaves Alice few choices.
pub const WITH_MANY_CHOICES: &[Idea] = &[SQUEEZE, DEBT, GIFT, BAIT];

const SQUEEZE: Idea = Idea {
    name: "squeeze",
    find: squeeze,
};
const DEBT: Idea = Idea {
    name: "debt",
    find: debt,
};
const GIFT: Idea = Idea {
    name: "gift",
    find: gift,
};
const EDGE: Idea = Idea {
    name: "edge",
    find: edge,
};
const BAIT: Idea = Idea {
    name: "bait",
    find: bait,
};

/// A coin that a player would hate to see Bob take.
const LEAST_GIFT: i64 = 5;
/// Nearer to the end than this, every game runs along an edge.
const LEAST_MOVES_ALONG_THE_EDGE: usize = 3;

/// A move of Alice's in the game of best play, where the other move is a mistake.
struct Choice {
    to: Pos,
    other: Pos,
    /// What the other move takes off the score.
    cost: Lead,
    /// Where Bob goes next.
    reply: Pos,
}

fn choices(board: &Board) -> Vec<Choice> {
    let lead = leads(board);
    let mut choices = Vec::new();
    for cells in best_route(board, &lead).windows(3) {
        let (from, to, reply) = (cells[0], cells[1], cells[2]);
        let Some(other) = board.other_choice(from, to) else {
            continue;
        };
        let cost = lead[from] - outcome(board, &lead, other);
        if mover(from) == ALICE && cost > 0 {
            choices.push(Choice {
                to,
                other,
                cost,
                reply,
            });
        }
    }
    choices
}

fn squeeze(board: &Board, _: Terms) -> Option<String> {
    let is_squeeze = |choice: &Choice| {
        let mut replies = board.neighbours(choice.to, Dir::FORWARD);
        choice.reply != board.last() && replies.all(|reply| board[reply].value() < 0)
    };
    let Choice { to, .. } = choices(board).into_iter().find(is_squeeze)?;
    Some(format!(
        "A squeeze: from {to}, Bob has no move but into a debt."
    ))
}

fn debt(board: &Board, _: Terms) -> Option<String> {
    let is_debt =
        |choice: &Choice| board[choice.to].value() < 0 && board[choice.other].value() >= 0;
    let Choice { to, cost, .. } = choices(board).into_iter().find(is_debt)?;
    let coin = board[to].value();
    Some(format!(
        "A debt worth paying: dodging the {coin} at {to} leaves Alice {cost} worse off."
    ))
}

fn gift(board: &Board, _: Terms) -> Option<String> {
    let is_gift = |choice: &Choice| {
        let could_be_withheld =
            choice.reply.row < choice.other.row || choice.reply.col < choice.other.col;
        could_be_withheld && board[choice.reply].value() >= LEAST_GIFT
    };
    let Choice { reply, cost, .. } = choices(board).into_iter().find(is_gift)?;
    let coin = board[reply].value();
    Some(format!(
        "A gift: keeping Bob from the {coin} at {reply} leaves Alice {cost} worse off."
    ))
}

fn edge(board: &Board, _: Terms) -> Option<String> {
    let last = board.last();
    let is_early_on_the_edge = |&Choice { to, .. }: &Choice| {
        let is_on_the_edge = to.row == last.row || to.col == last.col;
        is_on_the_edge && last.depth() - to.depth() >= LEAST_MOVES_ALONG_THE_EDGE
    };
    let Choice { to, .. } = choices(board).into_iter().find(is_early_on_the_edge)?;
    Some(format!("The edge: from {to} on, Bob has no choices left."))
}

fn bait(board: &Board, _: Terms) -> Option<String> {
    let mut baits = choices(board);
    baits.retain(|choice| board[choice.other].value() > board[choice.to].value().max(0));
    let Choice { other, cost, .. } = baits.into_iter().max_by_key(|choice| board[choice.other])?;
    let coin = board[other].value();
    Some(format!(
        "Bait: taking the {coin} at {other} leaves Alice {cost} worse off."
    ))
}

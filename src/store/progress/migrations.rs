//! The steps from each released version of `progress.json` to the next.

use serde_json::{Map, Value, json};

use crate::store::{BoardId, campaign, game_code};

/// Version 1 counted no tries, and showed the solution after every finish.
pub fn add_daily_tries(progress: &mut Value) {
    let Some(Value::Object(records)) = progress.get_mut("puzzles") else {
        return;
    };
    for record in records.values_mut() {
        let Some(Value::Object(days)) = record.get("daily") else {
            continue;
        };
        let one_try = |date: &String| (date.clone(), json!({"used": 1, "had_help": true}));
        record["daily_tries"] = Value::Object(days.keys().map(one_try).collect());
    }
}

/// Version 2 kept no record of boards. A level that has been played cannot be seen for the first time again.
pub fn add_board_records(progress: &mut Value) {
    let mut played = Vec::new();
    for (id, _) in fields(&progress["levels"]) {
        played.extend(campaign::find(id).map(|entry| json!(BoardId::of(&entry.level))));
    }
    for (fingerprint, record) in fields(&progress["own"]["levels"]) {
        let best_game = record["best_game"].as_str().map(game_code::decode);
        played.push(match best_game {
            Some(Ok(game)) => json!(BoardId::of(&game.level)),
            // It is the board's id too, unless the level has a goal or a pledge.
            _ => json!(fingerprint),
        });
    }

    let mut boards = Map::new();
    for id in played.iter().filter_map(Value::as_str) {
        boards.insert(id.into(), json!({"first_try": "over"}));
    }
    progress["boards"] = boards.into();
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

//! Makes a spec of a file's keys, wherever the file has put its board.

use anyhow::{bail, ensure};
use serde_json::{Map, Value, json};

use crate::proto::{LaddersSpec, json};

const BOARD_KEYS: [&str; 5] = ["width", "height", "snakes", "ladders", "jumps"];
/// The side of the usual board, for a file that gives no size.
const USUAL_WIDTH: i64 = 10;

/// The spec, and whether the board's own keys stood at the top.
pub(super) fn assemble(mut top: Map<String, Value>) -> anyhow::Result<(LaddersSpec, bool)> {
    ensure!(!top.is_empty(), "it is empty; a board needs at least a width");
    if let Some(Value::Object(wrapped)) = top.get("ladders") {
        ensure!(top.len() == 1, "`ladders` holds a whole spec here, so put the other keys in it too");
        top = wrapped.clone();
    }
    let bare_board = Map::from_iter(BOARD_KEYS.iter().filter_map(|key| top.remove_entry(*key)));
    let is_bare = !bare_board.is_empty();
    let layouts = [is_bare, top.contains_key("board"), top.contains_key("preset")];
    ensure!(
        layouts.iter().filter(|is_given| **is_given).count() <= 1,
        "give the board once: as `preset`, under `board`, or by its own keys at the top"
    );
    if is_bare {
        top.insert("board".into(), bare_board.into());
    }
    if let Some(Value::Object(board)) = top.get_mut("board") {
        sort_jumps(board)?;
        assume_usual_size(board)?;
    }
    Ok((json::from_value(top.into())?, is_bare))
}

/// Makes each of `jumps` a snake or a ladder, by its direction.
fn sort_jumps(board: &mut Map<String, Value>) -> anyhow::Result<()> {
    let Some(Value::Array(jumps)) = board.remove("jumps") else { return Ok(()) };
    for (index, jump) in jumps.iter().enumerate() {
        let (list, jump) = match (jump["from"].as_i64(), jump["to"].as_i64()) {
            (Some(from), Some(to)) if from > to => ("snakes", json!({"head": from, "tail": to})),
            (Some(from), Some(to)) if from < to => ("ladders", json!({"bottom": from, "top": to})),
            _ => bail!("jumps[{index}]: give two different cells, such as [3, 14]"),
        };
        if let Value::Array(list) = board.entry(list).or_insert_with(|| json!([])) {
            list.push(jump);
        }
    }
    Ok(())
}

fn assume_usual_size(board: &mut Map<String, Value>) -> anyhow::Result<()> {
    if board.contains_key("width") || board.contains_key("height") {
        return Ok(());
    }
    let jumps = board.values().filter_map(Value::as_array).flatten().filter_map(Value::as_object);
    let Some(highest) = jumps.flat_map(Map::values).filter_map(Value::as_i64).max() else { return Ok(()) };
    ensure!(highest <= USUAL_WIDTH.pow(2), "width: required, since cell {highest} is not on a board of 10×10");
    board.insert("width".into(), USUAL_WIDTH.into());
    Ok(())
}

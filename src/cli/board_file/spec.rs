//! Makes a spec of a file's keys, wherever the file has put its board.

use anyhow::{bail, ensure};
use serde_json::{Map, Value, json};

use super::size;
use crate::proto::{LaddersSpec, json};

const BOARD_KEYS: [&str; 7] = ["width", "height", "size", "cells", "snakes", "ladders", "jumps"];

pub(super) struct Assembled {
    pub(super) spec: LaddersSpec,
    /// The board's own keys stood at the top.
    pub(super) is_bare: bool,
    pub(super) is_size_assumed: bool,
}

pub(super) fn assemble(mut top: Map<String, Value>) -> anyhow::Result<Assembled> {
    ensure!(!top.is_empty(), "it is empty; a board needs at least a width");
    if let Some(Value::Object(wrapped)) = top.get("ladders") {
        ensure!(top.len() == 1, "`ladders` holds a whole spec here, so put the other keys in it too");
        top = wrapped.clone();
    }
    if top.get("board").is_some_and(Value::is_number) {
        ensure!(!top.contains_key("size"), "`board` is a number here, so it is the size; leave out the other size");
        let size = top.remove("board");
        top.extend(size.map(|size| ("size".into(), size)));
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
    let mut is_size_assumed = false;
    if let Some(Value::Object(board)) = top.get_mut("board") {
        sort_jumps(board)?;
        is_size_assumed = size::settle(board)?;
    }
    Ok(Assembled { spec: json::from_value(top.into())?, is_bare, is_size_assumed })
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

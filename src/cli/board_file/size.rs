//! Finds a board's width and height, however its file gives them.

use anyhow::{bail, ensure};
use serde_json::{Map, Value};

use crate::engine::ladders::Board;

/// The side of the usual board, for a file that gives no size.
const USUAL_WIDTH: i64 = 10;
const LONGEST_SIDE: i64 = Board::MAX_SIDE as i64;

/// Replaces `size` and `cells` with `width` and `height`. Returns true if the usual size had to be assumed.
pub(super) fn settle(board: &mut Map<String, Value>) -> anyhow::Result<bool> {
    let size = board.remove("size").and_then(|size| size.as_i64());
    let cells = board.remove("cells").and_then(|cells| cells.as_i64());
    if board.contains_key("width") || board.contains_key("height") {
        return agree(board, size, cells).map(|()| false);
    }
    let jumps = board.values().filter_map(Value::as_array).flatten().filter_map(Value::as_object);
    let highest = jumps.flat_map(Map::values).filter_map(Value::as_i64).max();
    let (width, height) = match (size, cells, highest) {
        (Some(size), Some(cells), _) if size * size == cells => (size, size),
        (_, Some(cells), _) => rectangle(cells)?,
        (Some(size), None, Some(highest)) if highest <= size => rectangle(size)?,
        (Some(size), None, Some(highest)) => {
            ensure!(
                (1..=LONGEST_SIDE).contains(&size) && highest <= size * size,
                "size: cell {highest} is not among {size} cells, and {size} is not the side of a board that has it"
            );
            (size, size)
        }
        (Some(size), None, None) => {
            bail!(
                "size: with no jump, {size} may be a side or a count of cells; give `width`, and `height` if it differs"
            )
        }
        (None, None, Some(highest)) => {
            ensure!(highest <= USUAL_WIDTH.pow(2), "width: required, since cell {highest} is not on a board of 10×10");
            (USUAL_WIDTH, USUAL_WIDTH)
        }
        (None, None, None) => return Ok(false),
    };
    board.insert("width".into(), width.into());
    board.insert("height".into(), height.into());
    agree(board, size, cells).map(|()| size.is_none() && cells.is_none())
}

/// As near to a square as the cells go, and wider than high.
fn rectangle(cells: i64) -> anyhow::Result<(i64, i64)> {
    let height = (1..=cells.max(0).isqrt()).rev().find(|height| cells % height == 0);
    match height.map(|height| (cells / height, height)) {
        Some((width, height)) if width <= LONGEST_SIDE => Ok((width, height)),
        _ => bail!("{cells} cells do not fill a board whose sides are 1 to {LONGEST_SIDE}; give `width` and `height`"),
    }
}

fn agree(board: &Map<String, Value>, size: Option<i64>, cells: Option<i64>) -> anyhow::Result<()> {
    let side = |name| board.get(name).and_then(Value::as_i64);
    let Some(width) = side("width") else { return Ok(()) };
    let height = side("height").unwrap_or(width);
    let wrong_size = size.filter(|size| *size != width * height && (*size, *size) != (width, height));
    match wrong_size.or(cells.filter(|cells| *cells != width * height)) {
        Some(wrong) => bail!("the board is {width}×{height}, but its size is also given as {wrong}; leave one out"),
        None => Ok(()),
    }
}

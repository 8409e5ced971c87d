//! Pictures of both games in text. One that does not fit is seen through a window on the action.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crossterm::style::{Color, StyledContent, Stylize};

use super::screen::Line;
use super::words::name;
use crate::engine::ladders::row_and_column;
use crate::proto::game_spec::Kind;
use crate::proto::ladders_spec::Layout;
use crate::proto::{self as pb, Cell};

const COLOURS: [Color; 6] =
    [Color::DarkBlue, Color::DarkRed, Color::DarkMagenta, Color::DarkCyan, Color::DarkGreen, Color::DarkYellow];

/// The game within `room`, which is in columns and rows.
pub(super) fn picture(game: &pb::Game, room: (usize, usize)) -> Vec<Line> {
    match (game.spec.as_ref().and_then(|spec| spec.kind.as_ref()), &game.state) {
        (
            Some(Kind::Ladders(pb::LaddersSpec { layout: Some(Layout::Board(board)), .. })),
            Some(pb::game::State::Ladders(state)),
        ) => ladders(board, state, room),
        (Some(Kind::Snake(grid)), Some(pb::game::State::Snake(state))) => snake(grid, state, &game.snake_body, room),
        // The server left a part out, or plays a kind of game that this release does not know.
        (Some(Kind::Ladders(_) | Kind::Snake(_)) | None, _) => Vec::new(),
    }
}

/// The `size` places out of `whole` that have `focus` nearest their middle.
fn window(whole: i32, size: usize, focus: i32) -> Range<i32> {
    let size = whole.min(size.max(1) as i32);
    let first = (focus - size / 2).min(whole - size).max(0);
    first..first + size
}

/// Its letter tells a token apart where there is no colour.
fn token(index: usize) -> StyledContent<String> {
    let letter = ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['@', '#']).nth(index).unwrap_or('?');
    letter.to_string().bold().white().on(COLOURS[index % COLOURS.len()])
}

fn ladders(board: &pb::Board, state: &pb::LaddersState, (columns, rows): (usize, usize)) -> Vec<Line> {
    let last = board.width * board.height;
    let place = |cell: i32| {
        let (row, column) = row_and_column(board.width.max(1).unsigned_abs(), cell.max(1).unsigned_abs());
        (board.height - 1 - row as i32, column as i32)
    };
    let cells: HashMap<(i32, i32), i32> = (1..=last).map(|cell| (place(cell), cell)).collect();
    let snakes = board.snakes.iter().map(|snake| (snake.head, format!("▼{}", snake.tail).red()));
    let jumps: HashMap<i32, _> =
        snakes.chain(board.ladders.iter().map(|ladder| (ladder.bottom, format!("▲{}", ladder.top).green()))).collect();
    let digits = last.to_string().len();
    let wide = digits + (last - 1).to_string().len() + 2;

    let current = state.players.iter().find(|player| player.id == state.current_player_id);
    let focus = place(
        current.map_or_else(|| state.players.iter().map(|player| player.cell).max().unwrap_or(1), |player| player.cell),
    );
    let (mut lines, roster) = (Vec::new(), roster(state, columns));
    for row in window(board.height, rows.saturating_sub(roster.len()) / 2, focus.0) {
        let (mut numbers, mut tokens) = (Line::new(), Line::new());
        for column in window(board.width, columns / wide, focus.1) {
            let cell = cells.get(&(row, column)).copied().unwrap_or(0);
            let jump = jumps.get(&cell).cloned().unwrap_or_else(|| String::new().stylize());
            let gap = " ".repeat(wide.saturating_sub(digits + jump.content().chars().count()));
            numbers.extend([format!("{cell:>digits$}").stylize(), jump, gap.stylize()]);
            let here = state.players.iter().enumerate().filter(|(_, player)| player.cell == cell && !player.left);
            let here: Line = here.map(|(index, _)| token(index)).take(wide - 1).collect();
            let gap = format!("{} ", "_".repeat(wide - 1 - here.len()));
            tokens.extend(here.into_iter().chain([gap.dark_grey()]));
        }
        lines.extend([numbers, tokens]);
    }
    lines.extend(roster);
    lines
}

/// Everyone's token and cell; of a crowd, only the three lines around the current player.
fn roster(state: &pb::LaddersState, columns: usize) -> Vec<Line> {
    let (mut lines, mut line, mut used, mut focus) = (Vec::new(), Line::new(), 0, 0);
    for (index, player) in state.players.iter().enumerate() {
        let place = if player.left { "left".into() } else { format!("on {}", player.cell) };
        let words = format!(" {:.24} {place}   ", name(state, &player.id));
        if used > 0 && used + words.chars().count() > columns {
            lines.push(std::mem::take(&mut line));
            used = 0;
        }
        used += 1 + words.chars().count();
        line.extend([token(index), words.stylize()]);
        focus = if player.id == state.current_player_id { lines.len() } else { focus };
    }
    lines.push(line);
    let shown = window(lines.len() as i32, 3, focus as i32);
    lines.into_iter().skip(shown.start as usize).take(shown.len()).collect()
}

fn snake(grid: &pb::SnakeSpec, state: &pb::SnakeState, body: &[Cell], (columns, rows): (usize, usize)) -> Vec<Line> {
    let (head, body): (_, HashSet<&Cell>) = (state.head.unwrap_or_default(), body.iter().collect());
    // The walls are one more row and column on each side.
    let (rows, columns) =
        (window(grid.height + 2, rows, head.row + 1), window(grid.width + 2, columns / 2, head.col + 1));
    let in_view = |cell: Cell| Cell {
        row: (cell.row + 1).clamp(rows.start, rows.end - 1) - 1,
        col: (cell.col + 1).clamp(columns.start, columns.end - 1) - 1,
    };
    let square = |cell: Cell| match cell {
        _ if cell == head => "@@".to_owned().black().on_green(),
        _ if body.contains(&cell) => "██".to_owned().dark_green(),
        _ if Some(cell) == state.food => "()".to_owned().red().bold(),
        _ if Some(cell) == state.food.map(in_view) => "**".to_owned().red(),
        _ if (0..grid.height).contains(&cell.row) && (0..grid.width).contains(&cell.col) => " ·".to_owned().dark_grey(),
        _ => "░░".to_owned().stylize(),
    };
    rows.clone().map(|row| columns.clone().map(|col| square(Cell { row: row - 1, col: col - 1 })).collect()).collect()
}

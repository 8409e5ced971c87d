//! The dashboard's files, built into the binary. They hold no game's data, so they need no key.

use axum::response::{IntoResponse, Response};
use http::header::CONTENT_TYPE;

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("assets/", $name)))),*] };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = files![
    "board.css", "game.css", "icon.svg", "index.html", "style.css", "wall.css", "access.js", "address.js",
    "analysis.js", "api.js", "app.js", "board-frame.js", "board.js", "clock.js", "controls.js", "dom.js",
    "fair-play.js", "fairness.js", "fields.js", "find.js", "game.js", "history.js", "hosting.js", "invitations.js",
    "ladders.js", "leaderboard.js", "length-chart.js", "live.js", "new-game.js", "odds.js", "paging.js", "place.js",
    "presses.js", "problems.js", "replay.js", "seat.js", "snake.js", "status.js", "steering.js", "tile.js",
    "tiles.js", "tokens.js", "wall-games.js", "wall.js", "windows.js", "words.js",
];

pub(crate) fn asset(path: &str) -> Option<Response> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix("/assets/")? };
    let (name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some(([(CONTENT_TYPE, kind)], *text).into_response())
}

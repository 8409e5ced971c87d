//! The dashboard's files, built into the binary. They hold no game's data, so they need no key.

use axum::response::{IntoResponse, Response};
use http::header::CONTENT_TYPE;

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("assets/", $name)))),*] };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = files![
    "index.html", "style.css", "icon.svg", "app.js", "api.js", "dom.js", "words.js", "wall.js", "tile.js",
    "leaderboard.js", "game.js", "history.js", "ladders.js", "board.js", "tokens.js", "snake.js", "fairness.js",
    "analysis.js",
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

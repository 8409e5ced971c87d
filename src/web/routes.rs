//! Each route is one read of the gRPC API.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use futures_util::TryStreamExt;
use http::{HeaderMap, StatusCode, Uri};
use prost::Name;

use super::event_id;
use super::query::request;
use super::render::Renderer;
use super::replies::{events, reply, reply_in_pieces};
use crate::host::{Caller, Error, Host};
use crate::proto as pb;

type Answer = Result<Response, Error>;

#[derive(Clone)]
struct Site {
    host: Arc<Host>,
    json: Renderer,
}

impl Site {
    async fn reply(&self, message: impl Name + 'static) -> Answer {
        self.json.message(message).await.map(reply)
    }
}

/// Every route, by its path.
fn handlers() -> [(&'static str, MethodRouter<Site>); 10] {
    [
        ("/v1/games", get(list_games)),
        ("/v1/games/{id}", get(get_game)),
        ("/v1/games/{id}/events", get(watch_game)),
        ("/v1/games/{id}/odds", get(get_odds)),
        ("/v1/games/{id}/analysis", get(analyze_game)),
        ("/v1/groups", get(list_groups)),
        ("/v1/events", get(watch_games)),
        ("/v1/leaderboard", get(get_leaderboard)),
        ("/v1/boards", get(list_boards)),
        ("/v1/boards/{name}/analysis", get(analyze_preset)),
    ]
}

#[cfg(test)]
pub(crate) fn route_paths() -> impl Iterator<Item = &'static str> {
    handlers().into_iter().map(|(path, _)| path)
}

/// Everything under `/v1/`. Each request must have its [`Caller`] as an extension.
pub(crate) fn routes(host: Arc<Host>) -> Router {
    let routes = handlers().into_iter().fold(Router::new(), |routes, (path, handler)| routes.route(path, handler));
    routes
        .fallback((StatusCode::NOT_FOUND, "no such page; the dashboard is at /\n"))
        .with_state(Site { host, json: Renderer::default() })
}

pub(crate) fn is_stream(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["", "v1", "events"] | ["", "v1", "games", _, "events"])
}

async fn list_games(State(site): State<Site>, Extension(caller): Extension<Caller>, uri: Uri) -> Answer {
    site.reply(site.host.calls().pages.list(request(&uri)?, caller.grant()).await?).await
}

async fn list_groups(State(site): State<Site>, uri: Uri) -> Answer {
    site.reply(site.host.calls().pages.groups(request(&uri)?).await?).await
}

async fn get_game(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(game_id): Path<String>,
    uri: Uri,
) -> Answer {
    let game = site.host.calls().games.get(pb::GetGameRequest { game_id, ..request(&uri)? }, caller.grant()).await?;
    site.json.game("game", game).await.map(reply_in_pieces)
}

async fn get_odds(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(game_id): Path<String>,
    uri: Uri,
) -> Answer {
    site.reply(site.host.calls().boards.odds(pb::GetOddsRequest { game_id, ..request(&uri)? }, caller.grant()).await?)
        .await
}

async fn get_leaderboard(State(site): State<Site>, Extension(caller): Extension<Caller>, uri: Uri) -> Answer {
    site.reply(site.host.calls().leaderboards.get(request(&uri)?, caller.grant()).await?).await
}

async fn list_boards(State(site): State<Site>, uri: Uri) -> Answer {
    request::<pb::ListBoardsRequest>(&uri)?;
    site.reply(site.host.calls().boards.list()).await
}

async fn analyze_preset(State(site): State<Site>, Path(name): Path<String>, uri: Uri) -> Answer {
    request::<pb::AnalyzeBoardRequest>(&uri)?;
    let spec = pb::LaddersSpec { layout: Some(pb::ladders_spec::Layout::Preset(name)), ..Default::default() };
    site.reply(site.host.calls().boards.analyze(pb::AnalyzeBoardRequest { spec: Some(spec) }, None).await?).await
}

async fn analyze_game(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(game_id): Path<String>,
    uri: Uri,
) -> Answer {
    request::<pb::AnalyzeBoardRequest>(&uri)?;
    site.reply(site.host.calls().boards.analyze_game(game_id, caller.grant()).await?).await
}

async fn watch_game(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    Path(game_id): Path<String>,
    uri: Uri,
    headers: HeaderMap,
) -> Answer {
    let mut request = pb::WatchGameRequest { game_id, ..request(&uri)? };
    if let Some(id) = last_event_id(&headers) {
        event_id::resume(&mut request, &id)?;
    }
    let (uid, updates) = site.host.calls().watches.watch(request, caller.grant()).await?;
    Ok(events(updates.and_then(move |update| {
        let id = event_id::of(&update, uid);
        let json = site.json.clone();
        async move { Ok((id, json.update(update).await?)) }
    })))
}

async fn watch_games(
    State(site): State<Site>,
    Extension(caller): Extension<Caller>,
    uri: Uri,
    headers: HeaderMap,
) -> Answer {
    let mut request: pb::WatchGamesRequest = request(&uri)?;
    request.start = last_event_id(&headers).map(pb::watch_games_request::Start::Cursor).or(request.start);
    let batches = site.host.calls().watches.feed(request, caller.grant()).await?;
    Ok(events(batches.and_then(move |batch| {
        let json = site.json.clone();
        async move { Ok((Some(batch.1.clone()), json.batch(batch).await?)) }
    })))
}

fn last_event_id(headers: &HeaderMap) -> Option<String> {
    headers.get("last-event-id").filter(|id| !id.is_empty()).map(|id| String::from_utf8_lossy(id.as_bytes()).into())
}

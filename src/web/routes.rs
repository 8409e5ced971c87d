//! Each route is one read of the gRPC API.

use std::future::ready;
use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, Path};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use futures_util::{StreamExt, TryStreamExt};
use http::request::Parts;
use http::{HeaderMap, StatusCode, Uri};
use prost::Name;

use super::event_id;
use super::query::{LAST_EVENT_ID, parameter, request};
use super::render::Renderer;
use super::replies::{events, reply, reply_in_pieces};
use crate::host::{Batch, Call, Calls, Error, Host};
use crate::proto as pb;

/// It stops an `EventSource`, which would otherwise come back for ever.
const NO_MORE: StatusCode = StatusCode::NO_CONTENT;

type Answer = Result<Response, Error>;

/// What a route works with, for one call.
struct Site {
    host: Arc<Calls>,
    call: Call,
    json: Renderer,
}

impl FromRequestParts<Arc<Host>> for Site {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, host: &Arc<Host>) -> Result<Self, Error> {
        let call: Call = request.extensions.remove().ok_or(Error::KeyRequired)?;
        Ok(Self { host: host.calls(), json: Renderer(call.share().clone()), call })
    }
}

impl Site {
    async fn reply(&self, message: impl Name + 'static) -> Answer {
        self.json.message(message).await.map(reply)
    }
}

/// Every route, by its path.
fn handlers() -> [(&'static str, MethodRouter<Arc<Host>>); 10] {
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

/// Everything under `/v1/`. Each request must have its [`Call`] as an extension.
pub(crate) fn routes(host: Arc<Host>) -> Router {
    let routes = handlers().into_iter().fold(Router::new(), |routes, (path, handler)| routes.route(path, handler));
    routes.fallback((StatusCode::NOT_FOUND, "no such page; the dashboard is at /\n")).with_state(host)
}

pub(crate) fn is_stream(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["", "v1", "events"] | ["", "v1", "games", _, "events"])
}

async fn list_games(site: Site, uri: Uri) -> Answer {
    site.reply(site.host.pages.list(&site.call, request(&uri)?).await?).await
}

async fn list_groups(site: Site, uri: Uri) -> Answer {
    site.reply(site.host.pages.groups(&site.call, request(&uri)?).await?).await
}

async fn get_game(site: Site, Path(game_id): Path<String>, uri: Uri) -> Answer {
    let game = site.host.games.get(&site.call, pb::GetGameRequest { game_id, ..request(&uri)? }).await?;
    site.json.game("game", game).await.map(reply_in_pieces)
}

async fn get_odds(site: Site, Path(game_id): Path<String>, uri: Uri) -> Answer {
    site.reply(site.host.boards.odds(&site.call, pb::GetOddsRequest { game_id, ..request(&uri)? }).await?).await
}

async fn get_leaderboard(site: Site, uri: Uri) -> Answer {
    site.reply(site.host.leaderboards.get(&site.call, request(&uri)?).await?).await
}

async fn list_boards(site: Site, uri: Uri) -> Answer {
    request::<pb::ListBoardsRequest>(&uri)?;
    site.reply(site.host.boards.list(&site.call)).await
}

async fn analyze_preset(site: Site, Path(name): Path<String>, uri: Uri) -> Answer {
    request::<pb::AnalyzeBoardRequest>(&uri)?;
    let spec = pb::LaddersSpec { layout: Some(pb::ladders_spec::Layout::Preset(name)), ..Default::default() };
    site.reply(site.host.boards.analyze(&site.call, pb::AnalyzeBoardRequest { spec: Some(spec) }).await?).await
}

async fn analyze_game(site: Site, Path(game_id): Path<String>, uri: Uri) -> Answer {
    request::<pb::AnalyzeBoardRequest>(&uri)?;
    site.reply(site.host.boards.analyze_game(&site.call, game_id).await?).await
}

async fn watch_game(site: Site, Path(game_id): Path<String>, uri: Uri, headers: HeaderMap) -> Answer {
    let mut request = pb::WatchGameRequest { game_id, ..request(&uri)? };
    let last_id = last_event_id(&headers, &uri);
    if let Some(id) = &last_id {
        event_id::resume(&mut request, id)?;
    }
    let watch = site.host.watches.watch(&site.call, request).await?;
    if watch.is_over && last_id.is_some() {
        return Ok(NO_MORE.into_response());
    }
    Ok(events(watch.updates.and_then(move |update| {
        let id = event_id::of(&update, watch.uid);
        let json = site.json.clone();
        async move { Ok((id, json.update(update).await?)) }
    })))
}

async fn watch_games(site: Site, uri: Uri, headers: HeaderMap) -> Answer {
    let mut request: pb::WatchGamesRequest = request(&uri)?;
    let last_id = last_event_id(&headers, &uri);
    request.start = last_id.clone().map(pb::watch_games_request::Start::Cursor).or(request.start);
    let may_be_over = request.until_caught_up && last_id.is_some();
    let batches = site.host.watches.feed(&site.call, request).await?;
    let is_skipped = move |(events, _): &Batch| ready(Ok(may_be_over && events.is_empty()));
    let mut batches = Box::pin(batches.try_skip_while(is_skipped).peekable());
    if may_be_over && batches.as_mut().peek().await.is_none() {
        return Ok(NO_MORE.into_response());
    }
    Ok(events(batches.and_then(move |batch| {
        let json = site.json.clone();
        async move { Ok((Some(batch.1.clone()), json.batch(batch).await?)) }
    })))
}

fn last_event_id(headers: &HeaderMap, uri: &Uri) -> Option<String> {
    let header = headers.get("last-event-id").map(|id| String::from_utf8_lossy(id.as_bytes()).into());
    header.into_iter().chain(parameter(uri, LAST_EVENT_ID)).find(|id| !id.is_empty())
}

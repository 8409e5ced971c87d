//! Each route is one read of the gRPC API.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use futures_util::TryStreamExt;
use http::{HeaderMap, StatusCode, Uri};
use prost::{Message, Name};

use super::query::request;
use super::render::Renderer;
use super::replies::{events, reply, reply_in_pieces};
use crate::engine::Invalid;
use crate::engine::Reason::WrongKind;
use crate::host::{Error, Host, Update};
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

/// Everything under `/v1/`.
pub(crate) fn routes(host: Arc<Host>) -> Router {
    Router::new()
        .route("/v1/games", get(list_games))
        .route("/v1/games/{id}", get(get_game))
        .route("/v1/games/{id}/events", get(watch_game))
        .route("/v1/games/{id}/odds", get(get_odds))
        .route("/v1/games/{id}/analysis", get(analyze_game))
        .route("/v1/events", get(watch_games))
        .route("/v1/leaderboard", get(get_leaderboard))
        .route("/v1/boards", get(list_boards))
        .route("/v1/boards/{name}/analysis", get(analyze_preset))
        .fallback((StatusCode::NOT_FOUND, "no such page; the dashboard is at /\n"))
        .with_state(Site { host, json: Renderer::default() })
}

pub(crate) fn is_stream(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["", "v1", "events"] | ["", "v1", "games", _, "events"])
}

async fn list_games(State(site): State<Site>, uri: Uri) -> Answer {
    site.reply(site.host.pages.list(request(&uri)?).await?).await
}

async fn get_game(State(site): State<Site>, Path(game_id): Path<String>, uri: Uri) -> Answer {
    let game = site.host.games.get(pb::GetGameRequest { game_id, ..request(&uri)? }).await?;
    site.json.game("game", game).await.map(reply_in_pieces)
}

async fn get_odds(State(site): State<Site>, Path(game_id): Path<String>, uri: Uri) -> Answer {
    site.reply(site.host.boards.odds(pb::GetOddsRequest { game_id, ..request(&uri)? }).await?).await
}

async fn get_leaderboard(State(site): State<Site>, uri: Uri) -> Answer {
    site.reply(site.host.pages.leaderboard(request(&uri)?).await?).await
}

async fn list_boards(State(site): State<Site>, uri: Uri) -> Answer {
    request::<pb::ListBoardsRequest>(&uri)?;
    site.reply(site.host.boards.list()).await
}

async fn analyze_preset(State(site): State<Site>, Path(name): Path<String>, uri: Uri) -> Answer {
    analyze(&site, pb::LaddersSpec { layout: Some(pb::ladders_spec::Layout::Preset(name)), ..Default::default() }, &uri)
        .await
}

/// The game's board, dice and rules, for those who are seated now.
async fn analyze_game(State(site): State<Site>, Path(game_id): Path<String>, uri: Uri) -> Answer {
    let game = site.host.games.get(pb::GetGameRequest { game_id, version: None }).await?;
    let game = pb::Game::decode(game.fields).map_err(|error| Error::internal("reading a snapshot", error))?;
    let (Some(pb::game_spec::Kind::Ladders(spec)), Some(pb::game::State::Ladders(state))) =
        (game.spec.and_then(|spec| spec.kind), game.state)
    else {
        return Err(WrongKind.into());
    };
    let players =
        state.players.into_iter().map(|pb::PlayerState { id, name, bot, .. }| pb::Player { id, name, bot }).collect();
    analyze(&site, pb::LaddersSpec { players, ..spec }, &uri).await
}

async fn analyze(site: &Site, spec: pb::LaddersSpec, uri: &Uri) -> Answer {
    request::<pb::AnalyzeBoardRequest>(uri)?;
    site.reply(site.host.boards.analyze(pb::AnalyzeBoardRequest { spec: Some(spec) }).await?).await
}

/// An event's id is its version and the game's uid, so that a resume never lands in another game of the same id.
async fn watch_game(State(site): State<Site>, Path(game_id): Path<String>, uri: Uri, headers: HeaderMap) -> Answer {
    let mut request = pb::WatchGameRequest { game_id, ..request(&uri)? };
    if let Some(id) = last_event_id(&headers) {
        let (version, uid) = id.split_once('@').unwrap_or((&id, &request.game_uid));
        let version = version.parse().map_err(|_| Invalid::new("Last-Event-ID", "it is not an id from this route"))?;
        (request.after_version, request.game_uid) = (Some(version), uid.into());
    }
    let (uid, updates) = site.host.watches.watch(request).await?;
    Ok(events(updates.and_then(move |update| {
        let version = match &update {
            Update::Snapshot(game) => Some(game.version),
            Update::Event(version, _) => Some(*version),
            Update::Heartbeat => None,
        };
        let json = site.json.clone();
        async move { Ok((version.map(|version| format!("{version}@{uid}")), json.update(update).await?)) }
    })))
}

async fn watch_games(State(site): State<Site>, uri: Uri, headers: HeaderMap) -> Answer {
    let mut request: pb::WatchGamesRequest = request(&uri)?;
    request.start = last_event_id(&headers).map(pb::watch_games_request::Start::Cursor).or(request.start);
    let batches = site.host.watches.feed(request).await?;
    Ok(events(batches.and_then(move |batch| {
        let json = site.json.clone();
        async move { Ok((Some(batch.1.clone()), json.batch(batch).await?)) }
    })))
}

fn last_event_id(headers: &HeaderMap) -> Option<String> {
    headers.get("last-event-id").filter(|id| !id.is_empty()).map(|id| String::from_utf8_lossy(id.as_bytes()).into())
}

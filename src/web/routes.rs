//! Each route is one read of the gRPC API.

use axum::Router;
use axum::extract::{Path, State};
use axum::response::Response;
use axum::routing::get;
use futures_util::TryStreamExt;
use http::{HeaderMap, StatusCode, Uri};

use super::query::request;
use super::replies::{events, reply};
use crate::engine::Invalid;
use crate::engine::Reason::WrongKind;
use crate::grpc::replies::{FeedReply, WatchReply};
use crate::host::{Error, Host, Update};
use crate::proto as pb;

type Answer = Result<Response, Error>;

pub(super) fn all() -> Router<Host> {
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
}

pub(crate) fn is_stream(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["", "v1", "events"] | ["", "v1", "games", _, "events"])
}

async fn list_games(State(host): State<Host>, uri: Uri) -> Answer {
    Ok(reply(&host.list(request(&uri)?).await?))
}

async fn get_game(State(host): State<Host>, Path(game_id): Path<String>, uri: Uri) -> Answer {
    let game = host.get(pb::GetGameRequest { game_id, ..request(&uri)? }).await?;
    Ok(reply(&pb::GetGameResponse { game: Some(game) }))
}

async fn get_odds(State(host): State<Host>, Path(game_id): Path<String>, uri: Uri) -> Answer {
    Ok(reply(&host.odds(pb::GetOddsRequest { game_id, ..request(&uri)? }).await?))
}

async fn get_leaderboard(State(host): State<Host>, uri: Uri) -> Answer {
    Ok(reply(&host.leaderboard(request(&uri)?).await?))
}

async fn list_boards(State(host): State<Host>, uri: Uri) -> Answer {
    request::<pb::ListBoardsRequest>(&uri)?;
    Ok(reply(&host.list_boards()))
}

async fn analyze_preset(State(host): State<Host>, Path(name): Path<String>, uri: Uri) -> Answer {
    analyze(&host, pb::LaddersSpec { layout: Some(pb::ladders_spec::Layout::Preset(name)), ..Default::default() }, &uri)
        .await
}

/// The game's board, dice and rules, for those who are seated now.
async fn analyze_game(State(host): State<Host>, Path(game_id): Path<String>, uri: Uri) -> Answer {
    let game = host.get(pb::GetGameRequest { game_id, version: None }).await?;
    let (Some(pb::game_spec::Kind::Ladders(spec)), Some(pb::game::State::Ladders(state))) =
        (game.spec.and_then(|spec| spec.kind), game.state)
    else {
        return Err(WrongKind.into());
    };
    let players =
        state.players.into_iter().map(|pb::PlayerState { id, name, bot, .. }| pb::Player { id, name, bot }).collect();
    analyze(&host, pb::LaddersSpec { players, ..spec }, &uri).await
}

async fn analyze(host: &Host, spec: pb::LaddersSpec, uri: &Uri) -> Answer {
    request::<pb::AnalyzeBoardRequest>(uri)?;
    Ok(reply(&host.analyze(pb::AnalyzeBoardRequest { spec: Some(spec) }).await?))
}

/// An event's id is its version and the game's uid, so that a resume never lands in another game of the same id.
async fn watch_game(State(host): State<Host>, Path(game_id): Path<String>, uri: Uri, headers: HeaderMap) -> Answer {
    let mut request = pb::WatchGameRequest { game_id, ..request(&uri)? };
    if let Some(id) = last_event_id(&headers) {
        let (version, uid) = id.split_once('@').unwrap_or((&id, &request.game_uid));
        let version = version.parse().map_err(|_| Invalid::new("Last-Event-ID", "it is not an id from this route"))?;
        (request.after_version, request.game_uid) = (Some(version), uid.into());
    }
    let (uid, updates) = host.watch(request).await?;
    let with_id = move |update| {
        let version = match &update {
            Update::Snapshot(game) => Some(game.version),
            Update::Event(version, _) => Some((*version).into()),
            Update::Heartbeat => None,
        };
        (version.map(|version| format!("{version}@{uid}")), WatchReply::from(update))
    };
    Ok(events(updates.map_ok(with_id)))
}

async fn watch_games(State(host): State<Host>, uri: Uri, headers: HeaderMap) -> Answer {
    let mut request: pb::WatchGamesRequest = request(&uri)?;
    request.start = last_event_id(&headers).map(pb::watch_games_request::Start::Cursor).or(request.start);
    let batches = host.feed(request).await?;
    Ok(events(batches.map_ok(|batch| (Some(batch.1.clone()), FeedReply::from(batch)))))
}

fn last_event_id(headers: &HeaderMap) -> Option<String> {
    headers.get("last-event-id").filter(|id| !id.is_empty()).map(|id| String::from_utf8_lossy(id.as_bytes()).into())
}

//! Creates a game, handles a refusal, rolls with safe retries, and resumes a watch.

use std::time::Duration;

use anyhow::{Context, ensure};
use snakepit::proto::game_service_client::GameServiceClient;
use snakepit::proto::tonic::transport::Channel;
use snakepit::proto::tonic::{Code, Response, Status};
use snakepit::proto::tonic_types::StatusExt;
use snakepit::proto::watch_game_response::Update;
use snakepit::proto::{
    CreateGameRequest, Event, Game, GameSpec, Phase, RollRequest, WatchGameRequest, event, game_spec,
};

type Games = GameServiceClient<Channel>;

fn request_id() -> String {
    format!("{:x}", rand::random::<u128>())
}

/// Sends the same request until its outcome is known. Its `request_id` makes that safe.
async fn retrying<T>(mut call: impl AsyncFnMut() -> Result<Response<T>, Status>) -> Result<T, Status> {
    for attempt in 0..7 {
        match call().await {
            // The server's own refusals have details. A timeout or a broken connection has none.
            Err(status) if status.code() == Code::Unavailable || status.details().is_empty() => {
                tokio::time::sleep(Duration::from_millis(100 << attempt)).await;
            }
            answer => return answer.map(Response::into_inner),
        }
    }
    call().await.map(Response::into_inner)
}

async fn roll(games: &mut Games, game: &Game, player: &str) -> Result<Event, Status> {
    let request = RollRequest {
        game_id: game.game_id.clone(),
        player_id: player.into(),
        request_id: request_id(),
        ..Default::default()
    };
    Ok(retrying(async || games.roll(request.clone()).await).await?.event.unwrap_or_default())
}

/// Reads the events after `seen`, up to `last`. The uid keeps it from landing in another game of the same id.
async fn watch(games: &mut Games, game: &Game, mut seen: i64, last: i64) -> anyhow::Result<i64> {
    while seen < last {
        let (game_id, game_uid) = (game.game_id.clone(), game.game_uid.clone());
        let request = WatchGameRequest { game_id, game_uid, after_version: Some(seen), ..Default::default() };
        let mut updates = retrying(async || games.watch_game(request.clone()).await).await?;
        while seen < last
            && let Ok(Some(response)) = updates.message().await
        {
            if let Some(Update::Event(event)) = response.update {
                ensure!(event.version == seen + 1, "version {} followed {seen}", event.version);
                seen = event.version;
            }
        }
    }
    Ok(seen)
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let address = std::env::args().nth(1).unwrap_or("127.0.0.1:50051".into());
    let mut games =
        Games::new(Channel::from_shared(format!("http://{address}"))?.timeout(Duration::from_secs(5)).connect_lazy());

    let spec = Some(GameSpec { kind: Some(game_spec::Kind::Ladders(Default::default())), ..Default::default() });
    let request = CreateGameRequest { spec, request_id: request_id(), ..Default::default() };
    let game = retrying(async || games.create_game(request.clone()).await).await?.game.context("no game")?;

    let refusal = roll(&mut games, &game, "p2").await.err().and_then(|status| status.get_details_error_info());
    let mut refusal = refusal.filter(|info| info.reason == "NOT_YOUR_TURN").context("p2 was not told to wait")?;
    let mut player = refusal.metadata.remove("current_player_id").unwrap_or_default();
    println!("p2 was refused: it is the turn of {player}");

    let (winner, last) = loop {
        let event = roll(&mut games, &game, &player).await?;
        let Some(event::State::Ladders(state)) = &event.state else { anyhow::bail!("not a game of Snakes & Ladders") };
        if event.phase() == Phase::Finished {
            break (state.winner_id.clone(), event.version);
        }
        player.clone_from(&state.current_player_id);
    };

    let seen = watch(&mut games, &game, 0, 5).await?;
    println!("dropped the watch at version {seen}, and resumed it");
    println!("{winner} won after {} events", watch(&mut games, &game, seen, last).await?);
    Ok(())
}

//! The Rust client's part in `test_scenario.py`: `scenario ADDRESS GAMES MOVES`.

use std::time::Duration;

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use snakepit::Client;
use snakepit::client::{Error, Options, Update};
use snakepit::proto::game_spec::Kind;
use snakepit::proto::ladders_spec::Layout;
use snakepit::proto::{Board, CreateGameRequest, Game, GameSpec, LaddersSpec, RollRequest};

async fn roll(pit: &Client, game: &Game, moves: usize) -> Result<Vec<i64>, Error> {
    let mut versions = Vec::new();
    for _ in 0..moves {
        let reply = pit.roll(RollRequest { game_id: game.game_id.clone(), ..Default::default() }).await?;
        versions.extend(reply.event.map(|event| event.version));
    }
    Ok(versions)
}

async fn watch(pit: &Client, game: &Game) -> Result<Vec<i64>, Error> {
    let mut watch = pit.watch_after(game);
    let mut versions = Vec::new();
    while let Some(update) = watch.next().await? {
        match update {
            Update::Event(event) => versions.push(event.version),
            Update::Snapshot(_) | Update::Restored(_) => versions.push(0),
            _ => {}
        }
    }
    Ok(versions)
}

async fn play(pit: &Client, moves: usize) -> Result<Value, Error> {
    let board = Layout::Board(Board { width: 100, ..Default::default() });
    let kind = Some(Kind::Ladders(LaddersSpec { layout: Some(board), ..Default::default() }));
    let spec = Some(GameSpec { kind, max_moves: moves as i32, ..Default::default() });
    let game = pit.create_game(CreateGameRequest { spec, ..Default::default() }).await?.game.unwrap_or_default();
    let (rolled, watched) = tokio::try_join!(roll(pit, &game, moves), watch(pit, &game))?;
    Ok(json!({"id": game.game_id, "rolled": rolled, "watched": watched}))
}

async fn read_feed(pit: &Client, count: usize) -> Result<Vec<(String, i64)>, Error> {
    let mut feed = pit.feed("default", None);
    let mut events = Vec::new();
    while events.len() < count
        && let Some(batch) = feed.next().await?
    {
        events.extend(batch.events.into_iter().map(|event| (event.game_id, event.version)));
    }
    Ok(events)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let games: usize = arguments[2].parse()?;
    let moves: usize = arguments[3].parse()?;
    let mut options = Options::from_env();
    options.server = Some(arguments[1].clone());
    options.timeout = Duration::from_secs(120);
    options.attempt_timeout = Duration::from_secs(1);
    let pit = Client::connect(&options).await?;
    let playing = try_join_all((0..games).map(|_| play(&pit, moves)));
    let (games, feed) = tokio::try_join!(playing, read_feed(&pit, games * (moves + 1)))?;
    println!("{}", json!({"games": games, "feed": feed}));
    Ok(())
}

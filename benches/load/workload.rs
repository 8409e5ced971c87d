//! Games that are played without end: each has one move in flight, with a request id, and is replaced when it finishes.

use std::cell::Cell;
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, stream};
use snakepit::proto::*;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tonic::Status;

use crate::games::{create, creation, play, roll, with_new_players};
use crate::process::Games;
use crate::serpent;

pub fn ladders(spec: LaddersSpec) -> GameSpec {
    GameSpec { kind: Some(game_spec::Kind::Ladders(spec)), ..Default::default() }
}

/// A snake on the grid of [`serpent`], with food on each of these steps of its walk.
pub fn snake_with_food(steps: std::ops::Range<usize>) -> GameSpec {
    let cells = steps.map(serpent::cell).map(|(row, col)| snakepit::proto::Cell { row: row as i32, col: col as i32 });
    let food = Some(FoodList { cells: cells.collect() });
    let grid = SnakeSpec { width: serpent::WIDTH as i32, height: 10_000, food, ..Default::default() };
    GameSpec { kind: Some(game_spec::Kind::Snake(grid)), max_moves: 1_000_000, ..Default::default() }
}

pub async fn create_many(games: &Games, specs: impl Iterator<Item = GameSpec>) -> Vec<String> {
    stream::iter(specs).map(|spec| create(games, spec)).buffer_unordered(512).collect().await
}

/// Sends `request` for every game, `each` times.
pub async fn advance_with(games: &Games, ids: &[String], each: usize, request: fn(String) -> PlayRequest) {
    let requests = stream::iter(ids.to_vec()).cycle().take(ids.len() * each).map(request);
    games.clone().play(requests).await.unwrap().into_inner().for_each(async |answer| drop(answer.unwrap())).await;
}

/// Never returns.
pub async fn by_calls(games: &Games, spec: &GameSpec, ids: Vec<String>, moves: &Cell<u64>) {
    let player = async |mut id: String| {
        let mut games = games.clone();
        loop {
            let event = games.roll(roll(&id)).await.unwrap().into_inner().event;
            moves.set(moves.get() + 1);
            if event.is_some_and(|event| event.phase() == Phase::Finished) {
                id = create(&games, with_new_players(spec)).await;
            }
        }
    };
    ids.into_iter().map(player).collect::<FuturesUnordered<_>>().count().await;
}

/// Never returns.
pub async fn by_play(games: &Games, spec: &GameSpec, ids: Vec<String>, moves: &Cell<u64>) {
    play_until_refused(games, spec, ids, moves).await.unwrap();
}

/// Returns only when a move is refused or the stream ends.
pub async fn play_until_refused(
    games: &Games,
    spec: &GameSpec,
    ids: Vec<String>,
    moves: &Cell<u64>,
) -> Result<(), Status> {
    let (due, mut queue) = mpsc::unbounded_channel();
    ids.into_iter().for_each(|id| due.send(id).unwrap());
    let requests = stream::poll_fn(move |context| queue.poll_recv(context)).map(|id: String| play(&id));
    let mut answers = games.clone().play(requests).await?.into_inner();
    loop {
        let event = next_event(&mut answers).await?;
        moves.set(moves.get() + 1);
        if event.phase() == Phase::Finished {
            let mut games = games.clone();
            let request = creation(with_new_players(spec));
            let due = due.clone();
            tokio::spawn(async move {
                let created = games.create_game(request).await;
                created.map(|created| due.send(created.into_inner().game.unwrap().game_id))
            });
        } else {
            due.send(event.game_id).unwrap();
        }
    }
}

/// The next answer of a Play stream. A refusal, and the stream's end, are errors.
pub async fn next_event(answers: &mut tonic::Streaming<PlayResponse>) -> Result<Event, Status> {
    match answers.message().await?.and_then(|answer| answer.result) {
        Some(play_response::Result::Event(event)) => Ok(event),
        Some(play_response::Result::Refusal(refusal)) => Err(Status::new(refusal.code.into(), refusal.reason)),
        _ => Err(Status::unknown("the stream gave no answer")),
    }
}

/// Runs `load` for as long as `watch` takes.
pub async fn during<T>(load: impl Future<Output = ()>, watch: impl Future<Output = T>) -> T {
    tokio::select! { () = load => panic!("the load stopped"), seen = watch => seen }
}

/// Runs one load and then the other, for `turn` each, so that a slow spell of the machine falls on both alike.
/// Never returns.
pub async fn in_turns(turn: Duration, first: impl Future<Output = ()>, second: impl Future<Output = ()>) {
    let mut first = pin!(first);
    let mut second = pin!(second);
    loop {
        during(&mut first, sleep(turn)).await;
        during(&mut second, sleep(turn)).await;
    }
}

/// The value below which `share` of them lie.
pub fn quantile<T: Ord + Copy>(values: &mut [T], share: f64) -> T {
    values.sort_unstable();
    values[((values.len() - 1) as f64 * share) as usize]
}

pub async fn median_time<T>(runs: usize, mut call: impl AsyncFnMut() -> T) -> Duration {
    let mut times = Vec::new();
    for _ in 0..runs {
        let began = Instant::now();
        call().await;
        times.push(began.elapsed());
    }
    quantile(&mut times, 0.5)
}

/// How long ago the server's clock showed `time`.
pub fn since(time: Option<prost_types::Timestamp>) -> Duration {
    std::time::SystemTime::try_from(time.unwrap()).unwrap().elapsed().unwrap_or_default()
}

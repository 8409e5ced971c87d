//! The holders of tokens, who call as fast as they can.

use std::cell::Cell;
use std::time::Instant;

use futures_util::future::join_all;
use snakepit::proto::GetGameRequest;

use super::scene::Scene;
use crate::process::Games;
use crate::tokens::Seat;

const STRANGERS: usize = 1000;

/// Each has a connection and a game. Of ten calls, nine are Rolls, and one reads an earlier version.
pub async fn callers(scene: &mut Scene<'_>) -> String {
    let client = scene.server.connect().await;
    let mut seats = join_all((0..STRANGERS).map(|_| Seat::new(&client))).await;
    join_all(seats.iter_mut().map(|seat| seat.take_token(&client))).await;
    scene.restart().await;
    let answered = Cell::new(0u32);
    let call = async |(seat, mut client): (&Seat, Games)| {
        for nth in (0..10).cycle().skip(rand::random_range(0..10)) {
            let game_id = seat.game_id.clone();
            let answer = match nth {
                0 => client.get_game(seat.request(GetGameRequest { game_id, version: Some(1) })).await.map(drop),
                _ => client.roll(seat.roll()).await.map(drop),
            };
            answered.set(answered.get() + u32::from(scene.refusals.note(answer).is_some()));
        }
    };
    let clients = scene.connections(STRANGERS).await;
    let began = Instant::now();
    scene.beside(join_all(seats.iter().zip(clients).map(call))).await;
    format!("{:.0} calls a second were answered", f64::from(answered.get()) / began.elapsed().as_secs_f64())
}

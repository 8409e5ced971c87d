//! The holders of tokens, who call as fast as they can.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use snakepit::proto::board_service_client::BoardServiceClient;
use snakepit::proto::*;
use tokio::time::sleep;

use super::games;
use super::scene::{SHORTEST, Scene};
use super::waits::Waits;
use crate::process::Games;
use crate::tokens::{Seat, with_credential};
use crate::workload::during;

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

/// Times `call`, again and again, while the bystander rolls.
async fn time_each<T>(mut call: impl AsyncFnMut() -> T) -> Waits {
    let (mut waits, began) = (Waits::default(), Instant::now());
    while began.elapsed() < SHORTEST {
        sleep(Duration::from_millis(20)).await;
        let asked = Instant::now();
        call().await;
        waits.push(asked.elapsed());
    }
    waits
}

/// 200 tokens list their group's games, while a key lists games and erases a player.
pub async fn listings(scene: &mut Scene<'_>) -> String {
    let client = scene.server.connect().await;
    games::create_many(&client, 2000, || games::classic(4)).await;
    let scope = Some(create_token_request::Scope::Group("default".into()));
    let request = CreateTokenRequest { scope, ..Default::default() };
    let token = async |_| client.clone().create_token(request.clone()).await.unwrap().into_inner().token;
    let tokens = join_all((0..200).map(token)).await;
    scene.restart().await;
    let list = async |(token, mut client): (&String, Games)| loop {
        scene.refusals.back_off(client.list_games(with_credential(token, ListGamesRequest::default())).await).await;
    };
    let crowd = join_all(tokens.iter().zip(scene.connections(tokens.len()).await).map(list));
    let key = scene.server.connect().await;
    let lists = time_each(async || key.clone().list_games(ListGamesRequest::default()).await.unwrap());
    let erasures =
        time_each(async || key.clone().erase_player(ErasePlayerRequest { player_id: games::uuid() }).await.unwrap());
    let (lists, erasures) = scene.beside_until(crowd, async { tokio::join!(lists, erasures) }).await.unwrap();
    format!("a key's ListGames takes {lists}, and its ErasePlayer {erasures}")
}

/// One token asks for hard odds 30 times over, while another asks for those of a usual game.
pub async fn odds(scene: &mut Scene<'_>) -> String {
    let client = scene.server.connect().await;
    let mut hard = Seat::in_game(&client, games::endless(8)).await;
    let mut usual = Seat::in_game(&client, games::classic(2)).await;
    hard.take_token(&client).await;
    usual.take_token(&client).await;
    scene.restart().await;
    let boards = BoardServiceClient::connect(format!("http://{}", scene.server.address)).await.unwrap();
    let ask = async |seat: &Seat| {
        boards
            .clone()
            .get_odds(seat.request(GetOddsRequest { game_id: seat.game_id.clone(), ..Default::default() }))
            .await
    };
    let crowd = join_all((0..30).map(async |_| {
        loop {
            scene.refusals.back_off(ask(&hard).await).await;
        }
    }));
    let waits = scene.beside_until(crowd, time_each(async || ask(&usual).await.unwrap())).await.unwrap();
    format!("the other game's odds take {waits}")
}

/// A key's Play at full speed, before and after tokens begin to roll.
pub async fn beside_play(scene: &mut Scene<'_>) -> String {
    let ids = games::create_many(&scene.server.connect().await, 1024, || games::endless(2)).await;
    scene.restart().await;
    let mut client = scene.server.connect().await;
    let moves = Cell::new(0.0);
    let requests = stream::iter(ids).cycle().map(|id| games::play(&id));
    let play = client.play(requests).await.unwrap().into_inner().for_each(async |_| moves.set(moves.get() + 1.0));
    let rate = async || {
        let before = moves.get();
        sleep(SHORTEST).await;
        (moves.get() - before) / SHORTEST.as_secs_f64()
    };
    let rates = async { (rate().await, scene.beside_burst(rate()).await.unwrap()) };
    let (alone, beside) = during(
        async {
            play.await;
            std::future::pending().await
        },
        rates,
    )
    .await;
    format!("Play makes {alone:.0} → {beside:.0} moves a second")
}

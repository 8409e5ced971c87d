//! Plays a game of Snakes & Ladders, and then reads it back. It takes the server's address, or `SNAKEPIT_SERVER`.

use snakepit::Client;
use snakepit::client::{Options, Update};
use snakepit::proto::game_spec::Kind;
use snakepit::proto::{CreateGameRequest, ErrorReason, GameSpec, LaddersSpec, Phase, RollRequest};

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut options = Options::from_env();
    options.server = std::env::args().nth(1).or(options.server);
    let pit = Client::connect(&options).await?;

    let spec = Some(GameSpec { kind: Some(Kind::Ladders(LaddersSpec::default())), ..Default::default() });
    let game = pit.create_game(CreateGameRequest { spec, ..Default::default() }).await?.game.ok_or("no game")?;
    let roll = RollRequest { game_id: game.game_id.clone(), ..Default::default() };

    match pit.roll(RollRequest { player_id: "p2".into(), ..roll.clone() }).await {
        Err(error) if error.reason() == ErrorReason::NotYourTurn => {
            println!("p2 was refused: it is {}'s turn", error.metadata()["current_player_id"]);
        }
        answer => drop(answer?),
    }

    while pit.roll(roll.clone()).await?.event.ok_or("no event")?.phase() != Phase::Finished {}

    let mut watch = pit.watch(&game.game_id).from_start();
    let mut events = 0;
    while let Some(update) = watch.next().await? {
        events += usize::from(matches!(update, Update::Event(_)));
    }
    println!("{} won after {events} events", pit.result(&game.game_id).await?.winner_id.ok_or("no winner")?);
    Ok(())
}

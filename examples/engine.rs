//! The engine alone: no server, no store and no clock. Each variable's type is the game's state.

use snakepit::engine::ladders::{Game, Lobby, Moving, Next, Player, Rolling, SetupDraft, WaitingToRoll};
use snakepit::engine::{Options, Time};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let now = Time::default();
    let lobby: Game<Lobby> = Game::new(SetupDraft::new(Options::seeded("abc")).check()?);
    // `lobby.roll(None)` would not compile: a lobby has no such method.
    let (lobby, _) = lobby.join(Player::new("p3")?)?;
    let (waiting, _) = lobby.start("", now)?;

    // Whose turn it is can only be known at run time, so a refusal hands the game back.
    let refused = waiting.roll(Some("p2")).err().ok_or("p2 rolled out of turn")?;
    println!("refused: {}", refused.why);
    let mut waiting: Game<WaitingToRoll> = refused.game;

    let finished = loop {
        let rolling: Game<Rolling> = waiting.roll(None)?;
        let moving: Game<Moving> = rolling.throw();
        let (next, roll) = moving.move_token(now);
        println!("{} rolls {}: {} to {}", roll.player, roll.total(), roll.from, roll.to);
        match next {
            Next::On(game) => waiting = game,
            Next::Over(game) => break game,
        }
    };
    let winner = finished.winner().map_or("nobody", Player::name);
    println!("{winner} won after {} events", finished.view().version());
    Ok(())
}

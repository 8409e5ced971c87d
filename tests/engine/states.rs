//! What each state of Snakes & Ladders tells without a `View`.

use std::time::Duration;

use snakepit::engine::ladders::{
    Board, Course, Dice, Finished, Game, Next, Player, RulesDraft, SetupDraft, WaitingToRoll,
};
use snakepit::engine::{AnyGame, Command, Event, Options, Reason, Time};

const NOW: Time = Time::from_nanos(7);

/// A game on six plain cells, whose die shows `faces` first.
fn start(players: &[&str], faces: &[u32], turn_timeout: Option<Duration>) -> Game<WaitingToRoll> {
    let mut rules = RulesDraft::default();
    rules.turn_timeout = turn_timeout;
    let board = Board::new(6, 1, [], []).unwrap();
    let mut draft = SetupDraft::new(Options::seeded(""));
    draft.course = Course::new(board, Dice::default().scripted(faces).unwrap(), rules.check().unwrap()).unwrap();
    draft.players = players.iter().map(|id| Player::new(id).unwrap()).collect();
    Game::new(draft.check().unwrap()).start("", NOW).unwrap().0
}

fn roll(game: Game<WaitingToRoll>) -> Next<WaitingToRoll> {
    game.roll(None).unwrap().throw().move_token(NOW).0
}

fn on(next: Next<WaitingToRoll>) -> Game<WaitingToRoll> {
    let Next::On(game) = next else { panic!("the game ended") };
    game
}

fn over(next: Next<WaitingToRoll>) -> Game<Finished> {
    let Next::Over(game) = next else { panic!("the game goes on") };
    game
}

fn ranking(game: &Game<Finished>) -> Vec<&str> {
    game.ranking().into_iter().map(Player::id).collect()
}

#[test]
fn every_state_of_a_turn_names_its_player() {
    let waiting = on(roll(start(&["ann", "bob"], &[1, 1], None)));
    assert_eq!(waiting.current_player().id(), "bob");
    let (paused, _) = waiting.pause();
    assert_eq!(paused.current_player().id(), "bob");
    let rolling = paused.resume(NOW).0.roll(None).unwrap();
    assert_eq!(rolling.player().id(), "bob");
    let moving = rolling.throw();
    assert_eq!(moving.player().id(), "bob");
    assert_eq!(on(moving.move_token(NOW).0).current_player().id(), "ann");
}

#[test]
fn only_a_timed_turn_has_a_deadline() {
    let minute = Duration::from_secs(60);
    assert_eq!(start(&["ann"], &[], Some(minute)).deadline(), Some(NOW + minute));
    assert_eq!(start(&["ann"], &[], None).deadline(), None);
}

#[test]
fn advance_wraps_the_roll_that_move_token_returns() {
    let moving = || start(&["ann"], &[3], None).roll(None).unwrap().throw();
    let (_, roll) = moving().move_token(NOW);
    assert_eq!((&*roll.player, roll.from, roll.to), ("ann", 0, 3));
    assert_eq!(moving().advance(NOW).1, Event::Rolled(roll));
}

#[test]
fn the_ranking_runs_from_the_winner_to_those_who_left() {
    let mut game = start(&["ann", "bob", "cy", "di"], &[5, 1, 2, 6], None);
    for _ in 0..3 {
        game = on(roll(game));
    }
    let game = on(game.leave("ann", NOW).unwrap().0);
    let finished = over(roll(game));
    assert_eq!(ranking(&finished), ["di", "cy", "bob", "ann"]);
    assert_eq!(finished.winner().map(Player::id), Some("di"));
}

#[test]
fn a_game_that_everyone_left_has_a_ranking_but_no_winner() {
    let finished = over(start(&["ann"], &[], None).leave("ann", NOW).unwrap().0);
    assert_eq!(ranking(&finished), ["ann"]);
    assert_eq!(finished.winner(), None);
}

/// An import asks for this when a save says that its game was abandoned.
#[test]
fn a_game_with_no_clock_cannot_be_abandoned() {
    let game = AnyGame::Ladders(start(&["ann"], &[], None).into());
    assert_eq!(game.apply(&Command::TimeOut, NOW).1, Err(Reason::NotDue));
}

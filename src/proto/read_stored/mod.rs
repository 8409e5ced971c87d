//! From a stored `GameSpec` to the engine's set-up, without the validators of a new game.
//!
//! A limit that is tightened must not make stored games unreadable. So the only checks, here and in the
//! engine's `from_stored` functions, are those that the engine needs to neither panic, hang nor allocate
//! without bound. They must hold for any input, since the game is played on afterwards.

use super::fields::span;
use super::game_spec::Kind;
use super::ladders_spec::Layout;
use super::read_event::{cell, player};
use super::read_spec;
use crate::engine::invalid::Checks;
use crate::engine::ladders::{self, Board, Course, Dice, Jump};
use crate::engine::{Options, ReplayError, Setup, snake};
use crate::proto as pb;

#[cfg(test)]
mod tests;

/// The set-up of a stored game, whose spec has its defaults written out and its preset expanded.
pub(crate) fn setup(spec: &pb::GameSpec) -> Result<Setup, ReplayError> {
    let options = convert(|checks| read_spec::options(checks, spec))?;
    match spec.kind.as_ref().ok_or(ReplayError)? {
        Kind::Ladders(spec) => ladders(spec, options).map(Setup::Ladders),
        Kind::Snake(spec) => snake(spec, options).map(Setup::Snake),
    }
}

fn ladders(spec: &pb::LaddersSpec, options: Options) -> Result<ladders::Setup, ReplayError> {
    let board = match &spec.layout {
        Some(Layout::Board(stored)) => board(stored)?,
        Some(Layout::Preset(_)) | None => return Err(ReplayError),
    };
    let dice = dice(spec.dice.as_ref().ok_or(ReplayError)?)?;
    let rules = spec.rules.as_ref().ok_or(ReplayError)?;
    let rules = convert(|checks| read_spec::rules_draft(checks, rules))?;
    let course = Course::from_stored(board, dice, rules)?;
    let players = spec.players.iter().map(player).collect();
    let auto_start = convert(|checks| read_spec::auto_start(checks, spec))?;
    ladders::Setup::from_stored(ladders::SetupDraft { course, players, lobby: spec.lobby, options, auto_start })
}

fn board(stored: &pb::Board) -> Result<Board, ReplayError> {
    let jump = |from, to| Ok(Jump { from: number(from)?, to: number(to)? });
    let snakes = stored.snakes.iter().map(|snake| jump(snake.head, snake.tail)).collect::<Result<_, _>>()?;
    let ladders = stored.ladders.iter().map(|ladder| jump(ladder.bottom, ladder.top)).collect::<Result<_, _>>()?;
    Board::from_stored(number(stored.width)?, number(stored.height)?, snakes, ladders).map(Board::shared)
}

fn dice(stored: &pb::Dice) -> Result<Dice, ReplayError> {
    let script: Vec<u32> = stored.script.iter().copied().map(number).collect::<Result<_, _>>()?;
    Dice::from_stored(number(stored.count)?, number(stored.sides)?, &stored.weights, &script)
}

fn snake(spec: &pb::SnakeSpec, options: Options) -> Result<snake::Setup, ReplayError> {
    snake::Setup::from_stored(snake::SetupDraft {
        width: number(spec.width)?,
        height: number(spec.height)?,
        food: spec.food.as_ref().map(|food| food.cells.iter().map(cell).collect()),
        player_id: spec.player_id.clone(),
        options,
        tick: convert(|checks| span(checks, "tick", spec.tick))?,
    })
}

fn number(stored: i32) -> Result<u32, ReplayError> {
    stored.try_into().or(Err(ReplayError))
}

/// Runs a conversion that requests share. It fails only on a value that the engine's types cannot hold.
fn convert<T>(read: impl FnOnce(&mut Checks) -> T) -> Result<T, ReplayError> {
    let mut checks = Checks::default();
    let value = read(&mut checks);
    checks.finish().or(Err(ReplayError))?;
    Ok(value)
}

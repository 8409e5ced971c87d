//! BoardService's questions and answers, for the server and for the command line.

use super::fields::{count, count_or};
use super::presets::Presets;
use super::read_spec;
use super::write_spec::{self, numbers};
use crate::analysis::{self, Brief, Budget, Error, Race};
use crate::engine::invalid::Checks;
use crate::engine::ladders::Setup;
use crate::engine::{Invalid, Options};
use crate::proto as pb;

pub(crate) fn list(presets: &Presets) -> pb::ListBoardsResponse {
    let preset = |(name, board): (&String, _)| pb::Preset { name: name.clone(), board: Some(write_spec::board(board)) };
    pb::ListBoardsResponse { presets: presets.0.iter().map(preset).collect() }
}

/// Checks a spec as CreateGame does, but for whether it can be won: the analysis tells that.
pub(crate) fn setup(spec: &pb::LaddersSpec, presets: &Presets) -> Result<Setup, Invalid> {
    read_spec::ladders(spec, Options::seeded(""), presets)?.check_fields().map_err(|invalid| invalid.without("ladders"))
}

pub(crate) fn analyze(setup: &Setup, budget: &mut Budget) -> Result<pb::AnalyzeBoardResponse, Error> {
    let analysis = analysis::analyze(&setup.course, setup.players.len(), budget)?;
    let ignores_captures = setup.course.rules().capture && analysis.figures.is_some();
    let figures = analysis.figures.unwrap_or_default();
    Ok(pb::AnalyzeBoardResponse {
        min_rolls: analysis.shortest_path.len() as i32,
        shortest_path: numbers(&analysis.shortest_path),
        dead_end_cells: numbers(&analysis.dead_ends),
        warnings: analysis.warnings,
        mean_rolls: figures.mean_rolls,
        mean_turns: figures.mean_turns,
        turns_std_dev: figures.turns_std_dev,
        median_turns: figures.median_turns.unwrap_or(0) as i32,
        mode_turns: figures.mode_turns.unwrap_or(0) as i32,
        turn_distribution: figures.turn_distribution,
        cell_visits: figures.cell_visits,
        win_chances: figures.win_chances,
        mean_game_turns: figures.mean_game_turns,
        ignores_captures,
        unfinished_chance: figures.unfinished_chance,
    })
}

pub(crate) fn brief(request: &pb::GenerateBoardRequest) -> Result<Brief, Invalid> {
    let mut checks = Checks::default();
    let width = count_or(&mut checks, "width", request.width, Brief::default().width);
    let height = count_or(&mut checks, "height", request.height, width);
    let snake_count = request.snake_count.map(|given| count(&mut checks, "snake_count", given));
    let ladder_count = request.ladder_count.map(|given| count(&mut checks, "ladder_count", given));
    let dice = checks.take(read_spec::dice(request.dice.as_ref()).map_err(|invalid| invalid.within("dice")));
    let rules = checks.take(read_spec::rules(request.rules.as_ref()).map_err(|invalid| invalid.within("rules")));
    let (dice, rules) = checks.finish_with(dice.zip(rules))?;
    let seed = if request.seed.is_empty() { rand::random::<u128>().to_string() } else { request.seed.clone() };
    let mean_turns = Some(request.mean_turns).filter(|mean| *mean != 0.0);
    Ok(Brief { width, height, snake_count, ladder_count, mean_turns, dice, rules, seed })
}

pub(crate) fn generate(brief: &Brief, budget: &mut Budget) -> Result<pb::GenerateBoardResponse, Error> {
    let (board, mean_turns) = analysis::generate(brief, budget)?;
    Ok(pb::GenerateBoardResponse { board: Some(write_spec::board(&board)), mean_turns })
}

pub(crate) fn odds(race: &Race, version: u32, budget: &mut Budget) -> Result<pb::GetOddsResponse, Error> {
    Ok(pb::GetOddsResponse {
        version: version.into(),
        win_chances: race.odds(budget)?.into_iter().map(|(player, chance)| (player.id().into(), chance)).collect(),
        ignores_captures: race.course().rules().capture,
    })
}

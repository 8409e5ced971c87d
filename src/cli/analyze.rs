//! `analyze`, which needs no server.

use std::io::{self, Write, stdout};

use anyhow::Context;
use clap::Args;
use clap::builder::BoolishValueParser;

use super::board_file;
use super::text::printable;
use crate::analysis::Budget;
use crate::engine::ladders::Setup;
use crate::proto::json::{self, Zeros};
use crate::proto::{self as pb, boards};

const BARS: usize = 20;
const BAR_WIDTH: f64 = 48.0;

#[derive(Args)]
pub(super) struct Analyze {
    /// A board file, - for the standard input, or classic, quick, kids or tournament
    #[arg(value_name = "FILE|PRESET")]
    board: String,
    /// Print the AnalyzeBoardResponse as JSON
    #[arg(long, env = "SNAKEPIT_JSON", value_parser = BoolishValueParser::new())]
    json: bool,
}

impl Analyze {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (_, setup) = board_file::named(&self.board)?;
        let analysis = boards::analyze(&setup, &mut Budget::default()).with_context(|| self.board.clone())?;
        if self.json {
            writeln!(stdout(), "{}", json::write(&analysis, Zeros::Shown)?)?;
        } else {
            report(&mut stdout(), &self.board, &setup, &analysis)?;
        }
        Ok(())
    }
}

fn joined(cells: &[i32], separator: &str) -> String {
    const SHOWN: usize = 24;
    let more = (cells.len() > SHOWN).then(|| "…".to_owned());
    cells.iter().take(SHOWN).map(i32::to_string).chain(more).collect::<Vec<_>>().join(separator)
}

fn report(out: &mut impl Write, name: &str, setup: &Setup, analysis: &pb::AnalyzeBoardResponse) -> io::Result<()> {
    let board = setup.course.board();
    let (snakes, ladders) = (board.snakes().len(), board.ladders().len());
    writeln!(out, "{}: {}×{}, snakes: {snakes}, ladders: {ladders}\n", printable(name), board.width(), board.height())?;
    if analysis.min_rolls > 0 {
        writeln!(out, "fewest rolls  {} ({})", analysis.min_rolls, joined(&analysis.shortest_path, " → "))?;
    }
    if analysis.dead_end_cells.is_empty() {
        let turn = |turn: i32| if turn == 0 { "beyond 10000".into() } else { turn.to_string() };
        writeln!(out, "mean turns    {:.4} (standard deviation {:.4})", analysis.mean_turns, analysis.turns_std_dev)?;
        writeln!(out, "mean rolls    {:.4}", analysis.mean_rolls)?;
        writeln!(out, "median turns  {}\nmode          {}", turn(analysis.median_turns), turn(analysis.mode_turns))?;
        for (player, chance) in setup.players.iter().zip(&analysis.win_chances) {
            writeln!(out, "wins          {:.3}% {}", chance * 100.0, player.name())?;
        }
        if !setup.players.is_empty() {
            let captures = if analysis.ignores_captures { " (this and the wins leave captures out)" } else { "" };
            writeln!(
                out,
                "whole game    {:.4} turns by all players, until the first finishes{captures}",
                analysis.mean_game_turns
            )?;
        }
    } else {
        writeln!(out, "dead ends     {}", joined(&analysis.dead_end_cells, ", "))?;
        writeln!(out, "A token can reach those cells and never finish, so a server refuses this board.")?;
    }
    analysis.warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
    histogram(out, &analysis.turn_distribution)
}

/// It spans the turns in which 99% of games end.
fn histogram(out: &mut impl Write, chances: &[f64]) -> io::Result<()> {
    if chances.is_empty() {
        return Ok(());
    }
    let turns_below = |share: f64| {
        let mut sum = 0.0;
        let reaches_it = |chance: &f64| {
            sum += chance;
            sum >= share
        };
        chances.iter().position(reaches_it).unwrap_or(chances.len())
    };
    let end = (turns_below(0.99) + 1).min(chances.len());
    let begin = Some(turns_below(1e-6)).filter(|begin| (end / 2..end).contains(begin)).unwrap_or(0);
    let step = (end - begin).div_ceil(BARS);
    let bars: Vec<f64> =
        chances[begin..].chunks(step).take((end - begin).div_ceil(step)).map(|turns| turns.iter().sum()).collect();
    let tallest = bars.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    writeln!(out, "\n      turns  games")?;
    for (first, share) in (begin + 1..).step_by(step).zip(&bars) {
        let turns =
            if step == 1 { first.to_string() } else { format!("{first}-{}", (first + step - 1).min(chances.len())) };
        writeln!(
            out,
            "{turns:>11} {:5.1}% {}",
            share * 100.0,
            "█".repeat((share / tallest * BAR_WIDTH).round() as usize)
        )?;
    }
    writeln!(out, "{:>11} {:5.1}%", "more", (1.0 - bars.iter().sum::<f64>()).max(0.0) * 100.0)
}

//! `generate`, which needs no server.

use std::io::{Write, stderr, stdout};

use clap::Args;

use crate::analysis::Budget;
use crate::proto::{self as pb, boards};

#[derive(Args)]
pub(super) struct Generate {
    /// The mean length of a game for one player, from 2 to 10000 [default: any]
    #[arg(long, env = "SNAKEPIT_MEAN_TURNS", value_name = "TURNS")]
    mean_turns: Option<f64>,
    /// Columns
    #[arg(long, env = "SNAKEPIT_WIDTH", value_name = "N", default_value_t = 10, value_parser = 1..=100)]
    width: i64,
    /// Rows [default: the width]
    #[arg(long, env = "SNAKEPIT_HEIGHT", value_name = "N", value_parser = 1..=100)]
    height: Option<i64>,
    /// How many snakes [default: one for every ten cells]
    #[arg(long, env = "SNAKEPIT_SNAKES", value_name = "N")]
    snakes: Option<u16>,
    /// How many ladders [default: one for every ten cells]
    #[arg(long, env = "SNAKEPIT_LADDERS", value_name = "N")]
    ladders: Option<u16>,
    /// Any text; the same seed gives the same board [default: a new board]
    #[arg(long, env = "SNAKEPIT_SEED", value_name = "TEXT")]
    seed: Option<String>,
}

impl Generate {
    /// It prints JSON, which reads as YAML too and can be pasted into a request.
    pub(super) fn run(self) -> anyhow::Result<()> {
        let request = pb::GenerateBoardRequest {
            width: self.width as i32,
            height: self.height.unwrap_or(0) as i32,
            snake_count: self.snakes.map(i32::from),
            ladder_count: self.ladders.map(i32::from),
            mean_turns: self.mean_turns.unwrap_or(0.0),
            seed: self.seed.unwrap_or_default(),
            ..Default::default()
        };
        let generated = boards::generate(&boards::brief(&request)?, &mut Budget::default())?;
        let board = generated.board.unwrap_or_default();
        let list = |jumps: Vec<String>| {
            if jumps.is_empty() { "[]".into() } else { format!("[\n    {}\n  ]", jumps.join(",\n    ")) }
        };
        let snakes = list(
            board.snakes.iter().map(|snake| format!(r#"{{"head": {}, "tail": {}}}"#, snake.head, snake.tail)).collect(),
        );
        let ladders = list(
            board
                .ladders
                .iter()
                .map(|ladder| format!(r#"{{"bottom": {}, "top": {}}}"#, ladder.bottom, ladder.top))
                .collect(),
        );
        let (width, height) = (board.width, board.height);
        writeln!(
            stdout(),
            "{{\n  \"width\": {width},\n  \"height\": {height},\n  \"snakes\": {snakes},\n  \"ladders\": {ladders}\n}}"
        )?;
        Ok(writeln!(stderr(), "mean turns: {:.4}", generated.mean_turns)?)
    }
}

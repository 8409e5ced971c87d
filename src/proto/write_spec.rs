//! From the engine's set-up to a `GameSpec`, with its defaults written out and its preset expanded.
//! The host adds the group and the metadata.

use super::game_spec::Kind;
use super::time::proto_duration;
use crate::engine::ladders::{self, Board, Dice, Overshoot, Player, Rules, StreakPenalty, TimeoutAction};
use crate::engine::{AnyGame, AnyView, Options, snake};
use crate::proto as pb;

/// The spec as replies show it: without the seed, the dice script or the food to come.
pub(crate) fn public(game: &AnyGame) -> pb::GameSpec {
    let kind = match game.view() {
        AnyView::Ladders(game) => Kind::Ladders(ladders(game.setup())),
        AnyView::Snake(game) => Kind::Snake(snake(game.setup())),
    };
    spec(kind, game.options())
}

/// The spec as it is stored and exported.
pub(crate) fn with_secrets(game: &AnyGame) -> pb::GameSpec {
    let kind = match game.view() {
        AnyView::Ladders(game) => {
            let setup = game.setup();
            let script = numbers(setup.course.dice().script());
            let dice = pb::Dice { script, ..dice(setup.course.dice()) };
            Kind::Ladders(pb::LaddersSpec { dice: Some(dice), ..ladders(setup) })
        }
        AnyView::Snake(game) => {
            let setup = game.setup();
            let food =
                setup.food.as_ref().map(|cells| pb::FoodList { cells: cells.iter().copied().map(cell).collect() });
            Kind::Snake(pb::SnakeSpec { food, ..snake(setup) })
        }
    };
    pb::GameSpec { seed: game.options().seed.clone(), ..spec(kind, game.options()) }
}

fn spec(kind: Kind, options: &Options) -> pb::GameSpec {
    pb::GameSpec {
        kind: Some(kind),
        ranked: options.ranked,
        redraw_after_undo: options.redraw_after_undo,
        max_moves: options.max_moves as i32,
        idle_timeout: options.idle_timeout.map(proto_duration),
        ..pb::GameSpec::default()
    }
}

fn ladders(setup: &ladders::Setup) -> pb::LaddersSpec {
    pb::LaddersSpec {
        layout: Some(pb::ladders_spec::Layout::Board(board(setup.course.board()))),
        players: setup.players.iter().map(player).collect(),
        dice: Some(dice(setup.course.dice())),
        rules: Some(rules(setup.course.rules())),
        lobby: setup.lobby,
        auto_start: setup.auto_start.map(|auto_start| pb::AutoStart {
            seats: auto_start.seats as i32,
            wait: auto_start.wait.map(proto_duration),
            fill_with_bots: auto_start.fill_with_bots,
        }),
    }
}

fn snake(setup: &snake::SetupDraft) -> pb::SnakeSpec {
    pb::SnakeSpec {
        width: setup.width as i32,
        height: setup.height as i32,
        food: None,
        player_id: setup.player_id.clone(),
        tick: setup.tick.map(proto_duration),
    }
}

pub(crate) fn board(board: &Board) -> pb::Board {
    pb::Board {
        width: board.width() as i32,
        height: board.height() as i32,
        snakes: board.snakes().iter().map(|jump| pb::Snake { head: jump.from as i32, tail: jump.to as i32 }).collect(),
        ladders: board
            .ladders()
            .iter()
            .map(|jump| pb::Ladder { bottom: jump.from as i32, top: jump.to as i32 })
            .collect(),
    }
}

pub(super) fn player(player: &Player) -> pb::Player {
    pb::Player { id: player.id().into(), name: player.name().into(), bot: player.is_bot() }
}

fn dice(dice: &Dice) -> pb::Dice {
    pb::Dice {
        sides: dice.sides() as i32,
        count: dice.count() as i32,
        weights: dice.weights().into(),
        script: Vec::new(),
    }
}

fn rules(rules: &Rules) -> pb::Rules {
    pb::Rules {
        overshoot: match rules.overshoot {
            Overshoot::Stay => pb::Overshoot::Stay,
            Overshoot::Bounce => pb::Overshoot::Bounce,
            Overshoot::Win => pb::Overshoot::Win,
            Overshoot::Wrap => pb::Overshoot::Wrap,
        }
        .into(),
        chain_jumps: rules.chain_jumps,
        start_cell: rules.start_cell as i32,
        enter_on: numbers(&rules.enter_on),
        extra_turn_on: numbers(&rules.extra_turn_on),
        extra_turn_on_doubles: rules.extra_turn_on_doubles,
        extra_turn_on_capture: rules.extra_turn_on_capture,
        max_streak: rules.max_streak as i32,
        streak_penalty: match rules.streak_penalty {
            StreakPenalty::VoidRoll => pb::StreakPenalty::VoidRoll,
            StreakPenalty::VoidTurn => pb::StreakPenalty::VoidTurn,
            StreakPenalty::Restart => pb::StreakPenalty::Restart,
        }
        .into(),
        capture: rules.capture,
        play_until_all_finish: rules.play_until_all_finish,
        random_first_player: rules.random_first_player,
        turn_timeout: rules.turn_timeout.map(proto_duration),
        timeout_action: match rules.timeout_action {
            TimeoutAction::Roll => pb::TimeoutAction::Roll,
            TimeoutAction::Skip => pb::TimeoutAction::Skip,
        }
        .into(),
        max_missed_turns: rules.max_missed_turns as i32,
        bot_delay: Some(proto_duration(rules.bot_delay)),
    }
}

pub(crate) fn cell(cell: snake::Cell) -> pb::Cell {
    pb::Cell { row: cell.row as i32, col: cell.col as i32 }
}

pub(crate) fn numbers(values: &[u32]) -> Vec<i32> {
    values.iter().map(|&value| value as i32).collect()
}

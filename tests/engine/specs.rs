//! Set-ups and commands from the JSON of `tests/data/games.jsonl`, which leaves out every zero.

use std::time::Duration;

use serde_json::Value;
use snakepit::engine::ladders::{self, Board, Course, Dice, Overshoot, Player, RulesDraft, SetupError, StreakPenalty};
use snakepit::engine::{Command, Invalid, Options, Setup, snake};

pub fn number(value: &Value) -> u32 {
    value.as_u64().unwrap_or(0) as u32
}

fn number_or(value: &Value, default: u32) -> u32 {
    if value.is_null() { default } else { number(value) }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

fn list<T>(value: &Value, item: impl Fn(&Value) -> T) -> Vec<T> {
    value.as_array().into_iter().flatten().map(item).collect()
}

pub fn setup(spec: &Value) -> Result<Setup, SetupError> {
    let mut options = Options::seeded(text(&spec["seed"]));
    options.ranked = spec["ranked"] == true;
    options.redraw_after_undo = spec["redraw_after_undo"] == true;
    options.max_moves = number_or(&spec["max_moves"], options.max_moves);
    if let Some(spec) = spec.get("snake") {
        let mut draft = snake::SetupDraft::new(options);
        draft.width = number_or(&spec["width"], draft.width);
        draft.height = number_or(&spec["height"], draft.width);
        let cell = |cell: &Value| snake::Cell { row: number(&cell["row"]), col: number(&cell["col"]) };
        draft.food = spec.get("food").map(|food| list(&food["cells"], cell));
        return Ok(Setup::Snake(draft.check()?));
    }
    let (spec, mut draft) = (&spec["ladders"], ladders::SetupDraft::new(options));
    (draft.course, draft.lobby) = (course(spec)?, spec["lobby"] == true);
    if draft.lobby || !spec["players"].is_null() {
        draft.players = list(&spec["players"], player);
    }
    Ok(Setup::Ladders(draft.check()?))
}

fn course(spec: &Value) -> Result<Course, Invalid> {
    let (dice, rules) = (&spec["dice"], rules(&spec["rules"]).check()?);
    let weights = list(&dice["weights"], |weight| weight.as_f64().unwrap());
    let sides = number_or(&dice["sides"], if weights.is_empty() { 6 } else { weights.len() as u32 });
    let dice =
        Dice::new(number_or(&dice["count"], 1), sides)?.weighted(&weights)?.scripted(&list(&dice["script"], number))?;
    let board = match spec.get("board") {
        Some(board) => {
            let jumps = |kind, from, to| list(&board[kind], |jump| (number(&jump[from]), number(&jump[to])));
            let (width, height) = (number(&board["width"]), number_or(&board["height"], number(&board["width"])));
            Board::new(width, height, jumps("snakes", "head", "tail"), jumps("ladders", "bottom", "top"))?
        }
        None => {
            let preset = Board::presets().find(|(name, _)| *name == spec["preset"].as_str().unwrap_or("classic"));
            preset.unwrap().1.without_jump_from(rules.start_cell)
        }
    };
    Course::new(board, dice, rules)
}

fn rules(given: &Value) -> RulesDraft {
    let mut rules = RulesDraft::default();
    rules.overshoot = match text(&given["overshoot"]) {
        "OVERSHOOT_BOUNCE" => Overshoot::Bounce,
        "OVERSHOOT_WIN" => Overshoot::Win,
        "OVERSHOOT_WRAP" => Overshoot::Wrap,
        _ => Overshoot::Stay,
    };
    rules.streak_penalty = match text(&given["streak_penalty"]) {
        "STREAK_PENALTY_VOID_TURN" => StreakPenalty::VoidTurn,
        "STREAK_PENALTY_RESTART" => StreakPenalty::Restart,
        _ => StreakPenalty::VoidRoll,
    };
    (rules.start_cell, rules.max_streak) = (number(&given["start_cell"]), number(&given["max_streak"]));
    (rules.enter_on, rules.extra_turn_on) = (list(&given["enter_on"], number), list(&given["extra_turn_on"], number));
    rules.turn_timeout =
        given["turn_timeout"].as_str().map(|time| Duration::from_secs(time.replace('s', "").parse().unwrap()));
    rules.max_missed_turns = number(&given["max_missed_turns"]);
    if given["timeout_action"] == "TIMEOUT_ACTION_SKIP" {
        rules.timeout_action = ladders::TimeoutAction::Skip;
    }
    rules.chain_jumps = given["chain_jumps"] == true;
    rules.capture = given["capture"] == true;
    rules.extra_turn_on_doubles = given["extra_turn_on_doubles"] == true;
    rules.extra_turn_on_capture = given["extra_turn_on_capture"] == true;
    rules.play_until_all_finish = given["play_until_all_finish"] == true;
    rules.random_first_player = given["random_first_player"] == true;
    rules
}

fn player(given: &Value) -> Player {
    let player = Player::new(text(&given["id"])).unwrap();
    let player = given["name"].as_str().map_or(player.clone(), |name| player.named(name).unwrap());
    if given["bot"] == true { player.into_bot() } else { player }
}

pub fn command(call: &str, request: &Value) -> Command {
    let who = request["player_id"].as_str().map(String::from);
    match call {
        "JoinGame" => Command::Join(player(&request["player"])),
        "LeaveGame" => Command::Leave(who.unwrap()),
        "StartGame" => Command::Start(text(&request["entropy"]).into()),
        "PauseGame" => Command::Pause,
        "ResumeGame" => Command::Resume,
        "Roll" => Command::Roll(who),
        "SnakeMove" => Command::Slither(text(&request["path"]).parse().unwrap()),
        "Undo" => Command::Undo(who),
        _ => panic!("no call {call}"),
    }
}

//! From a `GameSpec` to the engine's checked set-up, with every default filled in.

use super::fields::{choice, count, count_or, counts, span};
use super::game_spec::Kind;
use super::ladders_spec::Layout;
use super::metadata;
use super::presets::Presets;
use crate::engine::invalid::{Checks, MAX_LIST_ENTRIES};
use crate::engine::ladders::{
    self, AutoStart, Board, Course, Dice, Overshoot, Player, Rules, RulesDraft, SetupError, StreakPenalty,
    TimeoutAction,
};
use crate::engine::{Invalid, Options, Setup, snake};
use crate::proto as pb;

pub(crate) const DEFAULT_GROUP: &str = "default";

/// A spec whose parts are valid, but not yet checked as a whole.
pub(crate) enum Draft {
    Ladders(ladders::SetupDraft),
    Snake(snake::SetupDraft),
}

impl Draft {
    pub(crate) fn read(spec: &pb::GameSpec, presets: &Presets) -> Result<Self, Invalid> {
        let mut checks = Checks::default();
        checks.name("group", group(&spec.group));
        metadata::check(&mut checks, &spec.metadata);
        let options = options(&mut checks, spec);
        let draft = match &spec.kind {
            Some(Kind::Ladders(spec)) => {
                ladders(spec, options, presets).map(Self::Ladders).map_err(|e| e.within("ladders"))
            }
            Some(Kind::Snake(spec)) => snake(spec, options).map(Self::Snake).map_err(|e| e.within("snake")),
            None => Err(Invalid::new(
                "kind",
                r#"say which game, as in {"spec": {"ladders": {}}} or {"spec": {"snake": {}}}"#,
            )),
        };
        let draft = checks.take(draft);
        checks.finish_with(draft)
    }

    pub(crate) fn options_mut(&mut self) -> &mut Options {
        match self {
            Self::Ladders(draft) => &mut draft.options,
            Self::Snake(draft) => &mut draft.options,
        }
    }

    /// Whether [`check`](Self::check) could take long enough to hold up other work.
    pub(crate) fn is_large(&self) -> bool {
        match self {
            Self::Ladders(ladders::SetupDraft { course, .. }) => {
                course.board().last_cell() * course.dice().count() * course.dice().sides() > 10_000
            }
            Self::Snake(_) => false,
        }
    }

    pub(crate) fn check(self) -> Result<Setup, SetupError> {
        Ok(match self {
            Self::Ladders(draft) => Setup::Ladders(draft.check()?),
            Self::Snake(draft) => Setup::Snake(draft.check()?),
        })
    }
}

pub(crate) fn group(given: &str) -> &str {
    if given.is_empty() { DEFAULT_GROUP } else { given }
}

/// Converts the fields and checks no limit. Stored games are read with it too.
pub(super) fn options(checks: &mut Checks, spec: &pb::GameSpec) -> Options {
    let usual = Options::seeded(&spec.seed);
    let max_moves = count_or(checks, "max_moves", spec.max_moves, usual.max_moves);
    let idle_timeout = span(checks, "idle_timeout", spec.idle_timeout);
    Options { ranked: spec.ranked, redraw_after_undo: spec.redraw_after_undo, max_moves, idle_timeout, ..usual }
}

/// Converts the fields and checks no limit. Stored games are read with it too.
pub(super) fn auto_start(checks: &mut Checks, spec: &pb::LaddersSpec) -> Option<AutoStart> {
    let pb::AutoStart { seats, wait, fill_with_bots } = spec.auto_start?;
    let seats = count(checks, "auto_start.seats", seats);
    Some(AutoStart { seats, wait: span(checks, "auto_start.wait", wait), fill_with_bots })
}

pub(crate) fn ladders(
    spec: &pb::LaddersSpec,
    options: Options,
    presets: &Presets,
) -> Result<ladders::SetupDraft, Invalid> {
    let mut checks = Checks::default();
    let mut draft = ladders::SetupDraft::new(options);
    draft.auto_start = auto_start(&mut checks, spec);
    draft.lobby = spec.lobby || spec.auto_start.is_some();
    if draft.lobby || draft.options.ranked || !spec.players.is_empty() {
        draft.players.clear();
    }
    if checks.at_most("players", spec.players.len(), ladders::MAX_PLAYERS) {
        for (index, given) in spec.players.iter().enumerate() {
            draft.players.extend(checks.take(player(given).map_err(|e| e.within(format_args!("players[{index}]")))));
        }
    }
    let course = checks.take(course(spec, presets));
    draft.course = checks.finish_with(course)?;
    Ok(draft)
}

fn course(spec: &pb::LaddersSpec, presets: &Presets) -> Result<Course, Invalid> {
    let mut checks = Checks::default();
    let start_cell = spec.rules.as_ref().map_or(0, |rules| rules.start_cell.unsigned_abs());
    let preset = |name| presets.get(name).map(|board| board.without_jump_from(start_cell));
    let board = checks.take(match &spec.layout {
        None => preset("classic"),
        Some(Layout::Preset(name)) => preset(name),
        Some(Layout::Board(given)) => board(given).map_err(|e| e.within("board")),
    });
    let dice = checks.take(dice(spec.dice.as_ref()).map_err(|e| e.within("dice")));
    let rules = checks.take(rules(spec.rules.as_ref()).map_err(|e| e.within("rules")));
    let ((board, dice), rules) = checks.finish_with(board.zip(dice).zip(rules))?;
    Course::new(board, dice, rules)
}

pub(crate) fn player(given: &pb::Player) -> Result<Player, Invalid> {
    let player = Player::new(&given.id)?;
    let player = if given.name.is_empty() { player } else { player.named(&given.name)? };
    Ok(if given.bot { player.into_bot() } else { player })
}

pub(crate) fn board(given: &pb::Board) -> Result<Board, Invalid> {
    let mut checks = Checks::default();
    if given.width == 0 {
        return Err(Invalid::new("width", "required"));
    }
    let width = count(&mut checks, "width", given.width);
    let height = count_or(&mut checks, "height", given.height, width);
    let mut end = |list, index, end, cell| count(&mut checks, format_args!("{list}[{index}].{end}"), cell);
    let snakes = given.snakes.iter().enumerate();
    let snakes: Vec<_> =
        snakes.map(|(i, s)| (end("snakes", i, "head", s.head), end("snakes", i, "tail", s.tail))).collect();
    let ladders = given.ladders.iter().enumerate();
    let ladders: Vec<_> =
        ladders.map(|(i, l)| (end("ladders", i, "bottom", l.bottom), end("ladders", i, "top", l.top))).collect();
    let board = checks.take(Board::new(width, height, snakes, ladders));
    checks.finish_with(board).map(Board::shared)
}

pub(crate) fn dice(given: Option<&pb::Dice>) -> Result<Dice, Invalid> {
    let Some(given) = given else { return Ok(Dice::default()) };
    let mut checks = Checks::default();
    let usual_sides = if given.weights.is_empty() { Dice::default().sides() } else { given.weights.len() as u32 };
    let sides = count_or(&mut checks, "sides", given.sides, usual_sides);
    let dice = Dice::new(count_or(&mut checks, "count", given.count, 1), sides);
    let script = counts(&mut checks, "script", &given.script);
    let dice = checks.take(dice.and_then(|dice| dice.weighted(&given.weights)?.scripted(&script)));
    checks.finish_with(dice)
}

pub(crate) fn rules(given: Option<&pb::Rules>) -> Result<Rules, Invalid> {
    let Some(given) = given else { return Ok(Rules::default()) };
    let mut checks = Checks::default();
    let draft = rules_draft(&mut checks, given);
    let rules = checks.take(draft.check());
    checks.finish_with(rules)
}

/// Converts the fields and checks no limit. Stored games are read with it too.
pub(super) fn rules_draft(c: &mut Checks, given: &pb::Rules) -> RulesDraft {
    RulesDraft {
        overshoot: match choice(c, "overshoot", given.overshoot) {
            pb::Overshoot::Unspecified | pb::Overshoot::Stay => Overshoot::Stay,
            pb::Overshoot::Bounce => Overshoot::Bounce,
            pb::Overshoot::Win => Overshoot::Win,
            pb::Overshoot::Wrap => Overshoot::Wrap,
        },
        chain_jumps: given.chain_jumps,
        start_cell: count(c, "start_cell", given.start_cell),
        enter_on: counts(c, "enter_on", &given.enter_on),
        extra_turn_on: counts(c, "extra_turn_on", &given.extra_turn_on),
        extra_turn_on_doubles: given.extra_turn_on_doubles,
        extra_turn_on_capture: given.extra_turn_on_capture,
        max_streak: count(c, "max_streak", given.max_streak),
        streak_penalty: match choice(c, "streak_penalty", given.streak_penalty) {
            pb::StreakPenalty::Unspecified | pb::StreakPenalty::VoidRoll => StreakPenalty::VoidRoll,
            pb::StreakPenalty::VoidTurn => StreakPenalty::VoidTurn,
            pb::StreakPenalty::Restart => StreakPenalty::Restart,
        },
        capture: given.capture,
        play_until_all_finish: given.play_until_all_finish,
        random_first_player: given.random_first_player,
        turn_timeout: span(c, "turn_timeout", given.turn_timeout),
        timeout_action: match choice(c, "timeout_action", given.timeout_action) {
            pb::TimeoutAction::Unspecified | pb::TimeoutAction::Roll => TimeoutAction::Roll,
            pb::TimeoutAction::Skip => TimeoutAction::Skip,
        },
        max_missed_turns: count(c, "max_missed_turns", given.max_missed_turns),
        bot_delay: span(c, "bot_delay", given.bot_delay).unwrap_or(RulesDraft::default().bot_delay),
    }
}

fn snake(spec: &pb::SnakeSpec, options: Options) -> Result<snake::SetupDraft, Invalid> {
    let mut checks = Checks::default();
    let mut draft = snake::SetupDraft::new(options);
    draft.width = count_or(&mut checks, "width", spec.width, draft.width);
    draft.height = count_or(&mut checks, "height", spec.height, draft.width);
    draft.tick = span(&mut checks, "tick", spec.tick);
    if draft.options.ranked || !spec.player_id.is_empty() {
        draft.player_id.clone_from(&spec.player_id);
    }
    if let Some(food) =
        spec.food.as_ref().filter(|food| checks.at_most("food.cells", food.cells.len(), MAX_LIST_ENTRIES))
    {
        let mut axis = |index, axis, value| count(&mut checks, format_args!("food.cells[{index}].{axis}"), value);
        let cells = food.cells.iter().enumerate();
        draft.food = Some(
            cells
                .map(|(i, cell)| snake::Cell { row: axis(i, "row", cell.row), col: axis(i, "col", cell.col) })
                .collect(),
        );
    }
    checks.finish().map(|()| draft)
}

//! The edges of Snakes & Ladders, with scripted dice.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use snakepit::engine::ladders::{Player, Roll, View};
use snakepit::engine::{AnyGame, Command, EndReason, Event, Phase, Reason, Time};

use crate::specs::setup;

/// A game, and a clock that runs to each deadline.
struct Table(Option<AnyGame>, Time);

impl Table {
    fn new(spec: Value) -> Self {
        Self(Some(AnyGame::new(setup(&spec).unwrap(), Time::default())), Time::default())
    }

    /// For `a`, `b` and `c`, on ten cells with no jumps.
    fn scripted(script: &[u32], rules: Value) -> Self {
        let (board, players) = (json!({"width": 5, "height": 2}), json!([{"id": "a"}, {"id": "b"}, {"id": "c"}]));
        Self::new(json!({"ladders": {"board": board, "players": players, "dice": {"script": script}, "rules": rules}}))
    }

    fn apply(&mut self, command: Command) -> Result<Event, Reason> {
        if command == Command::TimeOut {
            self.1 = self.0.as_ref().unwrap().deadline().unwrap_or(self.1);
        }
        let (game, result) = self.0.take().unwrap().apply(&command, self.1);
        self.0 = Some(game);
        result
    }

    fn roll(&mut self) -> Roll {
        let Ok(Event::Rolled(roll)) = self.apply(Command::Roll(None)) else { panic!("no roll") };
        roll
    }

    fn leave(&mut self, id: &str) {
        self.apply(Command::Leave(id.into())).unwrap();
    }

    fn view(&self) -> View<'_> {
        let Some(AnyGame::Ladders(game)) = &self.0 else { panic!("not ladders") };
        game.view()
    }

    fn cells_after(&mut self, rolls: usize) -> Vec<u32> {
        (0..rolls).for_each(|_| drop(self.roll()));
        self.view().tokens().map(|token| token.cell).collect()
    }

    fn ranks(&self) -> Vec<u32> {
        self.view().tokens().map(|token| token.rank.unwrap_or(0)).collect()
    }

    fn next(&self) -> &str {
        self.view().current_player().map_or("", Player::id)
    }
}

#[test]
fn a_roll_past_the_goal_does_what_overshoot_says() {
    for (overshoot, cell) in [("STAY", 6), ("BOUNCE", 8), ("WIN", 10), ("WRAP", 2)] {
        let mut table = Table::scripted(&[6, 1, 1, 6], json!({"overshoot": format!("OVERSHOOT_{overshoot}")}));
        assert_eq!(table.cells_after(4)[0], cell, "{overshoot}");
    }
    for (overshoot, cell) in [("OVERSHOOT_BOUNCE", 1), ("OVERSHOOT_WRAP", 3)] {
        let rules = json!({"overshoot": overshoot, "start_cell": 1});
        let spec = json!({"board": {"width": 3, "height": 1}, "dice": {"script": [5]}, "rules": rules});
        assert_eq!(Table::new(json!({"ladders": spec})).roll().to, cell, "{overshoot}");
    }
}

#[test]
fn one_die_is_thrown_only_where_two_could_not_finish() {
    for (total, overshoot, dice) in [(8, "OVERSHOOT_STAY", 2), (9, "OVERSHOOT_STAY", 1), (9, "OVERSHOOT_BOUNCE", 2)] {
        let spec = json!({"board": {"width": 5, "height": 2}, "players": [{"id": "a"}],
                          "dice": {"count": 2, "script": [3, total - 3]}, "rules": {"overshoot": overshoot}});
        let mut table = Table::new(json!({"ladders": spec}));
        assert_eq!((table.roll().to, table.roll().faces.len()), (total, dice));
    }
}

#[test]
fn only_two_or_more_equal_faces_are_a_double() {
    for (script, again) in [(&[2][..], false), (&[2, 2], true), (&[2, 2, 3], false)] {
        let spec = json!({"dice": {"count": script.len(), "script": script}, "rules": {"extra_turn_on_doubles": true}});
        assert_eq!(Table::new(json!({"ladders": spec})).roll().extra_turn, again, "{script:?}");
    }
}

#[test]
fn a_streak_that_is_too_long_pays_its_penalty_and_passes_the_turn() {
    for (penalty, cell) in [("VOID_ROLL", 5), ("VOID_TURN", 1), ("RESTART", 0)] {
        let rules =
            json!({"extra_turn_on": [2], "max_streak": 2, "streak_penalty": format!("STREAK_PENALTY_{penalty}")});
        let mut table = Table::scripted(&[1, 3, 3, 2, 2, 2], rules);
        assert_eq!((table.cells_after(5)[0], table.view().streak()), (5, 2));
        assert_eq!((table.cells_after(1)[0], table.next()), (cell, "b"), "{penalty}");
        table.apply(Command::Undo(None)).unwrap();
        assert_eq!(table.cells_after(1)[0], cell, "an undo keeps where the turn began");
    }
}

#[test]
fn only_a_token_that_arrives_captures_and_only_those_in_play() {
    let mut table = Table::scripted(&[6, 6, 6, 6, 3, 3], json!({"capture": true, "extra_turn_on_capture": true}));
    assert_eq!((table.cells_after(2), table.next()), (vec![0, 6, 0], "b"));
    assert_eq!((table.cells_after(1), table.next()), (vec![0, 6, 0], "c"), "it overshot");
    table.leave("b");
    assert_eq!((table.cells_after(1), table.next()), (vec![0, 6, 6], "a"));
}

#[test]
fn finishers_rank_by_arrival_then_those_in_play_by_cell_then_the_last_to_leave() {
    let mut table = Table::scripted(&[1, 5, 5, 1, 5, 5], json!({"play_until_all_finish": true}));
    table.cells_after(6);
    assert_eq!((table.ranks(), table.next()), (vec![0, 1, 2], "a"));
    assert_eq!(table.apply(Command::Leave("b".into())), Err(Reason::PlayerOut("b".into())));
    table.leave("a");
    assert_eq!((table.ranks(), table.view().end_reason()), (vec![3, 1, 2], Some(EndReason::ReachedLastCell)));

    let mut table = Table::scripted(&[], json!({}));
    ["c", "a"].into_iter().for_each(|id| table.leave(id));
    assert_eq!((table.ranks(), table.view().end_reason()), (vec![2, 1, 3], Some(EndReason::PlayersLeft)));
}

#[test]
fn the_last_move_allowed_earns_no_extra_turn() {
    let spec = json!({"dice": {"script": [2, 2]}, "rules": {"extra_turn_on": [2]}});
    let mut table = Table::new(json!({"ladders": spec, "max_moves": 2}));
    assert_eq!([table.roll().extra_turn, table.roll().extra_turn], [true, false]);
    assert_eq!(table.view().end_reason(), Some(EndReason::MoveLimit));
}

#[test]
fn a_leave_passes_only_the_leavers_turn_paused_or_not() {
    for paused in [false, true] {
        for (leaver, next) in [("a", "b"), ("b", "a")] {
            let mut table = Table::scripted(&[], json!({}));
            if paused {
                table.apply(Command::Pause).unwrap();
            }
            table.leave(leaver);
            assert_eq!((table.next(), table.view().phase() == Phase::Paused), (next, paused));
        }
    }
}

#[test]
fn a_game_takes_64_players_and_a_ranked_one_none_after_its_start() {
    let join = |table: &mut Table, id: u32| table.apply(Command::Join(Player::new(&id.to_string()).unwrap())).map(drop);
    let mut table = Table::new(json!({"ladders": {"lobby": true}, "ranked": true}));
    (0..64).for_each(|id| join(&mut table, id).unwrap());
    assert_eq!(join(&mut table, 64), Err(Reason::Full));
    table.leave("0");
    table.apply(Command::Start("xyz".into())).unwrap();
    assert_eq!((join(&mut table, 64), table.view().entropy()), (Err(Reason::Ranked), "xyz"));
    table.roll();
    assert_eq!(table.apply(Command::Undo(None)), Err(Reason::Ranked));
    table.apply(Command::Pause).unwrap();
    assert_eq!(join(&mut table, 64), Err(Reason::Ranked));
}

#[test]
fn missed_turns_add_up_until_the_players_own_roll_or_removal() {
    let rules = json!({"turn_timeout": "10s", "timeout_action": "TIMEOUT_ACTION_SKIP", "max_missed_turns": 3});
    let mut table = Table::scripted(&[1, 2], rules);
    let time_out = |table: &mut Table, times| {
        (0..times).for_each(|_| drop(table.apply(Command::TimeOut).unwrap()));
        table.view().tokens().map(|token| (token.missed_turns, token.left)).collect::<Vec<_>>()
    };
    assert_eq!(time_out(&mut table, 4), [(2, false), (1, false), (1, false)]);
    assert_eq!(table.apply(Command::Undo(None)), Err(Reason::NothingToUndo), "the server's moves are not undone alone");
    assert_eq!((table.cells_after(1), table.view().move_count()), (vec![0, 1, 0], 5));
    assert_eq!(time_out(&mut table, 2), [(3, true), (0, false), (2, false)]);
    assert_eq!(table.view().deadline().unwrap().since(Time::default()), Duration::from_secs(70));
}

#[test]
fn the_draws_match_the_published_vectors() {
    let mut table = Table::new(json!({"ladders": {"dice": {"weights": [1, 1, 1, 1, 1, 5]}}, "seed": "abc"}));
    assert_eq!((0..10).map(|_| table.roll().total()).step_by(2).collect::<Vec<_>>(), [5, 6, 6, 2, 6]);
    let players = json!([{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}]);
    let spec = json!({"players": players, "rules": {"random_first_player": true}});
    assert_eq!(Table::new(json!({"ladders": spec, "seed": "abc"})).next(), "d");
}

#[test]
fn an_undo_restores_the_game_and_the_dice_whatever_the_server_has_played_since() {
    let state = |table: &Table| {
        let view = table.view();
        format!("{:?}", (view.tokens().collect::<Vec<_>>(), table.next(), view.streak(), view.move_count()))
    };
    for seed in 0..100 {
        let mut random = Random::seed_from_u64(seed);
        let action = if random.random() { "TIMEOUT_ACTION_SKIP" } else { "TIMEOUT_ACTION_ROLL" };
        let rules = json!({"capture": true, "extra_turn_on": [1, 2], "max_streak": 2, "play_until_all_finish": true,
                           "streak_penalty": "STREAK_PENALTY_VOID_TURN", "turn_timeout": "1s", "timeout_action": action});
        let script: Vec<u32> = (0..random.random_range(0..20)).map(|_| random.random_range(1..=3)).collect();
        let mut table = Table::scripted(&script, rules);
        while table.view().phase() != Phase::Finished {
            let (before, first) = (state(&table), table.roll());
            (0..random.random_range(0..4)).for_each(|_| drop(table.apply(Command::TimeOut)));
            table.apply(Command::Undo(Some(first.player.to_string()))).unwrap();
            assert_eq!((state(&table), table.roll()), (before, first), "seed {seed}");
            (0..random.random_range(0..3)).for_each(|_| drop(table.apply(Command::TimeOut)));
        }
    }
}

#[test]
fn nobody_is_captured_on_the_start_cell() {
    let board = json!({"width": 3, "snakes": [{"head": 4, "tail": 1}]});
    let spec = json!({"board": board, "dice": {"script": [3]}, "rules": {"capture": true, "start_cell": 1}});
    let mut table = Table::new(json!({"ladders": spec}));
    let roll = table.roll();
    assert_eq!((roll.to, roll.captured, table.view().course().board().last_cell()), (1, vec![], 9));
}

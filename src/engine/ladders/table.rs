//! What a game has in every state: the set-up, the seats and the undo log.
//!
//! The `record_*` methods make an outcome so. They decide nothing, so that live moves and the
//! replay of stored ones can both end in them.

use std::cmp::Reverse;
use std::ops::BitOr;

use super::undo_log::{Extras, Inverse, UndoLog};
use super::{Player, Roll, Roller, Rules, Setup};
use crate::engine::draws::{Draws, Label};
use crate::engine::{Reason, Time};

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) setup: Setup,
    pub(super) draws: Draws,
    pub(super) seats: Vec<Seat>,
    pub(super) undo_log: UndoLog,
    pub(super) counts: Counts,
    /// When `idle_timeout` is up.
    pub(super) idle_deadline: Option<Time>,
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Counts {
    pub(super) version: u32,
    pub(super) moves: u32,
    /// The version of the latest event that no clock made.
    pub(super) latest_call: u32,
    /// Its version. An undo does not take it back.
    pub(super) first_roll: Option<u32>,
    pub(super) seats_ever: u32,
    pub(super) script_played: usize,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Seat {
    /// A checkpoint names nobody.
    #[cfg_attr(feature = "server", serde(skip, default = "Player::unknown"))]
    pub(super) player: Player,
    pub(super) number: u32,
    pub(super) cell: u32,
    pub(super) standing: Standing,
    pub(super) missed_turns: u32,
    /// The version of the first turn that timed out after the latest call, if it is later than that.
    pub(super) kept_waiting_from: u32,
    /// Counted in a ranked game only.
    pub(super) skips: u32,
    pub(super) rolls: u32,
}

/// Ordered as the final ranking is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Standing {
    Finished { rank: u32 },
    InPlay,
    Left { version: Reverse<u32> },
}

/// One player's rolls, until the dice pass on.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Turn {
    /// An index into the seats, which keep their places once the game has started.
    pub(super) seat: usize,
    pub(super) streak: u32,
    pub(super) began_on: u32,
}

impl Seat {
    pub(super) fn in_play(&self) -> bool {
        self.standing == Standing::InPlay
    }

    pub(super) fn has_left(&self) -> bool {
        matches!(self.standing, Standing::Left { .. })
    }

    pub(super) fn has_finished(&self) -> bool {
        matches!(self.standing, Standing::Finished { .. })
    }
}

impl Table {
    pub(super) fn new(setup: Setup) -> Box<Self> {
        let mut table = Box::new(Self {
            draws: Draws::new(&setup.options.seed),
            seats: Vec::with_capacity(setup.players.len()),
            counts: Counts { version: 1, latest_call: 1, ..Counts::default() },
            idle_deadline: None,
            undo_log: UndoLog::default(),
            setup,
        });
        for player in table.setup.players.clone() {
            table.seat(player);
        }
        table
    }

    pub(super) fn rules(&self) -> &Rules {
        self.setup.course.rules()
    }

    pub(super) fn player(&self, turn: Turn) -> &Player {
        &self.seats[turn.seat].player
    }

    pub(super) fn find(&self, id: &str) -> Result<usize, Reason> {
        self.seats.iter().position(|seat| seat.player.id() == id).ok_or_else(|| Reason::PlayerNotFound(id.into()))
    }

    pub(super) fn find_in_play(&self, id: &str) -> Result<usize, Reason> {
        let seat = self.find(id)?;
        if self.seats[seat].in_play() { Ok(seat) } else { Err(Reason::PlayerOut(id.into())) }
    }

    pub(super) fn turn_of(&self, seat: usize) -> Turn {
        Turn { seat, streak: 0, began_on: self.seats[seat].cell }
    }

    /// The turn of the next seat in play. With none in play the game ends, and the turn is not used.
    pub(super) fn turn_after(&self, seat: usize) -> Turn {
        let mut onward = (seat + 1..self.seats.len()).chain(0..seat);
        self.turn_of(onward.find(|&next| self.seats[next].in_play()).unwrap_or(seat))
    }

    pub(super) fn deadline(&self, turn: Turn, now: Time) -> Option<Time> {
        let rules = self.rules();
        let allowed = if self.seats[turn.seat].player.is_bot() { Some(rules.bot_delay) } else { rules.turn_timeout };
        allowed.map(|allowed| now + allowed)
    }

    /// The faces of this seat's next roll.
    pub(super) fn next_faces(&self, seat: usize) -> Vec<u32> {
        let (course, seat) = (&self.setup.course, &self.seats[seat]);
        let mut script = course.dice().script()[self.counts.script_played..].iter().copied();
        let mut stream = self.draws.stream(Label::Roll { seat: seat.number, nth: seat.rolls + 1 });
        let die = |_| script.next().unwrap_or_else(|| course.dice().draw(&mut stream));
        (0..course.dice_thrown_on(seat.cell)).map(die).collect()
    }

    /// A call that changes nothing on the table.
    pub(super) fn record_event(&mut self) {
        self.record_next(true);
    }

    fn record_next(&mut self, is_call: bool) {
        self.counts.version += 1;
        if is_call {
            self.counts.latest_call = self.counts.version;
        }
    }

    pub(super) fn record_start(&mut self, entropy: &str) {
        self.record_event();
        self.draws.mix_in(entropy);
    }

    pub(super) fn record_join(&mut self, player: Player) {
        self.record_event();
        self.undo_log = UndoLog::default();
        self.seat(player);
    }

    /// A leave from the lobby, which frees the place and the id.
    pub(super) fn record_withdrawal(&mut self, seat: usize) {
        self.record_event();
        // A lobby has nothing to undo, but a damaged record may withdraw a seat that the log still names.
        self.undo_log = UndoLog::default();
        self.seats.remove(seat);
    }

    pub(super) fn record_leave(&mut self, seat: usize, timed_out: bool) {
        self.record_next(!timed_out);
        self.undo_log = UndoLog::default();
        self.seats[seat].missed_turns += u32::from(timed_out);
        self.seats[seat].standing = Standing::Left { version: Reverse(self.counts.version) };
    }

    pub(super) fn record_skip(&mut self, turn: Turn) {
        self.record_move(turn, None, 0, 0);
        self.seats[turn.seat].skips += u32::from(self.setup.options.ranked);
    }

    pub(super) fn record_roll(&mut self, turn: Turn, roll: &Roll) {
        let script_left = self.setup.course.dice().script().len() - self.counts.script_played;
        let captured = roll.captured.iter().filter_map(|id| self.find(id).ok()).map(|seat| 1 << seat);
        let captured = captured.fold(0, BitOr::bitor);
        self.record_move(turn, Some(roll.roller), roll.faces.len().min(script_left), captured);
        self.put_tokens(captured, self.rules().start_cell);
        if roll.to == self.setup.course.board().last_cell() {
            let rank = self.seats.iter().filter(|seat| seat.has_finished()).count() as u32 + 1;
            self.seats[turn.seat].standing = Standing::Finished { rank };
        }
        self.seats[turn.seat].cell = roll.to;
        self.seats[turn.seat].rolls += 1;
        self.counts.first_roll.get_or_insert(self.counts.version);
    }

    /// Takes back every move from `target` on, and returns the turn as it was before that one.
    pub(super) fn record_undo(&mut self, target: Inverse) -> Turn {
        self.record_event();
        let rewind_dice = !self.setup.options.redraw_after_undo;
        let mut turn = self.turn_of(target.seat.into());
        while let Some((inverse, extras)) = self.undo_log.pop() {
            let began_on = extras.turn_began_on.unwrap_or(inverse.cell).into();
            turn = Turn { seat: inverse.seat.into(), streak: extras.streak, began_on };
            self.put_tokens(extras.captured, self.seats[turn.seat].cell);
            let seat = &mut self.seats[turn.seat];
            (seat.cell, seat.missed_turns) = (inverse.cell.into(), extras.missed_turns);
            seat.standing = Standing::InPlay;
            if rewind_dice {
                seat.rolls -= u32::from(inverse.roller.is_some());
                self.counts.script_played -= usize::from(extras.scripted_faces);
            }
            self.counts.moves -= 1;
            if inverse.version == target.version {
                break;
            }
        }
        turn
    }

    /// `seats` has one bit for each.
    fn put_tokens(&mut self, seats: u64, cell: u32) {
        for (_, seat) in self.seats.iter_mut().enumerate().filter(|(index, _)| seats >> index & 1 == 1) {
            seat.cell = cell;
        }
    }

    /// What a roll and a skip have in common.
    fn record_move(&mut self, turn: Turn, roller: Option<Roller>, scripted_faces: usize, captured: u64) {
        self.record_next(roller == Some(Roller::Caller));
        let seat = &mut self.seats[turn.seat];
        if !self.setup.options.ranked {
            let inverse =
                Inverse { version: self.counts.version, cell: seat.cell as u16, seat: turn.seat as u8, roller };
            let extras = Extras {
                captured,
                streak: turn.streak,
                missed_turns: seat.missed_turns,
                turn_began_on: (turn.began_on != seat.cell).then_some(turn.began_on as u16),
                scripted_faces: scripted_faces as u8,
            };
            self.undo_log.push(inverse, extras);
        }
        seat.missed_turns = match roller {
            Some(Roller::Caller | Roller::Bot) => 0,
            Some(Roller::Timeout) | None => seat.missed_turns + 1,
        };
        if seat.missed_turns > 0 && seat.kept_waiting_from <= self.counts.latest_call {
            seat.kept_waiting_from = self.counts.version;
        }
        self.counts.script_played += scripted_faces;
        self.counts.moves += 1;
    }

    fn seat(&mut self, player: Player) {
        self.counts.seats_ever += 1;
        let (number, cell) = (self.counts.seats_ever, self.rules().start_cell);
        self.seats.push(Seat {
            player,
            number,
            cell,
            standing: Standing::InPlay,
            missed_turns: 0,
            kept_waiting_from: 0,
            skips: 0,
            rolls: 0,
        });
    }
}

//! What a game has in every state: the set-up, the seats and the undo log.
//!
//! The `record_*` methods make an outcome so. They decide nothing, so that live moves and the
//! replay of stored ones can both end in them.

#[cfg(feature = "server")]
mod checkpoint;

use std::cmp::Reverse;
use std::ops::BitOr;

use super::undo_log::{Extras, Inverse, UndoLog};
use super::{Player, Roll, Roller, Rules, Setup};
use crate::engine::draws::{Draws, Label};
use crate::engine::{EndReason, Reason, Time};

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub(super) setup: Setup,
    pub(super) draws: Draws,
    pub(super) seats: Vec<Seat>,
    pub(super) version: u32,
    pub(super) move_count: u32,
    pub(super) undo_log: UndoLog,
    seats_ever: u32,
    script_played: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub(super) player: Player,
    pub(super) number: u32,
    pub(super) cell: u32,
    pub(super) standing: Standing,
    pub(super) missed_turns: u32,
    rolls: u32,
}

/// Ordered as the final ranking is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Finished { rank: u32 },
    InPlay,
    Left { version: Reverse<u32> },
}

/// One player's rolls, until the dice pass on.
#[derive(Clone, Copy, Debug)]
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

    fn has_finished(&self) -> bool {
        matches!(self.standing, Standing::Finished { .. })
    }
}

impl Table {
    pub(super) fn new(setup: Setup) -> Box<Self> {
        let mut table = Box::new(Self {
            draws: Draws::new(&setup.options.seed),
            seats: Vec::with_capacity(setup.players.len()),
            version: 1,
            move_count: 0,
            undo_log: UndoLog::default(),
            seats_ever: 0,
            script_played: 0,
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
        let mut script = course.dice().script()[self.script_played..].iter().copied();
        let mut stream = self.draws.stream(Label::Roll { seat: seat.number, nth: seat.rolls + 1 });
        let die = |_| script.next().unwrap_or_else(|| course.dice().draw(&mut stream));
        (0..course.dice_thrown_on(seat.cell)).map(die).collect()
    }

    /// Why the game is over, if it is.
    pub(super) fn ending(&self) -> Option<EndReason> {
        let count = |test: fn(&Seat) -> bool| self.seats.iter().filter(|seat| test(seat)).count();
        let race_is_run = !self.rules().play_until_all_finish || count(Seat::in_play) == 0;
        let just_left = Standing::Left { version: Reverse(self.version) };
        if count(Seat::has_finished) > 0 && race_is_run {
            Some(EndReason::ReachedLastCell)
        } else if self.seats.iter().any(|seat| seat.standing == just_left) && count(|seat| !seat.has_left()) < 2 {
            Some(EndReason::PlayersLeft)
        } else {
            (self.move_count >= self.setup.options.max_moves).then_some(EndReason::MoveLimit)
        }
    }

    /// Each seat's final rank.
    pub(super) fn ranks(&self) -> Vec<u32> {
        let key = |seat: &Seat| (seat.standing, Reverse(seat.cell), seat.number);
        let rank = |seat| self.seats.iter().filter(|other| key(other) <= key(seat)).count() as u32;
        self.seats.iter().map(rank).collect()
    }

    /// An event that changes nothing on the table.
    pub(super) fn record_event(&mut self) {
        self.version += 1;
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
        self.record_event();
        self.undo_log = UndoLog::default();
        self.seats[seat].missed_turns += u32::from(timed_out);
        self.seats[seat].standing = Standing::Left { version: Reverse(self.version) };
    }

    pub(super) fn record_skip(&mut self, turn: Turn) {
        self.record_move(turn, None, 0, 0);
    }

    pub(super) fn record_roll(&mut self, turn: Turn, roll: &Roll) {
        let script_left = self.setup.course.dice().script().len() - self.script_played;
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
                self.script_played -= usize::from(extras.scripted_faces);
            }
            self.move_count -= 1;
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
        self.record_event();
        let seat = &mut self.seats[turn.seat];
        if !self.setup.options.ranked {
            let inverse = Inverse { version: self.version, cell: seat.cell as u16, seat: turn.seat as u8, roller };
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
        self.script_played += scripted_faces;
        self.move_count += 1;
    }

    fn seat(&mut self, player: Player) {
        self.seats_ever += 1;
        let (number, cell) = (self.seats_ever, self.rules().start_cell);
        self.seats.push(Seat { player, number, cell, standing: Standing::InPlay, missed_turns: 0, rolls: 0 });
    }
}

use super::table::{Standing, Table, Turn};
use super::{Course, Player};
use crate::engine::{EndReason, Phase, Time};

/// A game as it can be read in any state where it rests. It does not show the seed.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) table: &'a Table,
    pub(super) phase: Phase,
    pub(super) turn: Option<Turn>,
    pub(super) deadline: Option<Time>,
    pub(super) start_deadline: Option<Time>,
    pub(super) end: Option<(EndReason, &'a [u32])>,
}

/// A player's place in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token<'a> {
    /// Whose token it is.
    pub player: &'a Player,
    /// From 1, in order of joining. Never used again.
    pub seat: u32,
    /// Where it stands.
    pub cell: u32,
    /// From 1. Set on reaching the last cell, and for everyone when the game finishes. Nobody has one in a cancelled game,
    /// nor has one who left a game with an [`AutoStart`](super::AutoStart) before its first roll.
    pub rank: Option<u32>,
    /// The player resigned or was removed.
    pub left: bool,
    /// Timeouts since the player's own last roll.
    pub missed_turns: u32,
}

impl<'a> View<'a> {
    pub(super) fn new(table: &'a Table, phase: Phase) -> Self {
        Self { table, phase, turn: None, deadline: None, start_deadline: None, end: None }
    }

    pub(crate) fn setup(self) -> &'a super::Setup {
        &self.table.setup
    }

    /// The board, the dice and the rules.
    pub fn course(self) -> &'a Course {
        &self.table.setup.course
    }

    /// The number of events so far, counting the creation.
    pub fn version(self) -> u32 {
        self.table.counts.version
    }

    /// The state that the game rests in.
    pub fn phase(self) -> Phase {
        self.phase
    }

    /// Why the game finished, if it has.
    pub fn end_reason(self) -> Option<EndReason> {
        self.end.map(|(reason, _)| reason)
    }

    /// Everyone's token in seat order, those who left included.
    pub fn tokens(self) -> impl ExactSizeIterator<Item = Token<'a>> {
        self.table.seats.iter().enumerate().map(move |(index, seat)| Token {
            player: &seat.player,
            seat: seat.number,
            cell: seat.cell,
            rank: match (self.end, seat.standing) {
                (Some((_, ranks)), _) => ranks.get(index).copied().filter(|rank| *rank > 0),
                (None, Standing::Finished { rank }) => Some(rank),
                (None, _) => None,
            },
            left: seat.has_left(),
            missed_turns: seat.missed_turns,
        })
    }

    /// Who rolls next. Nobody in the lobby, or once the game has finished.
    pub fn current_player(self) -> Option<&'a Player> {
        self.turn.map(|turn| self.table.player(turn))
    }

    /// The current player's rolls in a row that earned another by their faces.
    pub fn streak(self) -> u32 {
        self.turn.map_or(0, |turn| turn.streak)
    }

    /// When the current player's time is up, or a bot's roll is due.
    pub fn deadline(self) -> Option<Time> {
        self.deadline
    }

    /// When a lobby's wait is up.
    pub fn start_deadline(self) -> Option<Time> {
        self.start_deadline
    }

    /// When [`idle_timeout`](crate::engine::Options::idle_timeout) is up.
    pub fn idle_deadline(self) -> Option<Time> {
        self.table.idle_deadline.filter(|_| self.phase != Phase::Finished)
    }

    /// The player of rank 1, unless that player has left.
    pub fn winner(self) -> Option<&'a Player> {
        self.tokens().find(|token| token.rank == Some(1) && !token.left).map(|token| token.player)
    }

    /// Rolls and skipped turns so far, less those undone.
    pub fn move_count(self) -> u32 {
        self.table.counts.moves
    }

    /// What the start mixed into every draw.
    pub fn entropy(self) -> &'a str {
        self.table.draws.entropy()
    }

    /// The cell where the current player began this turn.
    pub(crate) fn turn_began_on(self) -> Option<u32> {
        self.turn.map(|turn| turn.began_on)
    }

    #[cfg(feature = "server")]
    pub(crate) fn footprint(self) -> usize {
        const A_SEAT: usize = 256;
        let course = self.course();
        let dice = size_of_val(course.dice().script()) + size_of_val(course.dice().weights());
        let growing = self.table.seats.len() * A_SEAT + self.table.undo_log.footprint();
        size_of::<Table>() + course.board().footprint() + dice + growing
    }
}

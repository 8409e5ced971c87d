//! Who goes first, and every limit on what callers may take. `docs/running.md` has those that callers meet.
//!
//! Each call is in one class. A class has its own part of everything that is shared, so no crowd in one holds up
//! another. Within a class it is first come, first served.

use std::time::Duration;

use crate::store::Lane;

/// A *move* is a small call that changes one game, and that a player waits for. *Bulk* is every other call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    KeyMove,
    TokenMove,
    KeyBulk,
    TokenBulk,
    /// No call: the server's timers and bots, and its following of the store.
    Own,
}

/// The calls that are moves, if their request is small.
pub(crate) const MOVES: [&str; 9] =
    ["Roll", "SnakeMove", "Undo", "JoinGame", "LeaveGame", "StartGame", "PauseGame", "ResumeGame", "CancelGame"];

/// What one class may take.
pub(crate) struct Limits {
    /// Calls under way. One more is refused.
    pub(crate) calls: usize,
    /// The bytes of large requests and large games under way. More wait.
    pub(crate) bytes: usize,
    /// Eighths of a round. What a class leaves goes to the others, in this table's order.
    pub(crate) round: usize,
    /// Tasks that go on between two looks at the sockets, where tasks come in crowds.
    pub(crate) turns: usize,
    /// Threads for long work, such as a replay, an analysis or a large reply's JSON.
    pub(crate) threads: usize,
    /// Long games that are being replayed.
    pub(crate) replays: usize,
    /// Reads of the store at once, and the lane that they use. A lane has a connection for each.
    pub(crate) readers: usize,
    pub(crate) lane: Lane,
}

const MIB: usize = 1 << 20;

#[rustfmt::skip]
const TABLE: [Limits; Class::ALL.len()] = [
    /* KeyMove   */ Limits { calls: 8192, bytes: 0,       round: 2, turns: 2, threads: 1, replays: 2, readers: 1, lane: Lane::Load },
    /* TokenMove */ Limits { calls: 8192, bytes: 0,       round: 2, turns: 2, threads: 1, replays: 2, readers: 1, lane: Lane::Load },
    /* KeyBulk   */ Limits { calls: 8192, bytes: 8 * MIB, round: 1, turns: 8, threads: 2, replays: 2, readers: 2, lane: Lane::Bulk },
    /* TokenBulk */ Limits { calls: 4096, bytes: 2 * MIB, round: 1, turns: 8, threads: 2, replays: 1, readers: 1, lane: Lane::Bulk },
    /* Own       */ Limits { calls: 0,    bytes: 0,       round: 2, turns: 1, threads: 1, replays: 2, readers: 2, lane: Lane::Load },
];

impl Class {
    pub(crate) const ALL: [Self; 5] = [Self::KeyMove, Self::TokenMove, Self::KeyBulk, Self::TokenBulk, Self::Own];

    /// This is where keys and tokens part.
    pub(crate) fn of(is_key: bool, is_move: bool) -> Self {
        match (is_key, is_move) {
            (true, true) => Self::KeyMove,
            (false, true) => Self::TokenMove,
            (true, false) => Self::KeyBulk,
            (false, false) => Self::TokenBulk,
        }
    }

    pub(crate) fn limits(self) -> &'static Limits {
        &TABLE[self as usize]
    }

    pub(crate) fn is_bulk(self) -> bool {
        matches!(self, Self::KeyBulk | Self::TokenBulk)
    }
}

// Connections. `--max-connections` counts those that have shown a credential.

/// Connections that are kept beyond that. When they run out, the oldest that has shown none gives way.
pub(crate) const SPARE_CONNECTIONS: usize = 256;
/// Bulk calls that a connection may have under way when their class is full. A move is bulk until it has all come.
pub(crate) const SPARE_CALLS: usize = 128;
/// What a connection reads before it takes a turn. It may begin over a hundred calls.
pub(crate) const TURN_BYTES: usize = 4 << 10;

// Requests.

/// A larger request is bulk, and needs some of its class's `bytes`.
pub(crate) const LARGE_REQUEST: usize = 2 << 10;
/// What a request may send ahead of being read. A large one counts as no less.
pub(crate) const STREAM_WINDOW: usize = 64 << 10;
/// What a small request for a large game counts as.
pub(crate) const LARGE_GAME: usize = 256 << 10;
pub(crate) const KEY_REQUEST_BYTES: usize = MIB;
pub(crate) const TOKEN_REQUEST_BYTES: usize = 32 << 10;
/// Health checks need no credential, so they have limits of their own.
pub(crate) const HEALTH_REQUEST_BYTES: usize = 1 << 10;
pub(crate) const HEALTH_CHECKS: usize = 4096;
/// What a connection may have under way when those are taken.
pub(crate) const SPARE_HEALTH_CHECKS: usize = 2;
/// Each holds its whole game.
pub(crate) const IMPORTS: usize = 8;
/// A Play stream has this many moves under way, or this many bytes of answers.
pub(crate) const PLAY_MOVES: usize = 512;
pub(crate) const PLAY_BYTES: usize = 128 << 10;

// Tokens.

/// What one token may take of one node.
pub(crate) struct TokenLimits {
    /// `None` for a tenth of `--max-streams`.
    pub(crate) streams: Option<usize>,
    /// The time that one call uses up. [`TOKEN_BURST`] may be used at once.
    pub(crate) call_every: Duration,
    pub(crate) too_many_streams: &'static str,
    pub(crate) too_many_calls: &'static str,
}

/// It only watches, and a crowd may share it.
pub(crate) const CROWD_TOKEN: TokenLimits = TokenLimits {
    streams: None,
    call_every: Duration::from_millis(2),
    too_many_streams: "a token that only watches is limited to a tenth of the open streams (--max-streams); make another",
    too_many_calls: "a token that only watches is limited to 500 calls a second, in bursts of 2,000; slow down",
};
pub(crate) const SEAT_TOKEN: TokenLimits = TokenLimits {
    streams: Some(8),
    call_every: Duration::from_millis(20),
    too_many_streams: "a player's token for a game is limited to 8 open streams; close some",
    too_many_calls: "a player's token is limited to 50 calls a second, in bursts of 200; slow down",
};
pub(crate) const GROUP_PLAYER_TOKEN: TokenLimits = TokenLimits {
    streams: Some(32),
    too_many_streams: "a player's token for a group is limited to 32 open streams; close some",
    ..SEAT_TOKEN
};

/// A token may also have a burst's worth of calls under way, and as many connections. One call at a time has a thread.
pub(crate) const TOKEN_BURST: Duration = Duration::from_secs(4);

/// Of `--max-streams`, for all tokens together. The rest is kept for keys.
pub(crate) fn token_streams(max_streams: usize) -> usize {
    max_streams - max_streams / 10
}

/// The same for all tokens that only watch. The rest is kept for players.
pub(crate) fn crowd_streams(max_streams: usize) -> usize {
    max_streams.div_ceil(2)
}

// Rounds. A store says how many bytes of events it commits in about 15 ms, and that is a round.

/// What a call of its own adds to its job's bytes. Answering it costs about as much as storing these.
pub(crate) const CALL_BYTES: usize = 768;
/// Games that timers load at once.
pub(crate) const TIMER_LOADS: usize = 16;

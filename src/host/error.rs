use std::fmt::Display;
use std::sync::{Arc, Once};

use tokio::task::JoinError;

use crate::analysis;
use crate::engine::invalid::quoted;
use crate::engine::ladders::SetupError;
use crate::engine::{Invalid, Reason};
use crate::proto::GameKind;
use crate::store::{Damaged, Identity};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. The message is for the caller, so it holds no secret and no detail of the store.
///
/// A store's error becomes one only through [`Health::report`](super::Health::report), so none goes unnoticed.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Error {
    // The request is at fault.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("{}", SetupError::Unwinnable(*.0))]
    Unwinnable(u32),
    #[error("this request_id was used for a different request; use a new one for each")]
    RequestIdReused,
    #[error("{0}")]
    InvalidSave(String),
    #[error("{0}")]
    LimitExceeded(&'static str),
    #[error("the key or token is missing, or is not one of this server's; send one as `authorization: Bearer KEY`")]
    KeyRequired,
    #[error("this key may only read, and may not export; use one from the server's --key-file")]
    KeyReadOnly,
    #[error("this key may only get /metrics; use one from the server's --read-key-file or --key-file")]
    KeyMetricsOnly,
    #[error("this token may not make that call; it is for one game, one seat or one group")]
    TokenScope,
    #[error("the token has expired; ask for a new one")]
    TokenExpired,
    #[error("this player has been removed or erased since the token was made; ask for a new one")]
    TokenRevoked,
    #[error("the call's deadline has passed; a write may have been stored, so retry with the same request_id")]
    DeadlineExceeded,

    // It does not fit the game as it is.
    #[error("there is no game {}; it may have been deleted", quoted(.0))]
    NotFound(Arc<str>),
    #[error("the game {} exists; use another id, or delete it first", quoted(.0))]
    Exists(Arc<str>),
    #[error(transparent)]
    Refused(#[from] Reason),
    #[error("this is a game of Snake, which has no dice, seats or odds; move it with SnakeMove")]
    IsSnake,
    #[error("this is a game of Snakes & Ladders; move it with Roll")]
    IsLadders,
    #[error("a ranked game cannot be exported before it has finished, since its save holds the seed")]
    SeedIsSecret,
    #[error("the player is still in the game {}; make them leave it, or cancel it, and repeat", quoted(.0))]
    PlayerInGame(Arc<str>),
    #[error("the player has no standing on this leaderboard")]
    NoStanding,
    #[error("the game is at version {current}; read it again, then decide")]
    VersionMismatch { current: u32 },
    #[error("the game's versions run from 1 to {current}")]
    VersionOutOfRange { current: u32 },
    #[error("events after this cursor are no longer kept; begin again with from_start")]
    CursorExpired,
    #[error(
        "the store has lost events that this cursor had passed, in a failover or a restore; begin again with from_start"
    )]
    CursorLost,
    #[error("a failover or a restore may have replaced the event at after_version; begin again without after_version")]
    VersionReplaced,
    #[error(transparent)]
    Unanswerable(analysis::Error),

    // The server cannot serve it just now.
    #[error("the server is at its limit of {0}; retry shortly with the same request_id")]
    Overloaded(&'static str),
    #[error("another writer keeps changing this game, or holds it locked; retry shortly with the same request_id")]
    GameBusy,
    #[error("the store is unavailable; retry shortly with the same request_id")]
    StoreUnavailable,
    #[error("the database has failed over or been restored; resume the stream, which is refused if it has lost events")]
    FailedOver,
    #[error("the server is shutting down; retry with the same request_id")]
    ShuttingDown,

    // What was stored is at fault.
    #[error("the stored record of version {version} of this game is damaged; restore a backup, or delete the game")]
    Corrupt { version: u32 },
    #[error("the player's game {} is damaged; restore a backup, or delete the game, and repeat", quoted(.0))]
    CorruptGame(Arc<str>),
    #[error("a part of the store that this call needs is damaged; the server's log says what to do")]
    StoreDamaged,
    #[error("the next events are damaged; resume with the cursor in this error's metadata to go on without them")]
    FeedCorrupt { cursor: Box<str>, game_id: Option<Arc<str>> },

    // We are at fault.
    #[error("the server has met a fault of its own, and has logged it")]
    Internal,
}

impl Error {
    pub(super) fn corrupt(game: &Identity, Damaged(version): Damaged) -> Self {
        tracing::error!(game_id = &*game.id, version, "a stored record is damaged");
        tell_of_damage();
        Self::Corrupt { version }
    }

    pub(super) fn store_damaged() -> Self {
        tell_of_damage();
        Self::StoreDamaged
    }

    pub(crate) fn internal(doing: &str, error: impl Display) -> Self {
        tracing::error!(%error, "a fault while {doing}");
        Self::Internal
    }

    pub(super) fn refused(game: &Identity, reason: Reason) -> Self {
        match (reason, game.kind) {
            (Reason::WrongKind, GameKind::Ladders) => Self::IsLadders,
            (Reason::WrongKind, GameKind::Snake) => Self::IsSnake,
            (reason, _) => Self::Refused(reason),
        }
    }

    pub(super) fn gone(game: &Identity) -> Self {
        Self::NotFound(game.id.clone())
    }

    pub(crate) fn is_unavailable(&self) -> bool {
        matches!(
            self,
            Self::Overloaded(_) | Self::GameBusy | Self::StoreUnavailable | Self::FailedOver | Self::ShuttingDown
        )
    }
}

fn tell_of_damage() {
    static TOLD: Once = Once::new();
    TOLD.call_once(|| {
        tracing::error!(
            "the store is damaged, and is left as it is; sound games go on. Restore a backup, or stop the server and \
             run `snakepit copy --skip-damaged STORE NEW_STORE`"
        );
    });
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Invalid(invalid) => Self::Invalid(invalid),
            SetupError::Unwinnable(cell) => Self::Unwinnable(cell),
        }
    }
}

impl From<analysis::Error> for Error {
    fn from(error: analysis::Error) -> Self {
        match error {
            analysis::Error::Invalid(invalid) => Self::Invalid(invalid),
            other => Self::Unanswerable(other),
        }
    }
}

impl From<JoinError> for Error {
    fn from(error: JoinError) -> Self {
        if error.is_cancelled() { Self::ShuttingDown } else { Self::internal("running a task", error) }
    }
}

//! The host's errors as gRPC codes and reasons. Clients depend on both.

use std::collections::HashMap;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::analysis;
use crate::engine::Reason;
use crate::host::Error;
use crate::proto as pb;

const DOMAIN: &str = "snakepit";
pub(crate) const TOO_LARGE: Error = Error::LimitExceeded("the request is larger than the limit of 1 MiB");

pub(crate) fn classify(error: &Error) -> (Code, &'static str) {
    match error {
        Error::Invalid(_) => (Code::InvalidArgument, "INVALID_FIELD"),
        Error::Unwinnable(_) => (Code::InvalidArgument, "BOARD_UNWINNABLE"),
        Error::RequestIdReused => (Code::InvalidArgument, "REQUEST_ID_REUSED"),
        Error::InvalidSave(_) => (Code::InvalidArgument, "INVALID_SAVE"),
        Error::LimitExceeded(_) => (Code::ResourceExhausted, "LIMIT_EXCEEDED"),
        Error::KeyRequired => (Code::Unauthenticated, "KEY_REQUIRED"),
        Error::KeyReadOnly => (Code::PermissionDenied, "KEY_READ_ONLY"),
        Error::KeyMetricsOnly => (Code::PermissionDenied, "KEY_METRICS_ONLY"),
        Error::TokenScope => (Code::PermissionDenied, "TOKEN_SCOPE"),
        Error::TokenExpired => (Code::Unauthenticated, "TOKEN_EXPIRED"),
        Error::DeadlineExceeded => (Code::DeadlineExceeded, "DEADLINE_EXCEEDED"),
        Error::NotFound(_) => (Code::NotFound, "GAME_NOT_FOUND"),
        Error::Exists(_) => (Code::AlreadyExists, "GAME_EXISTS"),
        Error::Refused(reason) => classify_refusal(reason),
        Error::IsSnake | Error::IsLadders => classify_refusal(&Reason::WrongKind),
        Error::SeedIsSecret => classify_refusal(&Reason::Ranked),
        Error::PlayerInGame(_) => (Code::FailedPrecondition, "PLAYER_IN_GAME"),
        Error::NoStanding => (Code::NotFound, "PLAYER_NOT_FOUND"),
        Error::VersionMismatch { .. } => (Code::Aborted, "VERSION_MISMATCH"),
        Error::VersionOutOfRange { .. } | Error::VersionReplaced => (Code::OutOfRange, "VERSION_OUT_OF_RANGE"),
        Error::CursorExpired | Error::CursorLost => (Code::OutOfRange, "CURSOR_EXPIRED"),
        Error::Unanswerable(analysis::Error::TargetNotMet(_)) => (Code::FailedPrecondition, "TARGET_NOT_MET"),
        Error::Unanswerable(_) => (Code::FailedPrecondition, "TOO_COMPLEX"),
        Error::Overloaded | Error::GameBusy => (Code::Unavailable, "OVERLOADED"),
        Error::StoreUnavailable | Error::FailedOver => (Code::Unavailable, "STORE_UNAVAILABLE"),
        Error::ShuttingDown => (Code::Unavailable, "SHUTTING_DOWN"),
        Error::Corrupt { .. } | Error::CorruptGame(_) | Error::StoreDamaged => (Code::DataLoss, "GAME_CORRUPT"),
        Error::FeedCorrupt { .. } => (Code::DataLoss, "FEED_CORRUPT"),
        Error::Internal => (Code::Internal, "INTERNAL"),
    }
}

fn classify_refusal(reason: &Reason) -> (Code, &'static str) {
    let name = match reason {
        Reason::PlayerNotFound(_) => return (Code::NotFound, "PLAYER_NOT_FOUND"),
        Reason::PlayerExists(_) => return (Code::AlreadyExists, "PLAYER_EXISTS"),
        Reason::WrongKind => "WRONG_GAME_KIND",
        Reason::NotStarted => "GAME_NOT_STARTED",
        Reason::AlreadyStarted => "GAME_ALREADY_STARTED",
        Reason::Paused => "GAME_PAUSED",
        Reason::NotPaused => "GAME_NOT_PAUSED",
        Reason::Finished => "GAME_FINISHED",
        Reason::Cancelled => "GAME_CANCELLED",
        Reason::NotATurn => "NOT_A_TURN",
        Reason::Ranked => "GAME_RANKED",
        Reason::Full => "GAME_FULL",
        Reason::NoPlayers => "NO_PLAYERS",
        Reason::PlayerOut(_) => "PLAYER_OUT",
        // No call can be told `NotDue`: only the server's timers ask.
        Reason::NotYourTurn(_) | Reason::NotDue => "NOT_YOUR_TURN",
        Reason::NotYourMove(_) => "NOT_YOUR_MOVE",
        Reason::NothingToUndo => "NOTHING_TO_UNDO",
    };
    (Code::FailedPrecondition, name)
}

fn metadata(error: &Error) -> HashMap<String, String> {
    let entry = match error {
        Error::VersionMismatch { current } => Some(("current_version", current.to_string())),
        Error::PlayerInGame(game_id) | Error::CorruptGame(game_id) => Some(("game_id", game_id.to_string())),
        Error::FeedCorrupt { cursor, game_id } => {
            let game_id = game_id.iter().map(|game_id| ("game_id".into(), game_id.to_string()));
            return game_id.chain([("cursor".into(), cursor.to_string())]).collect();
        }
        Error::Refused(Reason::NotYourTurn(player)) => Some(("current_player_id", player.to_string())),
        Error::Unanswerable(analysis::Error::TargetNotMet(Some(mean))) => {
            Some(("nearest_mean_turns", mean.to_string()))
        }
        _ => None,
    };
    entry.map(|(key, value)| (key.into(), value)).into_iter().collect()
}

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        let (code, reason) = classify(&error);
        tracing::debug!(reason, "refused");
        let mut details = ErrorDetails::with_error_info(reason, DOMAIN, metadata(&error));
        if let Error::Invalid(invalid) = &error {
            for problem in invalid.problems() {
                details.add_bad_request_violation(&problem.field, &problem.message);
            }
        }
        Self::with_error_details(code, error.to_string(), details)
    }
}

impl From<&Error> for pb::Refusal {
    fn from(error: &Error) -> Self {
        let (code, reason) = classify(error);
        Self { code: code.into(), reason: reason.into(), message: error.to_string(), metadata: metadata(error) }
    }
}

/// tonic refuses a message that is too large by itself, with no reason: as OUT_OF_RANGE, or once it is
/// unpacked, as RESOURCE_EXHAUSTED.
pub(crate) fn explain_transport_error(status: Status) -> Status {
    let is_too_large = matches!(status.code(), Code::OutOfRange | Code::ResourceExhausted);
    if is_too_large && status.details().is_empty() { TOO_LARGE.into() } else { status }
}

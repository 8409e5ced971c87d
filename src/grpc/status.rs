//! The host's errors as gRPC codes and reasons. Clients depend on both.

use std::collections::HashMap;

use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::analysis;
use crate::engine::Reason;
use crate::host::Error;
use crate::proto::{self as pb, ErrorReason as Why};

const DOMAIN: &str = "snakepit";
pub(crate) const TOO_LARGE: Error = Error::LimitExceeded("the request is larger than the limit of 1 MiB");

/// Its code, and its reason as an ErrorInfo spells it.
pub(crate) fn classify(error: &Error) -> (Code, &'static str) {
    let reason = reason_for(error);
    (code_of(reason), reason.as_str_name().trim_start_matches("ERROR_REASON_"))
}

fn code_of(reason: Why) -> Code {
    match reason {
        Why::InvalidField | Why::BoardUnwinnable | Why::RequestIdReused | Why::InvalidSave => Code::InvalidArgument,
        Why::GameNotFound | Why::PlayerNotFound => Code::NotFound,
        Why::GameExists | Why::PlayerExists => Code::AlreadyExists,
        Why::WrongGameKind
        | Why::GameNotStarted
        | Why::GameAlreadyStarted
        | Why::GamePaused
        | Why::GameNotPaused
        | Why::GameFinished
        | Why::GameCancelled
        | Why::GameRanked
        | Why::GameFull
        | Why::NoPlayers
        | Why::PlayerOut
        | Why::PlayerInGame
        | Why::NotYourTurn
        | Why::NotYourMove
        | Why::NothingToUndo
        | Why::TooComplex
        | Why::TargetNotMet
        | Why::NotATurn => Code::FailedPrecondition,
        Why::VersionMismatch => Code::Aborted,
        Why::VersionOutOfRange | Why::CursorExpired => Code::OutOfRange,
        Why::LimitExceeded => Code::ResourceExhausted,
        Why::Overloaded | Why::StoreUnavailable | Why::ShuttingDown => Code::Unavailable,
        Why::DeadlineExceeded => Code::DeadlineExceeded,
        Why::KeyRequired | Why::TokenExpired => Code::Unauthenticated,
        Why::KeyReadOnly | Why::KeyMetricsOnly | Why::TokenScope | Why::TokenRevoked => Code::PermissionDenied,
        Why::GameCorrupt | Why::FeedCorrupt => Code::DataLoss,
        Why::Internal | Why::Unspecified => Code::Internal,
    }
}

fn reason_for(error: &Error) -> Why {
    match error {
        Error::Invalid(_) => Why::InvalidField,
        Error::Unwinnable(_) => Why::BoardUnwinnable,
        Error::RequestIdReused => Why::RequestIdReused,
        Error::InvalidSave(_) => Why::InvalidSave,
        Error::LimitExceeded(_) => Why::LimitExceeded,
        Error::KeyRequired => Why::KeyRequired,
        Error::KeyReadOnly => Why::KeyReadOnly,
        Error::KeyMetricsOnly => Why::KeyMetricsOnly,
        Error::TokenScope => Why::TokenScope,
        Error::TokenRevoked => Why::TokenRevoked,
        Error::TokenExpired => Why::TokenExpired,
        Error::DeadlineExceeded => Why::DeadlineExceeded,
        Error::NotFound(_) => Why::GameNotFound,
        Error::Exists(_) => Why::GameExists,
        Error::Refused(reason) => reason_for_refusal(reason),
        Error::IsSnake | Error::IsLadders => reason_for_refusal(&Reason::WrongKind),
        Error::SeedIsSecret => reason_for_refusal(&Reason::Ranked),
        Error::PlayerInGame(_) => Why::PlayerInGame,
        Error::NoStanding => Why::PlayerNotFound,
        Error::VersionMismatch { .. } => Why::VersionMismatch,
        Error::VersionOutOfRange { .. } | Error::VersionReplaced => Why::VersionOutOfRange,
        Error::CursorExpired | Error::CursorLost => Why::CursorExpired,
        Error::Unanswerable(analysis::Error::TargetNotMet(_)) => Why::TargetNotMet,
        Error::Unanswerable(_) => Why::TooComplex,
        Error::Overloaded(_) | Error::GameBusy => Why::Overloaded,
        Error::StoreUnavailable | Error::FailedOver => Why::StoreUnavailable,
        Error::ShuttingDown => Why::ShuttingDown,
        Error::Corrupt { .. } | Error::CorruptGame(_) | Error::StoreDamaged => Why::GameCorrupt,
        Error::FeedCorrupt { .. } => Why::FeedCorrupt,
        Error::Internal => Why::Internal,
    }
}

fn reason_for_refusal(reason: &Reason) -> Why {
    match reason {
        Reason::PlayerNotFound(_) => Why::PlayerNotFound,
        Reason::PlayerExists(_) => Why::PlayerExists,
        Reason::WrongKind => Why::WrongGameKind,
        Reason::NotStarted => Why::GameNotStarted,
        Reason::AlreadyStarted => Why::GameAlreadyStarted,
        Reason::Paused => Why::GamePaused,
        Reason::NotPaused => Why::GameNotPaused,
        Reason::Finished => Why::GameFinished,
        Reason::Cancelled => Why::GameCancelled,
        Reason::NotATurn => Why::NotATurn,
        Reason::Ranked => Why::GameRanked,
        Reason::Full => Why::GameFull,
        Reason::NoPlayers => Why::NoPlayers,
        Reason::PlayerOut(_) => Why::PlayerOut,
        // No call can be told `NotDue`: only the server's timers ask.
        Reason::NotYourTurn(_) | Reason::NotDue => Why::NotYourTurn,
        Reason::NotYourMove(_) => Why::NotYourMove,
        Reason::NothingToUndo => Why::NothingToUndo,
    }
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

#[test]
fn the_comment_on_each_reason_begins_with_its_code() {
    let lines = Vec::from_iter(include_str!("../../proto/snakepit/v1/errors.proto").lines());
    let reasons = Vec::from_iter((1..).map_while(|number| Why::try_from(number).ok()));
    assert!(reasons.contains(&Why::FeedCorrupt));
    for reason in reasons {
        let line = lines.iter().position(|line| line.contains(&format!("{} =", reason.as_str_name()))).unwrap();
        let code = format!("// {:?}.", code_of(reason)).to_uppercase();
        assert!(lines[line - 1].trim().replace('_', "").starts_with(&code), "{reason:?}");
    }
}

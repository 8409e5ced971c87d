//! The one error that calls return.

use std::collections::HashMap;
use std::fmt;

use tonic::{Code, Status};
use tonic_types::StatusExt;

use crate::proto::ErrorReason;
use crate::tls;

/// A call that has failed. Match on its [`reason`](Self::reason); its text is for people.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    code: Code,
    message: String,
    reason_name: String,
    metadata: HashMap<String, String>,
    fields: HashMap<String, String>,
    may_be_stored: bool,
    request_id: String,
}

impl Error {
    pub(super) fn new(code: Code, message: impl Into<String>) -> Self {
        Status::new(code, message).into()
    }

    pub(super) fn in_options(cause: anyhow::Error) -> Self {
        Self::new(Code::InvalidArgument, format!("{cause:#}"))
    }

    pub(super) fn unreachable(address: &str, error: tonic::transport::Error) -> Self {
        let cause = tls::explain(&error, "--tls-ca");
        let cause = cause.unwrap_or_else(|| anyhow::Error::from(error).root_cause().to_string());
        Self::new(Code::Unavailable, format!("cannot reach a server at {address}: {cause}"))
    }

    pub(super) fn of_write(mut self, request_id: &str, may_be_stored: bool) -> Self {
        self.0.request_id = request_id.into();
        self.0.may_be_stored = may_be_stored;
        self
    }

    /// gRPC's code.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// The cause, and often the remedy.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// `Unspecified` if there is none, or if it is from a later server.
    pub fn reason(&self) -> ErrorReason {
        ErrorReason::from_str_name(&format!("ERROR_REASON_{}", self.0.reason_name)).unwrap_or_default()
    }

    /// The reason as the server spelled it. It is empty if the server did not answer.
    pub fn reason_name(&self) -> &str {
        &self.0.reason_name
    }

    /// Such as `current_player_id`.
    pub fn metadata(&self) -> &HashMap<String, String> {
        &self.0.metadata
    }

    /// With `InvalidField`, what is wrong with each field.
    pub fn fields(&self) -> &HashMap<String, String> {
        &self.0.fields
    }

    /// Returns true if the call was a write, and it is not known whether it was made.
    pub fn may_be_stored(&self) -> bool {
        self.0.may_be_stored
    }

    /// Send the same write with this id to learn what became of it.
    pub fn request_id(&self) -> &str {
        &self.0.request_id
    }

    /// Returns true if the feed cannot go on from that cursor: events are gone, or the store is not the one that it
    /// came from.
    pub fn is_cursor_lost(&self) -> bool {
        self.reason() == ErrorReason::CursorExpired || self.0.fields.contains_key("cursor")
    }

    /// Returns true if the same call may succeed later.
    pub fn is_transient(&self) -> bool {
        match self.0.code {
            Code::Unavailable | Code::DeadlineExceeded => true,
            // Libraries and proxies report a broken connection under any of these.
            Code::Unknown | Code::Cancelled | Code::Aborted | Code::Internal => self.0.reason_name.is_empty(),
            _ => false,
        }
    }
}

impl From<Status> for Error {
    fn from(status: Status) -> Self {
        let (reason_name, metadata) =
            status.get_details_error_info().map(|info| (info.reason, info.metadata)).unwrap_or_default();
        let violations = status.get_details_bad_request().into_iter().flat_map(|detail| detail.field_violations);
        Self(Box::new(Details {
            code: status.code(),
            message: status.message().into(),
            reason_name,
            metadata,
            fields: violations.map(|violation| (violation.field, violation.description)).collect(),
            may_be_stored: false,
            request_id: String::new(),
        }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason_name() {
            "" => f.write_str(self.message()),
            reason => write!(f, "{} ({reason})", self.message()),
        }
    }
}

impl std::error::Error for Error {}

#[test]
fn a_reason_from_a_later_server_still_reads() {
    let details =
        tonic_types::ErrorDetails::with_error_info("BOARD_ON_FIRE", "snakepit", [("cell".into(), "7".into())]);
    let error = Error::from(Status::with_error_details(Code::Aborted, "it burns", details));
    assert_eq!((error.reason(), error.reason_name()), (ErrorReason::Unspecified, "BOARD_ON_FIRE"));
    assert!(error.metadata()["cell"] == "7" && !error.is_transient());
}

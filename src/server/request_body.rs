//! Reads the one message of a request, within limits on its time and its size.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use http_body::Body as _;
use tokio::time::timeout;
use tonic::Status;
use tonic::body::Body;

use super::access::Access;
use super::admission::{Admission, LARGE_REQUEST, Permit, Quota, STREAM_WINDOW};
use super::request_form::{COMPRESSED, Form, Received, length_in};
use crate::grpc::{MAX_REQUEST_BYTES, PREFIX_BYTES, TOO_LARGE, malformed};
use crate::host::{Error, Grant};

/// How long a message may take to begin, to go on, and to end.
const PATIENCE: Duration = Duration::from_secs(10);
/// A large message has a second more for this many bytes.
const BYTES_A_SECOND: usize = 16 << 10;
const TOO_SLOW: Error = Error::LimitExceeded("the request's body did not arrive within the limit of 10 seconds");
const NO_PREFIX: &str = "a message of a stream begins with a byte of flags, and its length in four";

/// One request's claim on the permits for large ones.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub(super) admission: &'a Admission,
    pub(super) grant: Option<&'a Grant>,
    pub(super) quota: &'a Quota,
    pub(super) access: Access,
}

impl Claim<'_> {
    /// The most bytes in its message. A token's holder has no use for many.
    fn limit(self) -> (usize, Error) {
        match (self.access, self.grant) {
            (Access::Open, _) => (1 << 10, Error::LimitExceeded("a health check is limited to 1 KiB")),
            (_, Some(_)) => (32 << 10, Error::LimitExceeded("a request with a token is limited to 32 KiB")),
            (_, None) => (MAX_REQUEST_BYTES, TOO_LARGE),
        }
    }

    fn check(self, bytes: usize) -> Result<(), Error> {
        let (limit, too_large) = self.limit();
        if bytes <= limit { Ok(()) } else { Err(too_large) }
    }

    /// Boxed, since it is rare and would make every call's future larger.
    fn large_permit(self, bytes: usize) -> impl Future<Output = Result<Permit, Error>> {
        Box::pin(self.admission.large_permit(bytes, self.grant, self.quota))
    }

    fn waiting_permit(self, bytes: usize) -> Result<Option<Permit>, Error> {
        (bytes > LARGE_REQUEST).then(|| self.admission.waiting_permit(bytes, self.grant, self.quota)).transpose()
    }
}

/// Also returns a permit if the message is large, as it is sent or once it is unpacked.
pub(super) async fn receive(
    mut body: Body,
    form: Form,
    claim: Claim<'_>,
) -> Result<(Received, Option<Permit>), Status> {
    let mut bytes = Bytes::new();
    let length = read_in_time(PATIENCE, read_length(&mut body, &mut bytes, form)).await?.unwrap_or(claim.limit().0);
    claim.check(length)?;
    let end = if form.is_bare { length } else { PREFIX_BYTES + length };
    let waiting = claim.waiting_permit(length)?;
    // What fits the stream's window is sent whether it is read or not, so it takes no permit until it has all come.
    let mut permit = if length > STREAM_WINDOW { Some(claim.large_permit(length).await?) } else { None };
    let rest = async {
        while bytes.len() < end {
            let piece_end = (bytes.len() + STREAM_WINDOW).min(end);
            read_in_time(PATIENCE, read_up_to(&mut body, &mut bytes, piece_end)).await?;
            if bytes.len() < piece_end {
                break;
            }
        }
        // A call is not made before its client has ended it. Further messages are passed by.
        let mut surplus = bytes.len().saturating_sub(end);
        while !(form.is_bare && surplus > 0)
            && let Some(data) = next_data(&mut body).await?
        {
            surplus += data.len();
        }
        if form.is_bare && surplus > 0 { Err(claim.limit().1.into()) } else { Ok(()) }
    };
    read_in_time(PATIENCE + Duration::from_secs((length / BYTES_A_SECOND) as u64), rest).await?;
    bytes.truncate(end);
    let received = Received { form, bytes };
    let size = received.size();
    claim.check(size)?;
    if size > LARGE_REQUEST && (permit.is_none() || size > length) {
        // It gives back what it has first, or requests could wait for each other for ever.
        permit.take();
        let _waiting = if waiting.is_some() { waiting } else { claim.waiting_permit(size)? };
        permit = Some(claim.large_permit(size).await?);
    }
    Ok((received, permit))
}

/// The length of the message, unless it is large and not told. What is malformed may be left for tonic to refuse.
async fn read_length(body: &mut Body, bytes: &mut Bytes, form: Form) -> Result<Option<usize>, Status> {
    if !form.is_bare {
        read_up_to(body, bytes, PREFIX_BYTES).await?;
        if bytes.first().is_some_and(|flags| *flags > COMPRESSED) {
            return Err(malformed(NO_PREFIX).into());
        }
        Ok(length_in(bytes).or(Some(0)))
    } else if let Some(length) = body.size_hint().exact() {
        Ok(Some(length.try_into().unwrap_or(usize::MAX)))
    } else {
        read_up_to(body, bytes, LARGE_REQUEST + 1).await?;
        Ok(Some(bytes.len()).filter(|length| *length <= LARGE_REQUEST))
    }
}

async fn read_in_time<T>(patience: Duration, read: impl Future<Output = Result<T, Status>>) -> Result<T, Status> {
    timeout(patience, read).await.unwrap_or_else(|_| Err(TOO_SLOW.into()))
}

/// Adds to `received` until it has at least `bytes`, or the body ends. Most messages come in one piece.
async fn read_up_to(body: &mut Body, received: &mut Bytes, bytes: usize) -> Result<(), Status> {
    while received.len() < bytes
        && let Some(data) = next_data(body).await?
    {
        if received.is_empty() {
            *received = data;
        } else {
            let mut joined = BytesMut::from(std::mem::take(received));
            joined.reserve(bytes - joined.len());
            joined.extend_from_slice(&data);
            *received = joined.freeze();
        }
    }
    Ok(())
}

async fn next_data(body: &mut Body) -> Result<Option<Bytes>, Status> {
    if body.is_end_stream() {
        return Ok(None);
    }
    let frame = poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await.transpose()?;
    Ok(frame.and_then(|frame| frame.into_data().ok()))
}

//! Reads the one message of a request, within limits on its time and its size.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use http_body::Body as _;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tonic::body::Body;

use super::request_form::{COMPRESSED, Form, Received, length_in};
use crate::grpc::{PREFIX_BYTES, TOO_LARGE, malformed};
use crate::host::limits::{HEALTH_REQUEST_BYTES, KEY_REQUEST_BYTES, LARGE_REQUEST, STREAM_WINDOW, TOKEN_REQUEST_BYTES};
use crate::host::{Error, Share};

/// How long a message may take to begin, to go on, and to end.
const PATIENCE: Duration = Duration::from_secs(10);
/// A large message has a second more for this many bytes.
const BYTES_A_SECOND: usize = 16 << 10;
const TOO_SLOW: Error = Error::LimitExceeded("the request's body did not arrive within the limit of 10 seconds");
pub(super) const BULK_IS_FULL: Error = Error::Overloaded("bulk calls under way");
const NO_PREFIX: &str = "a message of a stream begins with a byte of flags, and its length in four";

/// How large a request may be.
#[derive(Clone, Copy)]
pub(super) struct Allowance<'a> {
    bytes: usize,
    too_large: &'static Error,
    /// Where it waits for room if it is large, and what ends that wait. A spare call has none.
    room: Option<(&'a Share, &'a CancellationToken)>,
}

impl<'a> Allowance<'a> {
    pub(super) const HEALTH_CHECK: Self = Self {
        bytes: HEALTH_REQUEST_BYTES,
        too_large: &Error::LimitExceeded("a health check is limited to 1 KiB"),
        room: None,
    };

    pub(super) fn of(is_key: bool, room: Option<(&'a Share, &'a CancellationToken)>) -> Self {
        if is_key {
            Self { bytes: KEY_REQUEST_BYTES, too_large: &TOO_LARGE, room }
        } else {
            let too_large = &Error::LimitExceeded("a request with a token is limited to 32 KiB");
            Self { bytes: TOKEN_REQUEST_BYTES, too_large, room }
        }
    }

    fn check(self, bytes: usize) -> Result<(), Error> {
        if bytes > self.bytes {
            Err(self.too_large.clone())
        } else if bytes > LARGE_REQUEST && self.room.is_none() {
            Err(BULK_IS_FULL)
        } else {
            Ok(())
        }
    }

    async fn wait_for_room(self, bytes: usize) -> Result<OwnedSemaphorePermit, Error> {
        let (share, stopping) = self.room.ok_or(BULK_IS_FULL)?;
        // Boxed, since it is rare and would make every call's future larger.
        let room = Box::pin(stopping.run_until_cancelled(share.bytes(bytes.max(STREAM_WINDOW))));
        room.await.ok_or(Error::ShuttingDown)?
    }
}

/// Also returns a permit if the message is large, as it is sent or once it is unpacked.
pub(super) async fn receive(
    mut body: Body,
    form: Form,
    allowance: Allowance<'_>,
) -> Result<(Received, Option<OwnedSemaphorePermit>), Error> {
    let mut bytes = Bytes::new();
    let length = read_in_time(PATIENCE, read_length(&mut body, &mut bytes, form)).await?.unwrap_or(allowance.bytes);
    allowance.check(length)?;
    let end = if form.is_bare { length } else { PREFIX_BYTES + length };
    // What fits the stream's window is sent whether it is read or not, so it takes no permit until it has all come.
    let mut permit = if length > STREAM_WINDOW { Some(allowance.wait_for_room(length).await?) } else { None };
    let rest = async {
        while bytes.len() < end {
            let piece_end = (bytes.len() + STREAM_WINDOW).min(end);
            read_in_time(PATIENCE, read_up_to(&mut body, &mut bytes, piece_end)).await?;
            if bytes.len() < piece_end {
                return Ok(());
            }
        }
        // A call is not made before its client has ended it.
        read_up_to(&mut body, &mut bytes, end + 1).await
    };
    read_in_time(PATIENCE + Duration::from_secs((length / BYTES_A_SECOND) as u64), rest).await?;
    if bytes.len() > end {
        return Err(if form.is_bare { allowance.too_large.clone() } else { malformed("this call takes one message") });
    }
    let received = Received { form, bytes };
    let size = received.size();
    allowance.check(size)?;
    if size > LARGE_REQUEST && (permit.is_none() || size > length) {
        // It gives back what it has first, or requests could wait for each other for ever.
        permit.take();
        permit = Some(allowance.wait_for_room(size).await?);
    }
    Ok((received, permit))
}

/// The length of the message, unless it is large and not told. What is malformed may be refused later.
async fn read_length(body: &mut Body, bytes: &mut Bytes, form: Form) -> Result<Option<usize>, Error> {
    if !form.is_bare {
        read_up_to(body, bytes, PREFIX_BYTES).await?;
        if bytes.first().is_some_and(|flags| *flags > COMPRESSED) {
            return Err(malformed(NO_PREFIX));
        }
        Ok(length_in(bytes).or(Some(0)))
    } else if let Some(length) = body.size_hint().exact() {
        Ok(Some(length.try_into().unwrap_or(usize::MAX)))
    } else {
        read_up_to(body, bytes, LARGE_REQUEST + 1).await?;
        Ok(Some(bytes.len()).filter(|length| *length <= LARGE_REQUEST))
    }
}

async fn read_in_time<T>(patience: Duration, read: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    timeout(patience, read).await.unwrap_or(Err(TOO_SLOW))
}

/// Adds to `received` until it has at least `bytes`, or the body ends. Most messages come in one piece.
async fn read_up_to(body: &mut Body, received: &mut Bytes, bytes: usize) -> Result<(), Error> {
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

async fn next_data(body: &mut Body) -> Result<Option<Bytes>, Error> {
    if body.is_end_stream() {
        return Ok(None);
    }
    let frame = poll_fn(|context| Pin::new(&mut *body).poll_frame(context)).await;
    let frame = frame.transpose().map_err(|status| malformed(format!("it broke off: {}", status.message())))?;
    Ok(frame.and_then(|frame| frame.into_data().ok()))
}

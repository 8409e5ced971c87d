//! Reads the one message of a gRPC request, within limits on its time and its size.

use std::future::poll_fn;
use std::pin::Pin;
use std::time::Duration;

use bytes::{Bytes, BytesMut};
use http_body::Body as _;
use tokio::time::timeout;
use tonic::Status;
use tonic::body::Body;

use super::admission::{Admission, LARGE_REQUEST, Permit, Quota, STREAM_WINDOW};
use crate::grpc::{MAX_REQUEST_BYTES, TOO_LARGE};
use crate::host::Error;

/// How long a message may take to begin, to go on, and to end.
const PATIENCE: Duration = Duration::from_secs(10);
/// A large message has a second more for this many bytes.
const BYTES_A_SECOND: usize = 16 << 10;
const TOO_SLOW: Error = Error::LimitExceeded("the request's body did not arrive within the limit of 10 seconds");
/// The flag for compression, and the length.
const PREFIX_BYTES: usize = 5;

/// Returns the whole message as a body, and a permit if it is large. What is malformed is left for tonic to refuse.
pub(super) async fn receive(
    mut body: Body,
    admission: &Admission,
    quota: &Quota,
) -> Result<(Body, Option<Permit>), Status> {
    let mut received = Bytes::new();
    read_in_time(PATIENCE, read_up_to(&mut body, &mut received, PREFIX_BYTES)).await?;
    let length =
        received.first_chunk().map_or(0, |&[_, length @ ..]: &[u8; PREFIX_BYTES]| u32::from_be_bytes(length) as usize);
    if length > MAX_REQUEST_BYTES {
        return Err(TOO_LARGE.into());
    }
    let waiting = (length > LARGE_REQUEST).then(|| admission.waiting_permit(length, quota)).transpose()?;
    let room = || Box::pin(admission.large_permit(length, quota));
    // What fits the stream's window is sent whether it is read or not, so it takes no room until it has all come.
    let permit = if length > STREAM_WINDOW { Some(room().await?) } else { None };
    let rest = async {
        while received.len() < PREFIX_BYTES + length {
            let piece_end = (received.len() + STREAM_WINDOW).min(PREFIX_BYTES + length);
            read_in_time(PATIENCE, read_up_to(&mut body, &mut received, piece_end)).await?;
            if received.len() < piece_end {
                break;
            }
        }
        // A call is not made before its client has ended it. Further messages are passed by.
        while next_data(&mut body).await?.is_some() {}
        Ok(())
    };
    read_in_time(PATIENCE + Duration::from_secs((length / BYTES_A_SECOND) as u64), rest).await?;
    let permit = if waiting.is_some() && permit.is_none() { Some(room().await?) } else { permit };
    received.truncate(PREFIX_BYTES + length);
    Ok((Body::new(http_body_util::Full::new(received)), permit))
}

async fn read_in_time(patience: Duration, read: impl Future<Output = Result<(), Status>>) -> Result<(), Status> {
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

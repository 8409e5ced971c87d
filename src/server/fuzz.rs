//! The fuzz target for what a Connect or gRPC call sends.

use std::convert::Infallible;

use bytes::Bytes;
use http_body::Frame;
use http_body_util::StreamBody;
use prost::Message;
use tokio_util::sync::CancellationToken;
use tonic::body::Body;

use super::request_body::{Allowance, receive};
use super::request_form::{Form, length_in};
use crate::grpc::PREFIX_BYTES;
use crate::host::Class;
use crate::host::fuzz::{FIXTURE, Fixture};
use crate::host::limits::KEY_REQUEST_BYTES;
use crate::proto::{CreateGameRequest, json};

/// A byte for the form, one for the size of the pieces that it comes in, and the body of a CreateGame.
pub fn envelopes(input: &[u8]) -> bool {
    let Some(Fixture { runtime, host, .. }) = &*FIXTURE else { return false };
    let [flags, piece_size, body @ ..] = input else { return false };
    let [is_bare, is_json, names_gzip, is_connect] = [1, 2, 4, 8].map(|bit| flags & bit != 0);
    let form = Form { is_bare, is_json, names_gzip, is_connect };
    let pieces = body.chunks(usize::from(*piece_size) + 1);
    let frames = Vec::from_iter(pieces.map(|piece| Ok::<_, Infallible>(Frame::data(Bytes::copy_from_slice(piece)))));
    let body = Body::new(StreamBody::new(futures_util::stream::iter(frames)));
    let stopping = CancellationToken::new();
    let allowance = Allowance::of(true, Some((host.shares.of(Class::KeyBulk), &stopping)));
    let Ok((received, _permit)) = runtime.block_on(receive(body, form, allowance)) else { return false };
    let Ok(descriptor) = json::descriptor::<CreateGameRequest>() else { return false };
    let size = received.size();
    let Ok(plain) = received.into_plain(descriptor) else { return false };
    let message = &plain[PREFIX_BYTES..];
    assert_eq!(length_in(&plain), Some(message.len()));
    assert!(is_json || message.len() <= size.min(KEY_REQUEST_BYTES), "it is larger than its permit");
    CreateGameRequest::decode(message).is_ok()
}

#[test]
fn every_seed_is_taken_whole_and_no_finding_causes_a_panic() {
    crate::host::fuzz::check_inputs("envelopes", envelopes);
}

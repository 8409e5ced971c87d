//! A gRPC answer in Connect's shape.

use std::convert::Infallible;
use std::pin::pin;

use async_stream::{stream, try_stream};
use bytes::{Buf, Bytes, BytesMut};
use futures_util::{Stream, StreamExt, TryStreamExt};
use http::Response;
use http::header::{CONTENT_TYPE, HeaderValue};
use http_body::Frame;
use http_body_util::{BodyExt, Full, StreamBody};
use prost_reflect::MessageDescriptor;
use serde_json::json;
use tonic::body::Body;
use tonic::{Code, Status};

use super::error;
use crate::grpc::PREFIX_BYTES;
use crate::host::{Error, Share};
use crate::proto::json::{self, Zeros};
use crate::server::request_form::{length_in, prefixed};

/// The flag of a stream's last envelope.
const END: u8 = 2;

pub(super) struct Reply {
    output: MessageDescriptor,
    is_json: bool,
    content_type: &'static str,
    share: Share,
}

impl Reply {
    pub(super) fn new(output: MessageDescriptor, is_json: bool, content_type: &'static str, share: Share) -> Self {
        Self { output, is_json, content_type, share }
    }

    pub(super) async fn unary(self, answer: Response<Body>) -> Response<Body> {
        let message = async {
            let mut pieces: Vec<Bytes> = pieces(answer).try_collect().await?;
            if let Some(first) = pieces.first_mut() {
                first.advance(PREFIX_BYTES.min(first.len()));
            }
            Ok::<_, Status>(if self.is_json {
                (self.render(pieces).await? + "\n").into_bytes()
            } else {
                pieces.concat()
            })
        };
        match message.await {
            Ok(message) => self.respond(Body::new(Full::<Bytes>::from(message))),
            Err(status) => error::response(&status, Some(self.output.parent_pool())),
        }
    }

    /// Its status is 200 whatever happens, and its last envelope tells how it ended.
    pub(super) fn stream(self, answer: Response<Body>) -> Response<Body> {
        let mut response = self.respond(Body::empty());
        let frames = stream! {
            let mut envelopes = pin!(self.envelopes(answer));
            let end = loop {
                match envelopes.next().await {
                    Some(Ok(piece)) => yield piece,
                    Some(Err(status)) => break json!({"error": error::to_json(&status, Some(self.output.parent_pool()))}),
                    None => break json!({}),
                }
            };
            yield prefixed(END, end.to_string().as_bytes());
        };
        *response.body_mut() = Body::new(StreamBody::new(frames.map(|piece| Ok::<_, Infallible>(Frame::data(piece)))));
        response
    }

    /// In binary they are gRPC's own messages, and are passed on as they come.
    fn envelopes(&self, answer: Response<Body>) -> impl Stream<Item = Result<Bytes, Status>> {
        try_stream! {
            let mut unread = BytesMut::new();
            for await piece in pieces(answer) {
                if !self.is_json {
                    yield piece?;
                    continue;
                }
                unread.extend_from_slice(&piece?);
                while let Some(length) = length_in(&unread).filter(|length| unread.len() >= PREFIX_BYTES + length) {
                    let message = unread.split_to(PREFIX_BYTES + length).freeze().slice(PREFIX_BYTES..);
                    yield prefixed(0, self.render(vec![message]).await?.as_bytes());
                }
            }
        }
    }

    /// The pieces may be shared with other readers, so they are joined only when their turn has come.
    async fn render(&self, pieces: Vec<Bytes>) -> Result<String, Error> {
        let bytes: usize = pieces.iter().map(Bytes::len).sum();
        let output = self.output.clone();
        let render = move || json::write_dynamic(output, &pieces.concat(), Zeros::Shown);
        let text = if bytes <= json::SMALL_BYTES { render() } else { self.share.work(render).await? };
        text.map_err(|error| Error::internal("writing JSON", error))
    }

    fn respond(&self, body: Body) -> Response<Body> {
        let mut response = Response::new(body);
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(self.content_type));
        response
    }
}

/// The bytes of a gRPC answer, and then its status unless that is OK.
fn pieces(answer: Response<Body>) -> impl Stream<Item = Result<Bytes, Status>> {
    try_stream! {
        let mut status = Status::from_header_map(answer.headers());
        let mut body = answer.into_body();
        while status.is_none() && let Some(frame) = body.frame().await {
            match frame?.into_data() {
                Ok(piece) => yield piece,
                Err(frame) => status = frame.trailers_ref().and_then(Status::from_header_map),
            }
        }
        let status = status.unwrap_or_else(|| Error::internal("reading an answer", "it has no status").into());
        if status.code() != Code::Ok {
            Err(status)?;
        }
    }
}

//! Makes any call over any protocol, with its request and reply in JSON.

use bytes::Bytes;
use prost::Message;
use prost_reflect::{DynamicMessage, MethodDescriptor, SerializeOptions};
use tonic::Status;
use tonic_types::StatusExt;

use super::{Node, POOL, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Grpc,
    GrpcWeb,
    ConnectJson,
    ConnectBinary,
}

pub const PROTOCOLS: [Protocol; 4] =
    [Protocol::Grpc, Protocol::GrpcWeb, Protocol::ConnectJson, Protocol::ConnectBinary];

pub fn envelope(flags: u8, message: &[u8]) -> Vec<u8> {
    [&[flags][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

pub fn methods() -> impl Iterator<Item = MethodDescriptor> {
    POOL.services().flat_map(|service| Vec::from_iter(service.methods()))
}

/// An HTTP/2 response that is read piece by piece.
pub struct Exchange {
    pub status: u16,
    pub headers: http::HeaderMap,
    body: h2::RecvStream,
    unread: Vec<u8>,
}

impl Exchange {
    /// `path` follows `/snakepit.v1.`.
    pub async fn post(node: &Node, path: &str, headers: &[(&str, &str)], body: Vec<u8>) -> Self {
        let socket = tokio::net::TcpStream::connect(&node.address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let (mut sender, connection) = h2::client::handshake(socket).await.unwrap();
        tokio::spawn(connection);
        let request = http::Request::post(format!("http://{}/snakepit.v1.{path}", node.address));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let (response, mut sending) = sender.send_request(request.body(()).unwrap(), false).unwrap();
        sending.send_data(Bytes::from(body), true).unwrap();
        let (head, body) = response.await.unwrap().into_parts();
        Self { status: head.status.as_u16(), headers: head.headers, body, unread: Vec::new() }
    }

    /// Returns false at the body's end.
    async fn read(&mut self) -> bool {
        let Some(Ok(data)) = self.body.data().await else { return false };
        self.body.flow_control().release_capacity(data.len()).unwrap();
        self.unread.extend(data);
        true
    }

    pub async fn bytes(&mut self) -> Vec<u8> {
        while self.read().await {}
        std::mem::take(&mut self.unread)
    }

    pub async fn json(&mut self) -> Value {
        serde_json::from_slice(&self.bytes().await).unwrap()
    }

    /// The next envelope's flags and message.
    pub async fn envelope(&mut self) -> Option<(u8, Vec<u8>)> {
        loop {
            if let Some(&[flags, a, b, c, d]) = self.unread.first_chunk()
                && let end = 5 + u32::from_be_bytes([a, b, c, d]) as usize
                && self.unread.len() >= end
            {
                return Some((flags, self.unread.drain(..end).skip(5).collect()));
            }
            if !self.read().await {
                return None;
            }
        }
    }
}

/// A call under way.
pub struct Call {
    protocol: Protocol,
    method: MethodDescriptor,
    exchange: Exchange,
}

impl Call {
    pub async fn begin(node: &Node, protocol: Protocol, credential: &str, name: &str, request: Value) -> Self {
        let method = methods().find(|method| method.name() == name).unwrap();
        let streams = method.is_server_streaming() || method.is_client_streaming();
        let binary = DynamicMessage::deserialize(method.input(), &request).unwrap().encode_to_vec();
        let (content_type, body) = match (protocol, streams) {
            (Protocol::Grpc, _) => ("application/grpc", envelope(0, &binary)),
            (Protocol::GrpcWeb, _) => ("application/grpc-web+proto", envelope(0, &binary)),
            (Protocol::ConnectBinary, true) => ("application/connect+proto", envelope(0, &binary)),
            (Protocol::ConnectBinary, false) => ("application/proto", binary),
            (Protocol::ConnectJson, true) => ("application/connect+json", envelope(0, request.to_string().as_bytes())),
            (Protocol::ConnectJson, false) => ("application/json", request.to_string().into()),
        };
        let path = format!("{}/{name}", method.parent_service().name());
        let headers = [("content-type", content_type), ("authorization", &format!("Bearer {credential}"))];
        Self { protocol, exchange: Exchange::post(node, &path, &headers, body).await, method }
    }

    /// The next reply; or the reason why the call has ended, which is "OK" at a stream's proper end.
    pub async fn next(&mut self) -> Result<Value, String> {
        let is_connect = matches!(self.protocol, Protocol::ConnectJson | Protocol::ConnectBinary);
        let message = if is_connect && !self.method.is_server_streaming() && !self.method.is_client_streaming() {
            if self.exchange.status != 200 {
                return Err(connect_reason(&self.exchange.json().await));
            }
            self.exchange.bytes().await
        } else {
            match self.exchange.envelope().await {
                Some((0, message)) => message,
                Some((2, end)) => return Err(connect_reason(&serde_json::from_slice::<Value>(&end).unwrap()["error"])),
                Some((_, trailers)) => {
                    let trailers = String::from_utf8(trailers).unwrap();
                    let trailers = trailers.lines().filter_map(|line| line.split_once(':'));
                    return Err(grpc_reason(
                        &trailers.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect(),
                    ));
                }
                None if self.exchange.headers.contains_key("grpc-status") => {
                    return Err(grpc_reason(&self.exchange.headers));
                }
                None => return Err(grpc_reason(&self.exchange.body.trailers().await.unwrap().unwrap())),
            }
        };
        Ok(if self.protocol == Protocol::ConnectJson {
            serde_json::from_slice(&message).unwrap()
        } else {
            let message = DynamicMessage::decode(self.method.output(), &*message).unwrap();
            message
                .serialize_with_options(
                    serde_json::value::Serializer,
                    &SerializeOptions::new().skip_default_fields(false),
                )
                .unwrap()
        })
    }
}

fn connect_reason(error: &Value) -> String {
    error["details"][0]["debug"]["reason"].as_str().or(error["code"].as_str()).unwrap_or("OK").into()
}

pub fn grpc_reason(headers: &http::HeaderMap) -> String {
    let status = Status::from_header_map(headers).unwrap();
    status.get_details_error_info().map_or(format!("{:?}", status.code()).to_uppercase(), |info| info.reason)
}

impl Node {
    /// The call's first reply, or the reason why there is none.
    pub async fn ask(
        &self,
        protocol: Protocol,
        credential: &str,
        method: &str,
        request: Value,
    ) -> Result<Value, String> {
        Call::begin(self, protocol, credential, method, request).await.next().await
    }
}

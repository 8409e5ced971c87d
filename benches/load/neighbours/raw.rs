//! Calls made on HTTP/2 itself, for what tonic's client would not send, or only at great cost.

use bytes::Bytes;
use h2::client::SendRequest;
use tokio::net::TcpStream;
use tonic::Status;

#[derive(Clone)]
pub struct Raw {
    sender: SendRequest<Bytes>,
    address: String,
}

impl Raw {
    pub async fn connect(address: &str) -> Self {
        let socket = TcpStream::connect(address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let (sender, connection) = h2::client::handshake(socket).await.unwrap();
        tokio::spawn(connection);
        Self { sender, address: address.into() }
    }

    /// Sends the pieces of one message. With none, the request stays open. Returns how the server ends the call.
    pub async fn call(&self, method: &str, grpc_timeout: Option<&str>, pieces: &[Bytes]) -> Result<Status, h2::Error> {
        let mut request = http::Request::post(format!("http://{}/snakepit.v1.GameService/{method}", self.address))
            .header("content-type", "application/grpc")
            .header("te", "trailers");
        if let Some(value) = grpc_timeout {
            request = request.header("grpc-timeout", value);
        }
        let (response, mut body) = self.sender.clone().ready().await?.send_request(request.body(()).unwrap(), false)?;
        if !pieces.is_empty() {
            let length = pieces.iter().map(Bytes::len).sum::<usize>() as u32;
            body.send_data([&[0][..], &length.to_be_bytes()].concat().into(), false)?;
            for (index, piece) in pieces.iter().enumerate() {
                body.send_data(piece.clone(), index + 1 == pieces.len())?;
            }
        }
        let mut response = response.await?;
        if let Some(status) = Status::from_header_map(response.headers()) {
            return Ok(status);
        }
        while let Some(data) = response.body_mut().data().await {
            response.body_mut().flow_control().release_capacity(data?.len())?;
        }
        let trailers = response.body_mut().trailers().await?.unwrap_or_default();
        Ok(Status::from_header_map(&trailers).unwrap_or_else(|| Status::unknown("no status")))
    }
}

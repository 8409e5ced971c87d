//! A client for the server's plain HTTP routes.

use std::io::{Error, Result};

use tokio::io::{AsyncBufReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

/// Copies the reply, from its headers on, to `page`. Any status but 200 is an error that names it.
pub async fn get(address: &str, path: &str, page: &mut (impl AsyncWrite + Unpin)) -> Result<()> {
    let mut socket = BufReader::with_capacity(64 << 10, TcpStream::connect(address).await?);
    socket.write_all(format!("GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes()).await?;
    let mut status = String::new();
    socket.read_line(&mut status).await?;
    match status.split(' ').nth(1) {
        Some("200") => tokio::io::copy_buf(&mut socket, page).await.map(drop),
        code => Err(Error::other(format!("HTTP {}", code.unwrap_or("closed")))),
    }
}

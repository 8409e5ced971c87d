//! 4,000 TLS handshakes at once, beside a caller who is connected. It has a server of its own, on SQLite.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_rustls::rustls::{ClientConfig, ClientConnection, RootCertStore};
use tonic::transport::{Certificate, Channel, ClientTlsConfig};

use super::games;
use super::waits::Waits;
use crate::process::{Games, Server, Store, binary};

const HANDSHAKES: usize = 4000;

pub async fn crowd() -> String {
    let files = Store::new();
    let own = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    let [certificate, key] = [("cert", own.cert.pem()), ("key", own.signing_key.serialize_pem())].map(|(name, pem)| {
        let path = files.0.path().join(name);
        std::fs::write(&path, pem).unwrap();
        path.to_str().unwrap().to_owned()
    });
    let flags = ["--tls-cert", &certificate, "--tls-key", &key];
    let server = Server::snakepit(&binary(), files.path().to_str().unwrap(), &flags);
    let tls = ClientTlsConfig::new().ca_certificate(Certificate::from_pem(own.cert.pem())).domain_name("localhost");
    let endpoint = Channel::from_shared(format!("https://{}", server.address)).unwrap().tls_config(tls).unwrap();
    let mut client = Games::new(endpoint.connect().await.unwrap());
    let game_id = games::create(&client, games::endless(2)).await;

    // Every socket sends the same greeting, so the crowd costs this side next to nothing.
    let hello = client_hello();
    let mut sockets = Vec::new();
    for _ in 0..HANDSHAKES {
        sockets.push(TcpStream::connect(&server.address).await.unwrap());
    }
    let began = Instant::now();
    let crowd = tokio::task::spawn_blocking(move || greet(sockets, &hello));
    let mut waits = Waits::default();
    while !crowd.is_finished() {
        let asked = Instant::now();
        client.roll(games::roll(&game_id)).await.unwrap();
        waits.push(asked.elapsed());
        sleep(Duration::from_millis(5)).await;
    }
    format!("a Roll takes {waits}, and all are answered in {:.1?}", began.elapsed())
}

#[allow(deprecated, reason = "the server has the same provider")]
fn client_hello() -> Vec<u8> {
    let config = ClientConfig::builder().with_root_certificates(RootCertStore::empty()).with_no_client_auth();
    let mut hello = Vec::new();
    ClientConnection::new(Arc::new(config), "localhost".try_into().unwrap()).unwrap().write_tls(&mut hello).unwrap();
    hello
}

#[tokio::main(flavor = "current_thread")]
async fn greet(mut sockets: Vec<TcpStream>, hello: &[u8]) {
    let greet = async |socket: &mut TcpStream| {
        socket.write_all(hello).await.unwrap();
        socket.read_u8().await.unwrap();
    };
    join_all(sockets.iter_mut().map(greet)).await;
}

//! A single etcd with its default settings, under a load of Put calls.

use futures_util::future::join_all;
use http::uri::PathAndQuery;
use tempfile::TempDir;
use tonic::client::Grpc;
use tonic::transport::Channel;
use tonic_prost::ProstCodec;

use crate::games::uuid;
use crate::process::{Server, free_address};
use crate::side::Loaded;

/// The fields that are needed of `etcdserverpb.PutRequest`.
#[derive(prost::Message)]
struct PutRequest {
    #[prost(string, tag = "1")]
    key: String,
    #[prost(string, tag = "2")]
    value: String,
}

/// Each of `games` keys has one Put in flight, all on one connection. etcd keeps a key's earlier values, as a log does.
pub async fn start(games: usize, payload: fn() -> String) -> Loaded {
    let files = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let address = free_address();
    let url = format!("http://{address}");
    let peer_url = format!("http://{}", free_address());
    let command = [
        "etcd",
        &format!("--data-dir={}", files.path().join("etcd").display()),
        &format!("--listen-client-urls={url}"),
        &format!("--advertise-client-urls={url}"),
        &format!("--listen-peer-urls={peer_url}"),
        &format!("--initial-advertise-peer-urls={peer_url}"),
        &format!("--initial-cluster=default={peer_url}"),
    ];
    let server = Server::foreign(&command, &address).await;
    let channel = Channel::from_shared(url).unwrap().connect().await.unwrap();
    Loaded::start(server, Some(files), games, async move |writes| {
        let writer = async |_| {
            let mut client = Grpc::new(channel.clone());
            let key = uuid();
            loop {
                put(&mut client, PutRequest { key: key.clone(), value: payload() }).await;
                writes.set(writes.get() + 1);
            }
        };
        join_all((0..games).map(writer)).await;
    })
    .await
}

async fn put(client: &mut Grpc<Channel>, request: PutRequest) {
    let path = PathAndQuery::from_static("/etcdserverpb.KV/Put");
    client.ready().await.unwrap();
    client.unary(tonic::Request::new(request), path, ProstCodec::<PutRequest, ()>::default()).await.unwrap();
}

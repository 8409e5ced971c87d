//! A database of the benchmark's own, in the PostgreSQL at `SNAKEPIT_TEST_POSTGRES`, which must run on this machine.

use tokio_postgres::{Client, NoTls};

use crate::process::{Server, binary};

pub fn cluster() -> Option<String> {
    std::env::var("SNAKEPIT_TEST_POSTGRES").ok()
}

pub struct Database {
    pub name: String,
    /// Connected to another database of the cluster, so that it can remove this one.
    pub admin: Client,
    url: String,
}

impl Database {
    pub async fn create() -> Self {
        let cluster = cluster().expect("SNAKEPIT_TEST_POSTGRES must be a URL such as postgres://user@host:port");
        let admin = connect(&format!("{cluster}/postgres")).await;
        let name = format!("snakepit_bench_{:x}", rand::random::<u64>());
        admin.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        Self { url: format!("{cluster}/{name}"), name, admin }
    }

    /// Starts a node.
    pub fn serve(&self) -> Server {
        self.serve_with(&binary())
    }

    pub fn serve_with(&self, binary: &str) -> Server {
        Server::snakepit(binary, &self.url, &[])
    }

    pub async fn bytes(&self) -> f64 {
        self.admin.query_one("SELECT pg_database_size($1::name)::float8", &[&self.name]).await.unwrap().get(0)
    }

    pub async fn connect(&self) -> Client {
        connect(&self.url).await
    }

    /// The process ids of this database's connections that meet a condition on `pg_stat_activity`.
    pub async fn backends(&self, condition: &str) -> Vec<u32> {
        let query = format!("SELECT pid FROM pg_stat_activity WHERE datname = $1 AND {condition}");
        let rows = self.admin.query(&query, &[&self.name]).await.unwrap();
        rows.iter().map(|row| row.get::<_, i32>(0).unsigned_abs()).collect()
    }

    pub async fn remove(&self) {
        self.admin.batch_execute(&format!("DROP DATABASE {} WITH (FORCE)", self.name)).await.unwrap();
    }
}

async fn connect(url: &str) -> Client {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}

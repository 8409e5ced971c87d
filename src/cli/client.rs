//! The flags with which the client commands reach a server.

use std::path::PathBuf;

use clap::Args;

use crate::client::{Client, Error, Options};

#[derive(Args)]
#[command(next_help_heading = "Server")]
pub(super) struct Connection {
    /// The server's address; with https:// in front for TLS [default: 127.0.0.1:50051; `play` starts its own]
    #[arg(long, env = "SNAKEPIT_SERVER", value_name = "ADDR")]
    pub(super) server: Option<String>,
    /// Send the first key in this file
    #[arg(long, env = "SNAKEPIT_KEY_FILE", value_name = "FILE")]
    key_file: Option<PathBuf>,
    /// Send this token, instead of a key
    #[arg(long, env = "SNAKEPIT_TOKEN", hide_env_values = true, value_name = "TOKEN")]
    token: Option<String>,
    /// Use TLS, and trust this PEM certificate instead of the system's
    #[arg(long, env = "SNAKEPIT_TLS_CA", value_name = "FILE")]
    tls_ca: Option<PathBuf>,
}

impl Connection {
    pub(super) async fn open(&self) -> Result<Client, Error> {
        let options = Options {
            server: self.server.clone(),
            key_file: self.key_file.clone(),
            token: self.token.clone(),
            tls_ca: self.tls_ca.clone(),
            ..Options::default()
        };
        Client::connect(&options).await
    }
}

//! libpq's file of passwords, whose lines are `host:port:database:user:password`.

use std::path::Path;

use tokio_postgres::Config;

use super::files;
use super::url::Host;
use crate::store::{Result, StoreError};

pub(super) struct Passfile(Vec<u8>);

impl Passfile {
    /// Without a path, `~/.pgpass`.
    pub(super) fn read(path: Option<&Path>) -> Result<Self> {
        match (path, std::env::home_dir()) {
            (Some(path), _) => files::read("passfile", path).map(Self),
            (None, Some(home)) => files::read("~/.pgpass", &home.join(".pgpass")).map(Self),
            (None, None) => Err(StoreError("there is no home directory for ~/.pgpass".into())),
        }
    }

    /// From the first line that matches.
    pub(super) fn password(&self, host: &Host, config: &Config) -> Option<Vec<u8>> {
        let user = config.get_user().map(String::from).or_else(|| std::env::var("USER").ok()).unwrap_or_default();
        let is = |field: &[u8], wanted: &str| field == b"*" || field == wanted.as_bytes();
        self.0.split(|byte| b"\r\n".contains(byte)).find_map(|line| match &fields(line.trim_ascii_start())[..] {
            [name, port, database, role, password, ..]
                if (is(name, &host.name) || (host.is_socket() && is(name, "localhost")))
                    && is(port, &host.port.to_string())
                    && is(database, config.get_dbname().unwrap_or(&user))
                    && is(role, &user) =>
            {
                Some(password.clone())
            }
            _ => None,
        })
    }
}

/// A backslash makes the next byte plain. A comment needs no care, since no host begins with `#`.
fn fields(line: &[u8]) -> Vec<Vec<u8>> {
    let mut fields = Vec::new();
    let mut field = Vec::new();
    let mut bytes = line.iter().copied();
    while let Some(byte) = bytes.next() {
        match byte {
            b':' => fields.push(std::mem::take(&mut field)),
            b'\\' => field.push(bytes.next().unwrap_or(byte)),
            _ => field.push(byte),
        }
    }
    fields.push(field);
    fields
}

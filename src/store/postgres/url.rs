//! What a `postgres://` URL and libpq's variables ask for. It holds a password, which nothing here shows.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;

use tokio_postgres::Config;

use super::parameters::{Parameter, Parameters};
use super::tls::Tls;
use crate::store::{Result, StoreError};

/// The parameters that the driver reads for itself.
const FOR_THE_DRIVER: [&str; 12] = [
    "user",
    "dbname",
    "options",
    "application_name",
    "connect_timeout",
    "tcp_user_timeout",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_retries",
    "channel_binding",
    "sslnegotiation",
];

#[derive(Clone)]
pub(crate) struct Url {
    /// What all the hosts share. It names no host.
    pub(super) config: Config,
    /// Never empty.
    pub(super) hosts: Vec<Host>,
    /// The index of the host that took the latest connection. All clones share it.
    pub(super) latest_host: Arc<AtomicUsize>,
    pub(super) shuffles_hosts: bool,
    pub(super) needs_primary: bool,
    pub(super) passfile: Option<PathBuf>,
    pub(super) tls: Tls,
}

#[derive(Clone)]
pub(super) struct Host {
    /// A DNS name, an IP address, or the directory of a unix socket.
    pub(super) name: String,
    /// Where to connect, instead of looking the name up.
    pub(super) address: Option<IpAddr>,
    pub(super) port: u16,
}

impl Url {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mut parameters = Parameters::read(text)?;
        let hosts = hosts(&mut parameters)?;
        let session_kinds = [("any", false), ("read-write", true), ("primary", true)];
        let url = Self {
            config: driver_config(&mut parameters)?,
            shuffles_hosts: parameters.choose("load_balance_hosts", &[("disable", false), ("random", true)])?
                == Some(true),
            needs_primary: parameters.choose("target_session_attrs", &session_kinds)? == Some(true),
            passfile: parameters.take("passfile").map(|path| path.value.into()),
            tls: Tls::new(&mut parameters, hosts.iter().all(Host::is_socket))?,
            hosts,
            latest_host: Arc::default(),
        };
        // These values ask only for what happens anyway.
        parameters.choose("client_encoding", &["UTF8", "UTF-8", "unicode", "auto"].map(|word| (word, ())))?;
        parameters.choose("gssencmode", &[("disable", ()), ("prefer", ())])?;
        parameters.choose("min_protocol_version", &[("3.0", ())])?;
        parameters.finish()?;
        Ok(url)
    }
}

fn hosts(parameters: &mut Parameters) -> Result<Vec<Host>> {
    let names: Vec<Option<String>> = list(parameters.take("host"))?;
    let addresses: Vec<Option<IpAddr>> = list(parameters.take("hostaddr"))?;
    let ports: Vec<Option<u16>> = list(parameters.take("port"))?;
    let count = names.len().max(addresses.len());
    if ![names.len(), addresses.len()].iter().all(|length| [0, count].contains(length)) {
        return Err(StoreError("host and hostaddr must be lists of the same length".into()));
    }
    if ports.len() > 1 && ports.len() != count {
        return Err(StoreError("give one port, or one for each host".into()));
    }
    let host = |index: usize| {
        let address = addresses.get(index).copied().flatten();
        let name = names.get(index).cloned().flatten().or(address.map(|address| address.to_string()))?;
        Some(Host { name, address, port: ports.get(index).or(ports.first()).copied().flatten().unwrap_or(5432) })
    };
    let hosts = Vec::from_iter((0..count).filter_map(host));
    if hosts.is_empty() {
        let socket = "?host=/var/run/postgresql";
        return Err(StoreError(format!("the store's URL names no host; for a unix socket, add one such as {socket}")));
    }
    Ok(hosts)
}

/// Values between commas, any of which may be empty.
fn list<T: FromStr>(parameter: Option<Parameter>) -> Result<Vec<Option<T>>> {
    let Some(parameter) = parameter.filter(|parameter| !parameter.value.is_empty()) else { return Ok(Vec::new()) };
    let parse = |item: &str| (!item.is_empty()).then(|| item.parse().map_err(|_| parameter.invalid())).transpose();
    parameter.value.split(',').map(str::trim).map(parse).collect()
}

fn driver_config(parameters: &mut Parameters) -> Result<Config> {
    let renamed = [("fallback_application_name", "application_name"), ("keepalives_count", "keepalives_retries")];
    // Of two settings of one name, the driver keeps the later.
    let mut settings = String::from("application_name=snakepit keepalives_idle=30");
    for (name, drivers_name) in renamed.into_iter().chain(FOR_THE_DRIVER.map(|name| (name, name))) {
        let Some(parameter) = parameters.take(name) else { continue };
        let setting = format!(" {drivers_name}='{}'", parameter.value.replace('\\', r"\\").replace('\'', r"\'"));
        setting.parse::<Config>().map_err(|_| parameter.invalid())?;
        settings += &setting;
    }
    let mut config: Config = settings.parse().map_err(|error| StoreError(format!("{error}")))?;
    if let Some(password) = parameters.password.take() {
        config.password(password);
    }
    Ok(config)
}

impl Host {
    pub(super) fn is_socket(&self) -> bool {
        self.address.is_none() && self.name.starts_with('/')
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.contains(':') {
            write!(f, "[{}]:{}", self.name, self.port)
        } else {
            write!(f, "{}:{}", self.name, self.port)
        }
    }
}

impl fmt::Display for Url {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hosts = Vec::from_iter(self.hosts.iter().map(Host::to_string)).join(",").replace('/', "%2F");
        write!(f, "postgres://{hosts}/{}", self.config.get_dbname().unwrap_or_default())
    }
}

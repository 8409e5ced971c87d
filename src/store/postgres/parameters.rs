//! libpq's connection parameters, from a URL and from the `PG*` variables. Any value may hold a password, or part
//! of one, so no error quotes a value.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use crate::store::{Result, StoreError};

/// The parameters that a variable can set, where the URL does not.
const VARIABLES: [(&str, &str); 29] = [
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("port", "PGPORT"),
    ("dbname", "PGDATABASE"),
    ("user", "PGUSER"),
    ("passfile", "PGPASSFILE"),
    ("options", "PGOPTIONS"),
    ("application_name", "PGAPPNAME"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("sslmode", "PGSSLMODE"),
    ("requiressl", "PGREQUIRESSL"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslsni", "PGSSLSNI"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION"),
    ("min_protocol_version", "PGMINPROTOCOLVERSION"),
    ("gssencmode", "PGGSSENCMODE"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("requirepeer", "PGREQUIREPEER"),
    ("require_auth", "PGREQUIREAUTH"),
    ("service", "PGSERVICE"),
];

/// These change nothing for a client that has no GSSAPI, compression or later protocol.
const HARMLESS: [&str; 5] = ["krbsrvname", "gsslib", "gssdelegation", "sslcompression", "max_protocol_version"];

const UNSUPPORTED: [&str; 12] = [
    "service",
    "sslcrl",
    "sslcrldir",
    "sslpassword",
    "sslkeylogfile",
    "requirepeer",
    "require_auth",
    "replication",
    "oauth_issuer",
    "oauth_client_id",
    "oauth_client_secret",
    "oauth_scope",
];

pub(super) struct Parameter {
    /// What the user wrote: the parameter's name, or its variable's.
    pub(super) name: String,
    pub(super) value: String,
    pub(super) is_in_url: bool,
}

/// Each is taken out as it is understood, so that none can be ignored by mistake.
#[derive(Default)]
pub(super) struct Parameters {
    by_name: BTreeMap<String, Parameter>,
    pub(super) password: Option<Vec<u8>>,
    /// A stray `&` or `?` in a password would make the rest of it look like a parameter.
    names_may_be_secret: bool,
}

impl Parameters {
    pub(super) fn read(url: &str) -> Result<Self> {
        let mut parameters = Self::default();
        parameters.read_url(url)?;
        for (name, variable) in VARIABLES {
            let value = std::env::var_os(variable).filter(|value| !value.is_empty());
            if let Some(value) = value.filter(|_| !parameters.by_name.contains_key(name)) {
                let value = value.into_string().map_err(|_| StoreError(format!("{variable} is not UTF-8")))?;
                parameters.by_name.insert(name.into(), Parameter { name: variable.into(), value, is_in_url: false });
            }
        }
        let password =
            parameters.password.take().or_else(|| Some(std::env::var_os("PGPASSWORD")?.into_encoded_bytes()));
        parameters.password = password.filter(|password| !password.is_empty());
        Ok(parameters)
    }

    fn read_url(&mut self, url: &str) -> Result<()> {
        let (_scheme, rest) = url.split_once("://").ok_or_else(malformed)?;
        let (base, query) = rest.split_once('?').unwrap_or((rest, ""));
        if base.matches('@').count() > 1 || (query.contains('@') && !base.contains('@')) {
            return Err(malformed());
        }
        self.names_may_be_secret = query.contains('@') || query.contains("password=");
        let (credentials, place) = base.split_once('@').unwrap_or(("", base));
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        let (hosts, database) = place.split_once('/').unwrap_or((place, ""));
        let (hosts, ports): (Vec<&str>, Vec<&str>) = hosts.split(',').map(host_and_port).collect::<Result<_>>()?;
        let hosts = hosts.join(",");
        let ports = ports.join(",");
        let query = query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('='));
        let query: Vec<(&str, &str)> = query.collect::<Option<_>>().ok_or_else(malformed)?;

        // Hosts in the query add to the list, and their ports with them. A port alone replaces the others.
        let in_query = |name| query.iter().any(|(key, _)| *key == name);
        let adds_hosts = !hosts.is_empty() && in_query("host");
        let keeps_ports = if in_query("port") { adds_hosts } else { !ports.is_empty() };
        if keeps_ports {
            self.set("port", &ports)?;
        }
        for (name, value) in [("user", user), ("password", password), ("host", &hosts), ("dbname", database)] {
            if !value.is_empty() {
                self.set(name, value)?;
            }
        }
        query.into_iter().try_for_each(|(name, value)| self.set(&decode(name)?, value))
    }

    fn set(&mut self, name: &str, encoded: &str) -> Result<()> {
        if name == "password" {
            self.password = Some(percent_decode_str(encoded).collect());
            return Ok(());
        }
        let mut value = decode(encoded)?;
        // After a mistyped separator, the password would be shown as part of the database's or the user's name.
        if name != "options" && value.contains("password=") {
            return Err(malformed());
        }
        if let ("host" | "hostaddr" | "port", Some(earlier)) = (name, self.by_name.get(name)) {
            value = format!("{},{value}", earlier.value);
        }
        self.by_name.insert(name.into(), Parameter { name: name.into(), value, is_in_url: true });
        Ok(())
    }

    pub(super) fn take(&mut self, name: &str) -> Option<Parameter> {
        self.by_name.remove(name)
    }

    /// What the parameter's value stands for among `choices`.
    pub(super) fn choose<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.take(name).map(|parameter| parameter.choose(choices)).transpose()
    }

    /// Refuses any that has not been taken, unless it is harmless.
    pub(super) fn finish(self) -> Result<()> {
        for (key, Parameter { name, value, is_in_url }) in &self.by_name {
            let is_unsupported = UNSUPPORTED.contains(&key.as_str());
            if HARMLESS.contains(&key.as_str()) || (is_unsupported && value.is_empty()) {
                continue;
            }
            let is_word = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
            return Err(StoreError(match (is_unsupported, is_in_url) {
                (true, true) => format!("{name} is not supported; leave it out of the store's URL"),
                (true, false) => format!("{name} is not supported; unset it"),
                _ if is_word && !self.names_may_be_secret => {
                    format!("the store's URL has the unknown parameter {name}")
                }
                _ => "the store's URL has an unknown parameter; percent-encode any &, ? or @ in a password".into(),
            }));
        }
        Ok(())
    }
}

impl Parameter {
    pub(super) fn choose<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&self.value));
        chosen.map(|(_, meaning)| *meaning).ok_or_else(|| {
            let words = Vec::from_iter(choices.iter().map(|(word, _)| *word));
            StoreError(format!("this value of {} is not supported; use one of: {}", self.name, words.join(", ")))
        })
    }

    pub(super) fn invalid(&self) -> StoreError {
        let place = if self.is_in_url { " in the store's URL" } else { "" };
        StoreError(format!("{}{place} has an invalid value", self.name))
    }
}

fn host_and_port(text: &str) -> Result<(&str, &str)> {
    let Some(bracketed) = text.strip_prefix('[') else { return Ok(text.split_once(':').unwrap_or((text, ""))) };
    bracketed.split_once("]:").or_else(|| Some((bracketed.strip_suffix(']')?, ""))).ok_or_else(malformed)
}

fn decode(text: &str) -> Result<String> {
    Ok(percent_decode_str(text).decode_utf8().map_err(|_| malformed())?.into())
}

fn malformed() -> StoreError {
    let form = "postgres://user:password@host:5432/database?sslmode=verify-full";
    StoreError(format!("the store's URL is not of the form {form}; percent-encode any @, / or ? in a value"))
}

//! TLS to the database, with libpq's meanings of `sslmode` and the other `ssl` parameters.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio_postgres::config::SslMode;
use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::version::{TLS12, TLS13};
use tokio_rustls::rustls::{ClientConfig, Error, SupportedProtocolVersion};

use super::files;
use super::parameters::{Parameter, Parameters};
use crate::store::{Result, StoreError};
use crate::tls::{self, Roots, Verifier, Verify, pem};

type Mode = (SslMode, Verify);

const PREFER: Mode = (SslMode::Prefer, Verify::Nothing);
const REQUIRE: Mode = (SslMode::Require, Verify::Nothing);
const VERIFY_CA: Mode = (SslMode::Require, Verify::Chain);
const VERIFY_FULL: Mode = (SslMode::Require, Verify::ChainAndName);
const DISABLE: Mode = (SslMode::Disable, Verify::Nothing);

const MODES: [(&str, Mode); 6] = [
    ("disable", DISABLE),
    ("allow", PREFER),
    ("prefer", PREFER),
    ("require", REQUIRE),
    ("verify-ca", VERIFY_CA),
    ("verify-full", VERIFY_FULL),
];

#[derive(Clone)]
pub(super) struct Tls {
    pub(super) mode: SslMode,
    verify: Verify,
    /// `None` for the system's certificates.
    roots: Option<PathBuf>,
    identity: Option<ClientCertificate>,
    versions: Vec<&'static SupportedProtocolVersion>,
    sends_name: bool,
}

/// The client's own certificate.
#[derive(Clone)]
struct ClientCertificate {
    certificate: PathBuf,
    key: Option<PathBuf>,
}

impl Tls {
    pub(super) fn new(parameters: &mut Parameters, only_sockets: bool) -> Result<Self> {
        let mut roots = parameters.take("sslrootcert");
        let given = mode(parameters)?;
        let mode_is_in_url = given.is_some_and(|(_, is_in_url)| is_in_url);
        let system = roots.take_if(|roots| roots.value == "system");
        let asks_for_system = system.is_some_and(|system| system.is_in_url || !mode_is_in_url);
        let default = if asks_for_system { VERIFY_FULL } else { PREFER };
        let (mode, verify) = match given.map_or(default, |(mode, _)| mode) {
            _ if only_sockets => DISABLE,
            VERIFY_FULL => VERIFY_FULL,
            // Anyone can get a certificate from a public authority, so without the name it proves nothing.
            mode if asks_for_system || (mode == VERIFY_CA && roots.is_none()) => {
                return Err(StoreError(
                    "the system's certificates need sslmode=verify-full; or name a file in sslrootcert".into(),
                ));
            }
            REQUIRE if roots.as_ref().is_some_and(names_a_file) => VERIFY_CA,
            mode => mode,
        };
        Ok(Self {
            mode,
            verify,
            roots: roots.map(|path| path.value.into()),
            identity: ClientCertificate::new(parameters)?,
            versions: versions(parameters)?,
            sends_name: parameters.choose("sslsni", &[("0", false), ("1", true)])?.unwrap_or(true),
        })
    }

    /// Reads the files anew each time, so that a renewed certificate needs no restart.
    pub(super) fn load(&self) -> Result<ClientConfig> {
        let roots = match &self.roots {
            _ if self.verify == Verify::Nothing => Roots::named(Vec::new()),
            Some(path) => Roots::named(read_pem("sslrootcert", path, pem::certificates)?),
            None => Roots::system(),
        };
        let provider = tls::provider();
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_protocol_versions(&self.versions)
            .map_err(|error| StoreError(error.to_string()))?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier::new(self.verify, roots, &provider)));
        let mut config = match &self.identity {
            Some(identity) if self.mode != SslMode::Disable => {
                builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity.load(&provider)?)))
            }
            _ => builder.with_no_client_auth(),
        };
        config.enable_sni = self.sends_name;
        Ok(config)
    }
}

/// People point a variable at a file that does not exist, to keep libpq from looking in the home directory.
fn names_a_file(path: &Parameter) -> bool {
    path.is_in_url || !matches!(Path::new(&path.value).try_exists(), Ok(false))
}

/// Also returns whether the URL set it. `ssl=true` and `requiressl=1` are older ways to write `sslmode=require`.
fn mode(parameters: &mut Parameters) -> Result<Option<(Mode, bool)>> {
    let spellings: [(&str, &[(&str, Mode)]); 3] =
        [("sslmode", &MODES), ("ssl", &[("true", REQUIRE)]), ("requiressl", &[("0", PREFER), ("1", REQUIRE)])];
    let given = Vec::from_iter(spellings.into_iter().filter_map(|(name, modes)| Some((parameters.take(name)?, modes))));
    let winner = given.iter().find(|(parameter, _)| parameter.is_in_url).or(given.first());
    winner.map(|(parameter, modes)| Ok((parameter.choose(modes)?, parameter.is_in_url))).transpose()
}

fn versions(parameters: &mut Parameters) -> Result<Vec<&'static SupportedProtocolVersion>> {
    let minors = [("TLSv1", 0), ("TLSv1.1", 1), ("TLSv1.2", 2), ("TLSv1.3", 3)];
    let least = parameters.choose("ssl_min_protocol_version", &minors)?.unwrap_or(2);
    let most = parameters.choose("ssl_max_protocol_version", &minors[2..])?.unwrap_or(3);
    if least > most {
        return Err(StoreError("ssl_min_protocol_version is above ssl_max_protocol_version".into()));
    }
    let allowed = [(3, &TLS13), (2, &TLS12)].into_iter().filter(|(minor, _)| (least..=most).contains(minor));
    Ok(allowed.map(|(_, version)| version).collect())
}

impl ClientCertificate {
    fn new(parameters: &mut Parameters) -> Result<Option<Self>> {
        let [certificate, key] =
            ["sslcert", "sslkey"].map(|name| parameters.take(name).filter(|path| !path.value.is_empty()));
        let is_disabled = parameters.choose("sslcertmode", &[("disable", true), ("allow", false)])? == Some(true);
        match (certificate.filter(names_a_file), key) {
            _ if is_disabled => Ok(None),
            (Some(certificate), key) => {
                Ok(Some(Self { certificate: certificate.value.into(), key: key.map(|key| key.value.into()) }))
            }
            (None, Some(key)) if key.is_in_url => Err(StoreError("sslkey needs a certificate in sslcert".into())),
            (None, _) => Ok(None),
        }
    }

    fn load(&self, provider: &CryptoProvider) -> Result<CertifiedKey> {
        let chain = read_pem("sslcert", &self.certificate, pem::certificates)?;
        let key = match &self.key {
            Some(path) => read_pem("sslkey", path, pem::private_key)?,
            None => read_pem("sslcert", &self.certificate, pem::private_key)
                .map_err(|error| StoreError(format!("{error}; name the key's file in sslkey")))?,
        };
        tls::certified_key(chain, key, provider).map_err(|error| match error {
            Error::InconsistentKeys(_) => StoreError("sslcert and sslkey do not fit each other".into()),
            error => StoreError(format!("cannot use sslcert and sslkey: {error}")),
        })
    }
}

fn read_pem<T>(parameter: &str, path: &Path, parse: fn(&str) -> Result<T, &'static str>) -> Result<T> {
    let bytes = files::read(parameter, path)?;
    parse(&String::from_utf8_lossy(&bytes)).map_err(|fault| StoreError(format!("{parameter} {fault}")))
}

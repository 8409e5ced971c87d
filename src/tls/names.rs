//! Whether a certificate is for a host. rustls looks only at the subjectAltName, and libpq also takes a common name.

use tokio_rustls::rustls::client::verify_server_name;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{CertificateError, Error};

use super::certificate::Certificate;

/// The common name counts only where there is no subjectAltName.
pub(super) fn verify_name(server: &Certificate<'_>, name: &ServerName<'_>) -> Result<(), Error> {
    if server.has_alt_name()? {
        return verify_server_name(&ParsedCertificate::try_from(server.der)?, name);
    }
    let common_name = server.common_name();
    if common_name.is_some_and(|common_name| matches(common_name, name)) {
        return Ok(());
    }
    let presented = Vec::from_iter(common_name.map(|common_name| format!("{common_name:?}")));
    Err(CertificateError::NotValidForNameContext { expected: name.to_owned(), presented }.into())
}

/// A leading `*` stands for one label of a DNS name.
fn matches(common_name: &str, name: &ServerName<'_>) -> bool {
    match (common_name.strip_prefix("*."), name) {
        (Some(domain), ServerName::DnsName(name)) => {
            name.as_ref().split_once('.').is_some_and(|(_, parent)| parent.eq_ignore_ascii_case(domain))
        }
        _ => common_name.eq_ignore_ascii_case(&name.to_str()),
    }
}

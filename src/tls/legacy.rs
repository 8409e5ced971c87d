//! Checks the certificates that OpenSSL makes by default, and that rustls refuses for their form alone: those of
//! version 1, those marked as an authority, and those named only by a common name.
//!
//! PostgreSQL's manual makes all three. Whatever this cannot check, it refuses.

use tokio_rustls::rustls::client::verify_server_name;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{CertificateError, Error};
use x509_cert::Version;
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::oid::db::rfc5280::ID_KP_SERVER_AUTH;
use x509_cert::ext::pkix::{BasicConstraints, ExtendedKeyUsage, KeyUsage, NameConstraints, SubjectAltName};

use super::certificate::{Algorithms, Certificate};
use super::refusal::Unsupported;

/// Bounds the work that a server can cause. rustls follows no longer a chain.
const MAX_INTERMEDIATES: usize = 6;

pub(super) fn applies_to(certificate: &Certificate<'_>) -> Result<bool, Error> {
    let is_authority = certificate.extension::<BasicConstraints>()?.is_some_and(|constraints| constraints.ca);
    Ok(is_authority || certificate.extension::<SubjectAltName>()?.is_none())
}

/// Checks that `server` is one of `roots`, or that signatures lead from it to one.
pub(super) fn verify_chain(
    server: &Certificate<'_>,
    intermediates: &[CertificateDer<'_>],
    roots: &[CertificateDer<'_>],
    now: UnixTime,
    algorithms: Algorithms<'_>,
) -> Result<(), Error> {
    let is_root = |certificate: &Certificate<'_>| roots.contains(certificate.der);
    // One that cannot be read vouches for nothing, and the chain may not need it.
    let candidates = roots.iter().chain(intermediates.iter().take(MAX_INTERMEDIATES));
    let candidates = Vec::from_iter(candidates.filter_map(|der| Certificate::parse(der).ok()));
    verify_usable(server, now)?;
    if is_root(server) {
        return Ok(());
    }
    let mut subject = server;
    for intermediates_below in 0..=MAX_INTERMEDIATES {
        let mut found = Err(CertificateError::UnknownIssuer.into());
        for issuer in candidates.iter().filter(|issuer| issuer.fields.subject == subject.fields.issuer) {
            found = subject
                .verify_signed_by(issuer, algorithms)
                .and_then(|()| verify_usable(issuer, now))
                .and_then(|()| verify_may_sign(issuer, is_root(issuer), intermediates_below))
                .map(|()| issuer);
            if found.is_ok() {
                break;
            }
        }
        subject = found?;
        if is_root(subject) {
            return Ok(());
        }
    }
    Err(CertificateError::UnknownIssuer.into())
}

/// What every certificate of a chain must meet.
fn verify_usable(certificate: &Certificate<'_>, time: UnixTime) -> Result<(), Error> {
    let validity = certificate.fields.validity;
    let not_before = UnixTime::since_unix_epoch(validity.not_before.to_unix_duration());
    let not_after = UnixTime::since_unix_epoch(validity.not_after.to_unix_duration());
    if time < not_before {
        return Err(CertificateError::NotValidYetContext { time, not_before }.into());
    }
    if time > not_after {
        return Err(CertificateError::ExpiredContext { time, not_after }.into());
    }
    if certificate.extension::<ExtendedKeyUsage>()?.is_some_and(|usage| !usage.0.contains(&ID_KP_SERVER_AUTH)) {
        return Err(CertificateError::InvalidPurpose.into());
    }
    let understood = [BasicConstraints::OID, KeyUsage::OID, ExtendedKeyUsage::OID, SubjectAltName::OID];
    for extension in certificate.fields.extensions.iter().flatten() {
        if extension.extn_id == NameConstraints::OID {
            return Err(Unsupported::NameConstraints.into());
        }
        if extension.critical && !understood.contains(&extension.extn_id) {
            return Err(CertificateError::UnhandledCriticalExtension.into());
        }
    }
    Ok(())
}

fn verify_may_sign(issuer: &Certificate<'_>, is_root: bool, intermediates_below: usize) -> Result<(), Error> {
    let is_authority = match issuer.extension::<BasicConstraints>()? {
        Some(BasicConstraints { ca, path_len_constraint }) => {
            ca && path_len_constraint.is_none_or(|most| intermediates_below <= most.into())
        }
        // Version 1 has no way to say so.
        None => is_root && issuer.fields.version == Version::V1,
    };
    let signs_certificates = issuer.extension::<KeyUsage>()?.is_none_or(|usage| usage.key_cert_sign());
    if is_authority && signs_certificates { Ok(()) } else { Err(Unsupported::Issuer.into()) }
}

/// The common name counts only where there is no subjectAltName.
pub(super) fn verify_name(server: &Certificate<'_>, name: &ServerName<'_>) -> Result<(), Error> {
    if server.extension::<SubjectAltName>()?.is_some() {
        return verify_server_name(&ParsedCertificate::try_from(server.der)?, name);
    }
    let mut attributes = server.fields.subject.0.iter().flat_map(|part| part.0.iter());
    let common_name = attributes.find(|attribute| attribute.oid == COMMON_NAME);
    let common_name = common_name.and_then(|attribute| str::from_utf8(attribute.value.value()).ok());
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

//! Decides whether to believe a server: its certificate is a trusted one itself, or rustls finds a chain to one.

use std::sync::{Arc, LazyLock};

use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::client::verify_server_cert_signed_by_trust_anchor;
use tokio_rustls::rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{DigitallySignedStruct, Error, PeerMisbehaved, RootCertStore, SignatureScheme};

use super::certificate::Certificate;
use super::names::verify_name;

/// How much of a server's certificate is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verify {
    Nothing,
    Chain,
    ChainAndName,
}

/// The certificates that are trusted.
#[derive(Debug)]
pub(crate) struct Roots(Arc<[CertificateDer<'static>]>);

impl Roots {
    pub(crate) fn named(certificates: Vec<CertificateDer<'static>>) -> Self {
        Self(certificates.into())
    }

    pub(crate) fn system() -> Self {
        static SYSTEM: LazyLock<Arc<[CertificateDer<'static>]>> =
            LazyLock::new(|| rustls_native_certs::load_native_certs().certs.into());
        Self(SYSTEM.clone())
    }

    fn has(&self, certificate: &CertificateDer<'_>) -> bool {
        self.0.iter().any(|root| root == certificate)
    }
}

#[derive(Debug)]
pub(crate) struct Verifier {
    verify: Verify,
    roots: Roots,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    pub(crate) fn new(verify: Verify, roots: Roots, provider: &CryptoProvider) -> Self {
        Self { verify, roots, algorithms: provider.signature_verification_algorithms }
    }

    /// rustls believes an anchor whatever it says of itself, so it is given only authorities.
    fn verify_chain(
        &self,
        server: &Certificate<'_>,
        intermediates: &[CertificateDer<'_>],
        needs_common_name: bool,
        now: UnixTime,
    ) -> Result<(), Error> {
        let may_vouch = |der: &CertificateDer<'_>, below: usize| -> Result<bool, Error> {
            let issuer = Certificate::parse(der)?;
            // rustls does not hold a common name to name constraints.
            Ok(issuer.is_authority(below, now)? && !(needs_common_name && issuer.has_name_constraints()?))
        };
        let sent = intermediates.iter().take_while(|sent| !self.roots.has(sent));
        let sent = Vec::from_iter(sent.filter(|sent| may_vouch(sent, 0) == Ok(true)).cloned());
        let roots = self.roots.0.iter().filter(|root| may_vouch(root, sent.len()) == Ok(true));
        let mut anchors = RootCertStore::empty();
        anchors.add_parsable_certificates(roots.cloned());
        let server = ParsedCertificate::try_from(server.der)?;
        verify_server_cert_signed_by_trust_anchor(&server, &anchors, &sent, now, self.algorithms.all)
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        server: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let name = match self.verify {
            Verify::Nothing => return Ok(ServerCertVerified::assertion()),
            Verify::Chain => None,
            Verify::ChainAndName => Some(name),
        };
        let server = Certificate::parse(server)?;
        if self.roots.has(server.der) {
            server.verify_in_date(now)?;
        } else {
            self.verify_chain(&server, intermediates, name.is_some() && !server.has_alt_name()?, now)?;
        }
        name.map_or(Ok(()), |name| verify_name(&server, name))?;
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        server: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(server).is_ok() {
            return crypto::verify_tls12_signature(message, server, signed, &self.algorithms);
        }
        let scheme = self.algorithms.mapping.iter().find(|(scheme, _)| *scheme == signed.scheme);
        let (_, algorithms) = scheme.ok_or(PeerMisbehaved::SignedHandshakeWithUnadvertisedSigScheme)?;
        Certificate::parse(server)?.verify(message, signed.signature(), algorithms)?;
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        server: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(server).is_ok() {
            return crypto::verify_tls13_signature(message, server, signed, &self.algorithms);
        }
        let key = Certificate::parse(server)?.public_key()?;
        crypto::verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

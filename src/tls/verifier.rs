//! Decides whether to believe a server.

use std::sync::{Arc, LazyLock};

use tokio_rustls::rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    CertificateError, DigitallySignedStruct, Error, PeerMisbehaved, RootCertStore, SignatureScheme,
};

use super::certificate::Certificate;
use super::legacy;

/// How much of a server's certificate is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verify {
    Nothing,
    Chain,
    ChainAndName,
}

/// The certificates that are trusted.
#[derive(Debug)]
pub(crate) struct Roots {
    anchors: Arc<RootCertStore>,
    /// Those that the user named. Only they can vouch for a certificate of a legacy form.
    named: Vec<CertificateDer<'static>>,
}

impl Roots {
    pub(crate) fn named(certificates: Vec<CertificateDer<'static>>) -> Self {
        Self { anchors: anchors(certificates.clone()), named: certificates }
    }

    pub(crate) fn system() -> Self {
        static SYSTEM: LazyLock<Arc<RootCertStore>> =
            LazyLock::new(|| anchors(rustls_native_certs::load_native_certs().certs));
        Self { anchors: SYSTEM.clone(), named: Vec::new() }
    }
}

fn anchors(certificates: Vec<CertificateDer<'static>>) -> Arc<RootCertStore> {
    let mut anchors = RootCertStore::empty();
    anchors.add_parsable_certificates(certificates);
    Arc::new(anchors)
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

    fn verify_by_rustls(
        &self,
        server: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: Option<&ServerName<'_>>,
        now: UnixTime,
    ) -> Result<(), Error> {
        let server = ParsedCertificate::try_from(server)?;
        verify_server_cert_signed_by_trust_anchor(
            &server,
            &self.roots.anchors,
            intermediates,
            now,
            self.algorithms.all,
        )?;
        name.map_or(Ok(()), |name| verify_server_name(&server, name))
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
        if let Err(refusal) = self.verify_by_rustls(server, intermediates, name, now) {
            let server = match Certificate::parse(server) {
                Ok(server) if legacy::applies_to(&server)? => server,
                Ok(_) | Err(_) => return Err(refusal),
            };
            if self.roots.named.is_empty() {
                return Err(CertificateError::UnknownIssuer.into());
            }
            legacy::verify_chain(&server, intermediates, &self.roots.named, now, self.algorithms.all)?;
            name.map_or(Ok(()), |name| legacy::verify_name(&server, name))?;
        }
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

//! Says why a handshake failed, and what to do about it.

use std::io;
use std::sync::Arc;

use tokio_rustls::rustls::{AlertDescription, CertificateError, Error, OtherError};

/// Refusals that rustls has no variant for.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unsupported {
    #[error("an authority with name constraints needs the server's certificate to have a subjectAltName and CA:FALSE")]
    NameConstraints,
    #[error("its issuer may not sign it; an authority needs CA:TRUE, keyCertSign and a long enough pathlen")]
    Issuer,
}

impl From<Unsupported> for Error {
    fn from(refusal: Unsupported) -> Self {
        CertificateError::Other(OtherError(Arc::new(refusal))).into()
    }
}

/// `None` unless TLS is the cause of `error`. `roots_setting` is the setting that names the trusted certificates.
pub(crate) fn explain(error: &(dyn std::error::Error + 'static), roots_setting: &str) -> Option<String> {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    let error = causes.find_map(|cause| cause.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref::<Error>())?;
    let usable_keys = "it needs RSA of 2048 bits or more, P-256, P-384 or Ed25519, and SHA-256 or better";
    let cause = match error {
        Error::InvalidCertificate(CertificateError::UnknownIssuer | CertificateError::BadSignature) => format!(
            "no trusted certificate has signed it; name its authority's file in {roots_setting}, \
             and have the server send any intermediate"
        ),
        Error::InvalidCertificate(
            CertificateError::UnsupportedSignatureAlgorithmContext { .. }
            | CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext { .. },
        ) => usable_keys.into(),
        Error::InvalidCertificate(CertificateError::InvalidPurpose) => "its extendedKeyUsage lacks serverAuth".into(),
        Error::InvalidCertificate(CertificateError::Other(cause)) => cause.to_string(),
        Error::AlertReceived(AlertDescription::HandshakeFailure) => {
            return Some(format!("{error}; if the server's certificate is the cause, {usable_keys}"));
        }
        Error::AlertReceived(AlertDescription::UnknownCA) => {
            return Some(format!("{error}; the server does not trust the signer of the client's certificate"));
        }
        _ => return Some(error.to_string()),
    };
    Some(format!("invalid peer certificate: {cause}"))
}

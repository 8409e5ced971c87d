//! Says why a handshake failed, and what to do about it.

use std::io;

use tokio_rustls::rustls::{AlertDescription, CertificateError, Error};

/// `None` unless TLS is the cause of `error`. `roots_setting` is the setting that names the trusted certificates.
pub(crate) fn explain(error: &(dyn std::error::Error + 'static), roots_setting: &str) -> Option<String> {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    let error = causes.find_map(|cause| cause.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref::<Error>())?;
    let usable_keys = "it needs RSA of 2048 bits or more, P-256, P-384 or Ed25519, and SHA-256 or better";
    let remedies = format!(
        "put the server's own certificate in {roots_setting}, or reissue it (as X.509 version 3 with CA:FALSE and a \
         subjectAltName) under an authority with CA:TRUE that is in date"
    );
    let cause = match error {
        Error::InvalidCertificate(CertificateError::UnknownIssuer | CertificateError::BadSignature) => {
            format!(
                "no trusted certificate has signed it as an authority; name its authority's file in {roots_setting}, \
             and have the server send any intermediate; failing that, {remedies}"
            )
        }
        Error::InvalidCertificate(
            CertificateError::UnsupportedSignatureAlgorithmContext { .. }
            | CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext { .. },
        ) => usable_keys.into(),
        Error::InvalidCertificate(
            CertificateError::InvalidPurpose | CertificateError::InvalidPurposeContext { .. },
        ) => "its extendedKeyUsage lacks serverAuth".into(),
        Error::InvalidCertificate(CertificateError::Expired) => "certificate expired".into(),
        // Among these are version 1, and a server's certificate that is marked as an authority.
        Error::InvalidCertificate(CertificateError::Other(cause)) => format!("{cause}; {remedies}"),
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

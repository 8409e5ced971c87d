//! Certificates and keys in PEM. An error reads on from the name of the file, and never quotes from it.

use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

pub(crate) fn certificates(text: &str) -> Result<Vec<CertificateDer<'static>>, &'static str> {
    match CertificateDer::pem_slice_iter(tidy(text).as_bytes()).collect::<Result<Vec<_>, _>>() {
        Ok(certificates) if certificates.is_empty() => Err("holds no PEM certificate"),
        Ok(certificates) => Ok(certificates),
        Err(_) => Err("is not valid PEM"),
    }
}

pub(crate) fn private_key(text: &str) -> Result<PrivateKeyDer<'static>, &'static str> {
    if text.contains("ENCRYPTED PRIVATE KEY") || text.contains("Proc-Type: 4,ENCRYPTED") {
        return Err("is encrypted, which is not supported; decrypt it with `openssl pkey`");
    }
    PrivateKeyDer::from_pem_slice(tidy(text).as_bytes()).map_err(|_| "holds no PEM private key")
}

/// Pasting indents lines, and joining two files leaves a BOM in the middle.
fn tidy(text: &str) -> String {
    let is_padding = |letter: char| letter.is_whitespace() || letter == '\u{feff}';
    text.split(['\r', '\n']).flat_map(|line| [line.trim_matches(is_padding), "\n"]).collect()
}

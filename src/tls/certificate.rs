//! A certificate of any X.509 version. rustls itself reads only version 3.

use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::{
    CertificateDer, PrivateKeyDer, SignatureVerificationAlgorithm, SubjectPublicKeyInfoDer,
};
use tokio_rustls::rustls::sign::CertifiedKey;
use tokio_rustls::rustls::{CertificateError, Error, InconsistentKeys};
use x509_cert::TbsCertificate;
use x509_cert::der::oid::AssociatedOid;
use x509_cert::der::{AnyRef, Decode, Encode, Reader, SliceReader};
use x509_cert::spki::AlgorithmIdentifierOwned;

pub(super) type Algorithms<'a> = &'a [&'static dyn SignatureVerificationAlgorithm];

pub(super) struct Certificate<'a> {
    pub(super) der: &'a CertificateDer<'a>,
    pub(super) fields: TbsCertificate,
    /// The fields as the issuer signed them. Encoding them again might give other bytes.
    signed_bytes: &'a [u8],
    signature: Vec<u8>,
}

impl<'a> Certificate<'a> {
    pub(super) fn parse(der: &'a CertificateDer<'a>) -> Result<Self, Error> {
        let parsed = x509_cert::Certificate::from_der(der).map_err(malformed)?;
        let signed_bytes = AnyRef::from_der(der).and_then(|whole| SliceReader::new(whole.value())?.tlv_bytes());
        Ok(Self {
            der,
            fields: parsed.tbs_certificate,
            signed_bytes: signed_bytes.map_err(malformed)?,
            signature: parsed.signature.raw_bytes().into(),
        })
    }

    pub(super) fn extension<T: AssociatedOid + for<'b> Decode<'b>>(&self) -> Result<Option<T>, Error> {
        Ok(self.fields.get::<T>().map_err(malformed)?.map(|(_critical, extension)| extension))
    }

    pub(super) fn public_key(&self) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
        Ok(self.fields.subject_public_key_info.to_der().map_err(malformed)?.into())
    }

    /// Checks that this certificate's key signed `message`, by one of `algorithms`.
    pub(super) fn verify(&self, message: &[u8], signature: &[u8], algorithms: Algorithms<'_>) -> Result<(), Error> {
        let key = &self.fields.subject_public_key_info;
        let key_kind = identifier(&key.algorithm)?;
        let algorithm = algorithms.iter().find(|algorithm| *algorithm.public_key_alg_id() == *key_kind);
        let Some(algorithm) = algorithm else {
            return Err(CertificateError::UnsupportedSignatureAlgorithmForPublicKeyContext {
                signature_algorithm_id: identifier(&self.fields.signature)?,
                public_key_algorithm_id: key_kind,
            }
            .into());
        };
        let verified = algorithm.verify_signature(key.subject_public_key.raw_bytes(), message, signature);
        verified.map_err(|_| CertificateError::BadSignature.into())
    }

    pub(super) fn verify_signed_by(&self, issuer: &Self, algorithms: Algorithms<'_>) -> Result<(), Error> {
        let used = identifier(&self.fields.signature)?;
        let matching = algorithms.iter().copied().filter(|algorithm| *algorithm.signature_alg_id() == *used);
        issuer.verify(self.signed_bytes, &self.signature, &Vec::from_iter(matching))
    }
}

/// Like `CertifiedKey::from_der`, for a certificate of any version.
pub(crate) fn certified_key(
    chain: Vec<CertificateDer<'static>>,
    key: PrivateKeyDer<'static>,
    provider: &CryptoProvider,
) -> Result<CertifiedKey, Error> {
    let key = provider.key_provider.load_private_key(key)?;
    let certified = Certificate::parse(chain.first().ok_or(Error::NoCertificatesPresented)?)?.public_key()?;
    if key.public_key().is_some_and(|public_key| public_key != certified) {
        return Err(InconsistentKeys::KeyMismatch.into());
    }
    Ok(CertifiedKey::new(chain, key))
}

/// As rustls names an algorithm: in DER, less the outer tag and length.
fn identifier(algorithm: &AlgorithmIdentifierOwned) -> Result<Vec<u8>, Error> {
    let der = algorithm.to_der().map_err(malformed)?;
    Ok(AnyRef::from_der(&der).map_err(malformed)?.value().into())
}

fn malformed(_: x509_cert::der::Error) -> Error {
    CertificateError::BadEncoding.into()
}

//! Checking a database's certificate.
//!
//! The Postgres manual has operators make certificates that rustls's own verifier refuses: of
//! X.509 version 1, or self-signed and marked as an authority. We take those where no chain has to
//! be followed: when no check is asked for, or when the certificate is itself one of the roots.

use std::{io, sync::Arc};

use rustls::{
    CertificateError, DigitallySignedStruct, Error, OtherError, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{WebPkiSupportedAlgorithms, verify_tls13_signature_with_raw_key},
    pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime},
    server::ParsedCertificate,
};
use webpki::RawPublicKeyEntity;
use x509_cert::{
    Certificate, Version,
    der::{Decode, Encode},
    ext::pkix::SubjectAltName,
};

#[derive(Debug)]
pub(super) struct Verifier {
    /// With none, any certificate will do.
    pub(super) roots: Option<Vec<CertificateDer<'static>>>,
    pub(super) checks_name: bool,
    pub(super) algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        der: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let certificate = parse(der)?;
        let fields = certificate.tbs_certificate();
        let is_own_root = fields.issuer() == fields.subject() && roots.contains(der);
        if is_own_root {
            check_dates(&certificate, now)?;
        } else if fields.version() == Version::V1 {
            return Err(refusal(
                "it is of X.509 version 1, whose chain bullscows cannot check; \
                 issue it again with a subjectAltName",
            ));
        } else {
            let mut store = RootCertStore::empty();
            store.add_parsable_certificates(roots.iter().cloned());
            let (leaf, all) = (ParsedCertificate::try_from(der)?, self.algorithms.all);
            verify_server_cert_signed_by_trust_anchor(&leaf, &store, intermediates, now, all)?;
        }
        if self.checks_name {
            check_name(der, &certificate, host, is_own_root)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        der: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = public_key(der)?;
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        // In TLS 1.2 a scheme does not name the curve, so it may stand for several algorithms.
        let is_valid = (self.algorithms.mapping.iter())
            .filter(|(scheme, _)| *scheme == signed.scheme)
            .flat_map(|(_, algorithms)| *algorithms)
            .any(|&algorithm| key.verify_signature(algorithm, message, signed.signature()).is_ok());
        is_valid
            .then(HandshakeSignatureValid::assertion)
            .ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        der: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature_with_raw_key(message, &public_key(der)?, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn check_dates(certificate: &Certificate, now: UnixTime) -> Result<(), CertificateError> {
    let validity = certificate.tbs_certificate().validity();
    if now < UnixTime::since_unix_epoch(validity.not_before.to_unix_duration()) {
        return Err(CertificateError::NotValidYet);
    }
    if now > UnixTime::since_unix_epoch(validity.not_after.to_unix_duration()) {
        return Err(CertificateError::Expired);
    }
    Ok(())
}

/// libpq falls back on the common name. We do so only for a certificate that is its own root,
/// because an authority's limits on names are not applied to the common name.
fn check_name(
    der: &CertificateDer<'_>,
    certificate: &Certificate,
    host: &ServerName<'_>,
    is_own_root: bool,
) -> Result<(), Error> {
    let fields = certificate.tbs_certificate();
    if !matches!(fields.get_extension::<SubjectAltName>(), Ok(None)) {
        return verify_server_name(&ParsedCertificate::try_from(der)?, host);
    }
    if !is_own_root {
        return Err(refusal("it names no host; issue it again with a subjectAltName"));
    }
    match fields.subject().common_name() {
        Ok(Some(name)) if name.value().eq_ignore_ascii_case(&host.to_str()) => Ok(()),
        _ => Err(refusal("its common name is not the host's name")),
    }
}

fn parse(der: &CertificateDer<'_>) -> Result<Certificate, CertificateError> {
    Certificate::from_der(der).map_err(|_| CertificateError::BadEncoding)
}

fn public_key(der: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let key = parse(der)?.tbs_certificate().subject_public_key_info().to_der();
    Ok(key.map_err(|_| CertificateError::BadEncoding)?.into())
}

fn refusal(why: &str) -> Error {
    Error::Other(OtherError(Arc::new(io::Error::other(format!("invalid peer certificate: {why}")))))
}

//! Certificates and keys in PEM, however an editor has saved them.

use std::{fs, io, path::Path};

use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};

/// The text of a PEM file. An error completes a sentence that starts with the file's name.
#[derive(PartialEq, Eq)]
pub struct Pem(String);

impl Pem {
    /// Reads a file in UTF-8, or in the encoding that its byte-order mark gives.
    pub fn read(path: &Path) -> io::Result<Self> {
        Ok(Self::new(&encoding_rs::UTF_8.decode(&fs::read(path)?).0))
    }

    /// Drops the space around each line, and the byte-order marks of files that were joined.
    /// Either would make the parser skip a certificate without a word.
    pub fn new(text: &str) -> Self {
        let text = text.replace('\u{feff}', "\n");
        Self(text.split(['\r', '\n']).flat_map(|line| [line.trim(), "\n"]).collect())
    }

    /// All the certificates, in order. There is at least one.
    pub fn certificates(&self) -> Result<Vec<CertificateDer<'static>>, &'static str> {
        let parsed =
            CertificateDer::pem_slice_iter(self.0.as_bytes()).collect::<Result<Vec<_>, _>>();
        parsed.ok().filter(|found| !found.is_empty()).ok_or("holds no PEM certificate")
    }

    /// The first private key.
    pub fn private_key(&self) -> Result<PrivateKeyDer<'static>, &'static str> {
        if self.0.contains("ENCRYPTED") {
            return Err("is encrypted; save it without a passphrase");
        }
        PrivateKeyDer::from_pem_slice(self.0.as_bytes()).map_err(|_| "holds no PEM private key")
    }
}

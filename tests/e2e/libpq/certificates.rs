//! The kinds of certificate that operators give Postgres.

use base64::{Engine, prelude::BASE64_STANDARD};
use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair, SigningKey,
    date_time_ymd,
};
use x509_cert::der::{Any, Decode, Encode, asn1::BitString};

/// Files by name. All but the two authorities share the key in `server.key`.
pub(super) fn files() -> Vec<(&'static str, String)> {
    let new_authority = |name| {
        CertifiedIssuer::self_signed(authority(name, &[]), KeyPair::generate().unwrap()).unwrap()
    };
    let (ca, other_ca) = (new_authority("ours"), new_authority("other"));
    let key = KeyPair::generate().unwrap();
    let issued = |params: CertificateParams, by| params.signed_by(&key, by).unwrap();
    let own_root = |params: CertificateParams| params.self_signed(&key).unwrap().pem();
    let mut expired = authority("localhost", &[]);
    expired.not_after = date_time_ymd(2001, 1, 1);
    let in_notepad = |pem: String| format!("\u{feff}{}", pem.replace('\n', "\r\n"));
    vec![
        ("ca.crt", ca.pem()),
        ("other-ca.crt", other_ca.pem()),
        ("notepad-cas.crt", in_notepad(other_ca.pem()) + &in_notepad(ca.pem())),
        ("server.key", key.serialize_pem()),
        ("issued.crt", issued(leaf("server", &["localhost"]), &ca).pem()),
        ("common-name.crt", issued(leaf("localhost", &[]), &ca).pem()),
        ("v1.crt", version_1(issued(leaf("localhost", &[]), &ca).der(), ca.key())),
        ("client.crt", version_1(issued(leaf("postgres", &[]), &ca).der(), ca.key())),
        ("stranger.crt", issued(leaf("postgres", &[]), &other_ca).pem()),
        // The Postgres manual's `openssl req -x509` makes this kind.
        ("own-root.crt", own_root(authority("localhost", &[]))),
        ("own-root-with-names.crt", own_root(authority("server", &["localhost"]))),
        ("expired.crt", own_root(expired)),
    ]
}

fn leaf(common_name: &str, hosts: &[&str]) -> CertificateParams {
    let hosts = Vec::from_iter(hosts.iter().map(ToString::to_string));
    let mut params = CertificateParams::new(hosts).unwrap();
    params.distinguished_name.push(DnType::CommonName, common_name);
    params
}

fn authority(common_name: &str, hosts: &[&str]) -> CertificateParams {
    let mut params = leaf(common_name, hosts);
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params
}

/// Version 1 is a certificate with no extensions, and no field for its version.
fn version_1(der: &[u8], issuer: &KeyPair) -> String {
    let mut parts = Vec::<Any>::from_der(der).unwrap();
    let fields = parts[0].decode_as::<Vec<Any>>().unwrap()[1..7].to_vec();
    let signature = issuer.sign(&fields.to_der().unwrap()).unwrap();
    parts[0] = Any::encode_from(&fields).unwrap();
    parts[2] = Any::encode_from(&BitString::from_bytes(&signature).unwrap()).unwrap();
    let text = BASE64_STANDARD.encode(parts.to_der().unwrap());
    format!("-----BEGIN CERTIFICATE-----\n{text}\n-----END CERTIFICATE-----\n")
}

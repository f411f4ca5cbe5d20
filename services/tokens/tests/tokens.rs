//! Checking access tokens.
#![allow(clippy::unwrap_used, reason = "a failed test should panic")]

use aws_lc_rs::signature::{Ed25519KeyPair, KeyPair};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bullscows_rpc::Fault;
use bullscows_tokens::{PublicKey, TokenError, TokenSettings, Verifier, bearer};
use chrono::Utc;
use jsonwebtoken::{EncodingKey, Header};
use serde_json::{Value, json};
use tonic::metadata::MetadataMap;
use uuid::Uuid;

/// Signs whatever it is given, with no help from the library under test.
struct Signer {
    pair: Ed25519KeyPair,
    public: PublicKey,
}

impl Signer {
    fn new(kid: &str) -> Self {
        let pair = Ed25519KeyPair::generate().unwrap();
        let public = PublicKey { kid: kid.into(), x: URL_SAFE_NO_PAD.encode(pair.public_key()) };
        Self { pair, public }
    }

    fn verifier(&self) -> Verifier {
        let verifier = Verifier::new(&TokenSettings::default());
        verifier.set_keys(std::slice::from_ref(&self.public)).unwrap();
        verifier
    }

    fn sign(&self, claims: &Value) -> String {
        self.sign_under(&json!({ "alg": "EdDSA", "kid": self.public.kid }), claims)
    }

    fn sign_under(&self, header: &Value, claims: &Value) -> String {
        let text = format!("{}.{}", encode(header), encode(claims));
        format!("{text}.{}", URL_SAFE_NO_PAD.encode(self.pair.sign(text.as_bytes())))
    }
}

fn encode(part: &Value) -> String {
    URL_SAFE_NO_PAD.encode(part.to_string())
}

fn claims() -> Value {
    let now = Utc::now().timestamp();
    json!({
        "iss": "bullscows", "aud": "bullscows", "sub": Uuid::from_u128(1), "sid": Uuid::from_u128(2),
        "preferred_username": "Владимир", "iat": now, "exp": now + 900,
    })
}

fn claims_with(name: &str, value: impl Into<Value>) -> Value {
    let mut claims = claims();
    claims[name] = value.into();
    claims
}

#[test]
fn a_genuine_token_names_its_caller_whatever_claims_a_later_release_adds() {
    let signer = Signer::new("one");
    let caller = signer.verifier().verify(&signer.sign(&claims_with("novelty", 1))).unwrap();
    assert_eq!((caller.user_id.as_u128(), caller.session_id.as_u128()), (1, 2));
    assert_eq!((&*caller.username, caller.guest), ("Владимир", false));
}

#[test]
fn forged_unsigned_and_malformed_tokens_are_invalid() {
    let signer = Signer::new("one");
    let verifier = signer.verifier();
    let genuine = signer.sign(&claims());
    verifier.verify(&genuine).unwrap();
    let [header, payload, signature] = genuine.split('.').collect::<Vec<_>>()[..] else { panic!() };
    let somebody_else = encode(&claims_with("sub", Uuid::from_u128(3).to_string()));
    let public_key_as_hmac_secret = jsonwebtoken::encode(
        &Header { kid: Some("one".into()), ..Header::default() },
        &claims(),
        &EncodingKey::from_secret(signer.pair.public_key().as_ref()).unwrap(),
    );
    for token in [
        Signer::new("one").sign(&claims()),
        Signer::new("one").sign(&claims_with("exp", 1)),
        format!("{header}.{somebody_else}.{signature}"),
        format!("{header}.{payload}."),
        format!("{header}.{payload}"),
        format!("{genuine}.{signature}"),
        format!("{}.{payload}.", encode(&json!({ "alg": "none", "kid": "one" }))),
        public_key_as_hmac_secret.unwrap(),
        signer.sign_under(&json!({ "alg": "ES256", "kid": "one" }), &claims()),
        signer.sign_under(&json!({ "alg": "EdDSA" }), &claims()),
        String::new(),
        "..".into(),
        "\0é".repeat(10_000),
    ] {
        assert_eq!(verifier.verify(&token).err(), Some(TokenError::Invalid), "{token:.300}");
    }
}

#[test]
fn every_claim_must_be_there_and_be_right() {
    let signer = Signer::new("one");
    let mut cases = vec![
        claims_with("iss", "another"),
        claims_with("aud", "another"),
        claims_with("sub", "not an id"),
        claims_with("exp", "tomorrow"),
        claims_with("exp", i64::MAX),
        claims_with("nbf", Utc::now().timestamp() + 45),
    ];
    for name in claims().as_object().unwrap().keys() {
        let mut lacking = claims();
        lacking.as_object_mut().unwrap().remove(name);
        cases.push(lacking);
    }
    for claims in cases {
        let error = signer.verifier().verify(&signer.sign(&claims)).err();
        assert_eq!(error, Some(TokenError::Invalid), "{claims}");
    }
}

#[test]
fn a_token_expires_with_no_leeway_even_if_it_is_remembered() {
    let signer = Signer::new("one");
    let verifier = signer.verifier();
    let lasting = |seconds| signer.sign(&claims_with("exp", Utc::now().timestamp() + seconds));
    assert_eq!(verifier.verify(&lasting(0)).err(), Some(TokenError::Expired));

    let token = lasting(3);
    let caller = verifier.verify(&token).unwrap();
    while let Ok(rest) = (caller.expire_time - Utc::now()).to_std() {
        std::thread::sleep(rest);
    }
    assert_eq!(verifier.verify(&token).err(), Some(TokenError::Expired));
}

#[test]
fn a_remembered_token_falls_with_its_key() {
    let (old, new) = (Signer::new("old"), Signer::new("new"));
    let (old_token, new_token) = (old.sign(&claims()), new.sign(&claims()));
    let verifier = old.verifier();
    verifier.verify(&old_token).unwrap();
    assert_eq!(verifier.verify(&new_token).err(), Some(TokenError::UnknownKey));

    verifier.set_keys(&[new.public]).unwrap();
    verifier.verify(&new_token).unwrap();
    assert_eq!(verifier.verify(&old_token).err(), Some(TokenError::UnknownKey));
}

#[test]
fn the_header_is_read_as_clients_write_it() {
    assert_eq!(bearer(&MetadataMap::new()), Err(Fault::TokenMissing));
    for (header, expected) in [
        ("Bearer abc", Ok("abc")),
        (" bearer   abc ", Ok("abc")),
        ("", Err(Fault::TokenMissing)),
        ("Bearer ", Err(Fault::TokenMissing)),
        ("abc", Err(Fault::TokenInvalid)),
        ("Basic abc", Err(Fault::TokenInvalid)),
    ] {
        let mut metadata = MetadataMap::new();
        metadata.insert("authorization", header.parse().unwrap());
        assert_eq!(bearer(&metadata), expected, "{header}");
    }
}

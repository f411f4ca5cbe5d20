//! What a person with curl sees.

use base64::prelude::*;
use bytes::Bytes;
use http::Response;
use serde_json::{Value, json};

use crate::{
    client::{GET_GAME, GUESS, Headers, JSON, START, WATCH},
    compression::compress,
    stack::{Stack, listen},
};

async fn post(stack: &Stack, path: &str, headers: Headers<'_>, body: &str) -> Response<Value> {
    let headers = [&[("content-type", "application/json")], headers].concat();
    parse(stack.http(&format!("POST {path}"), &headers, body).await)
}

fn parse(response: Response<Bytes>) -> Response<Value> {
    assert_eq!(response.headers()["content-type"], "application/json");
    assert!(!response.headers().keys().any(|name| name.as_str().starts_with("grpc-")));
    response.map(|body| serde_json::from_slice(&body).unwrap())
}

fn assert_says(response: &Response<Value>, status: u16, words: &str) {
    let message = response.body()["message"].as_str().unwrap();
    assert!(response.status() == status && message.contains(words), "{words}: {response:?}");
}

#[tokio::test]
async fn json_is_read_leniently_and_written_canonically() {
    let stack = Stack::start().await;
    let rules = json!({"alphabet": "ALPHABET_COLORS", "symbolCount": 6});
    let game = json!({"rules": rules, "state": "GAME_STATE_ACTIVE", "createTime": "1970-01-01T00:00:01.500Z"});
    for request in [
        r#"{"rules": {"alphabet": "ALPHABET_COLORS", "symbolCount": 6}}"#,
        "\u{feff}{\"rules\": {\"alphabet\": 2, \"symbolCount\": 6}}",
        "\r\n{\"rules\": {\"alphabet\": 2, \"symbol_count\": \"6\"}, \"request_id\": null}\r\n",
    ] {
        let response = post(&stack, START, &[], request).await;
        assert_eq!(response.body(), &json!({"game": game}));
        assert_eq!(response.headers()["cache-control"], "no-store");
    }
    assert_eq!(post(&stack, START, &[], "").await.status(), 200);
}

#[tokio::test]
async fn bad_json_is_refused_with_its_place() {
    let stack = Stack::start().await;
    let long_name = format!(r#"{{"{}": 1}}"#, "ж".repeat(20_000));
    for (request, place) in [
        (r#"{"rules": {"lenght": 4}}"#, "lenght"),
        (r#"{"rules": {"length": "four"}}"#, "`rules.length`"),
        (r#"{"rules": {"length": 4294967296}}"#, "`rules.length`"),
        (r#"{"rules": {"alphabet": "COLOURS"}}"#, "`rules.alphabet`"),
        ("{\n  \"rules\": {,}\n}", "line 2 column 13"),
        ("{} {}", "line 1 column 4"),
        ("[]", "line 1"),
        (&long_name, "line 1 column 4000"),
    ] {
        let response = post(&stack, START, &[], request).await;
        assert_says(&response, 400, place);
        assert!(response.body().to_string().len() < 10_000);
        assert_eq!(response.body()["details"][0]["debug"]["reason"], "MALFORMED_REQUEST");
        assert!(response.headers().contains_key("x-request-id"));
    }
    let suggest = "/bullscows.game.v1.SolverService/Suggest";
    let response = post(&stack, suggest, &[], r#"{"clues": [{}, {"cows": true}]}"#).await;
    let violation = &response.body()["details"][1]["debug"]["fieldViolations"][0];
    assert_eq!(violation["field"], "clues[1].cows");
}

#[tokio::test]
async fn json_in_another_encoding_is_told_that_json_is_utf8() {
    let stack = Stack::start().await;
    let mut bodies = vec![b"{\"guess\": \"caf\xe9\"}".to_vec()];
    for text in ["\u{feff}{\"guess\": \"1234\"}\r\n", "{\"guess\": \"1234\"}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            bodies.push(text.encode_utf16().flat_map(order).collect());
        }
    }
    for body in bodies {
        let error = stack.call_with(JSON, GUESS, &[], body).await.unary().await.unwrap_err();
        assert!(error.message().contains("JSON must be UTF-8"), "{error}");
    }
}

#[tokio::test]
async fn each_code_has_its_name_and_http_status() {
    let stack = Stack::start().await;
    let expected = "canceled 499, unknown 500, invalid_argument 400, deadline_exceeded 504, \
        not_found 404, already_exists 409, permission_denied 403, resource_exhausted 429, \
        failed_precondition 400, aborted 409, out_of_range 400, unimplemented 501, internal 500, \
        unavailable 503, data_loss 500, unauthenticated 401";
    for (code, expected) in (1..).zip(expected.split(", ")) {
        let request = json!({"gameId": code.to_string()}).to_string();
        let response = post(&stack, GET_GAME, &[], &request).await;
        let name = response.body()["code"].as_str().unwrap();
        assert_eq!(format!("{name} {}", response.status().as_u16()), expected);
    }
}

#[tokio::test]
async fn throttling_says_when_to_come_back() {
    let response = post(&Stack::start().await, GUESS, &[], r#"{"guess": "throttle"}"#).await;
    assert_eq!(response.headers()["retry-after"], "3");
    assert_eq!(response.body()["details"][0]["debug"], json!({"retryDelay": "2.500s"}));
}

#[tokio::test]
async fn a_request_that_is_no_call_is_told_what_to_change() {
    let stack = Stack::start().await;
    for (path, header, status, words) in [
        (GUESS, ("content-type", "application/x-www-form-urlencoded"), 415, "application/json"),
        (GUESS, ("content-type", "application/grpc-web+json"), 415, "content-type"),
        (GUESS, ("content-type", "application/connect+json"), 415, "does not stream"),
        (GUESS, ("content-type", "application/grpc"), 505, "HTTP/2"),
        (GUESS, ("content-encoding", "br"), 501, "gzip or deflate"),
        (GUESS, ("connect-protocol-version", "2"), 400, "connect-protocol-version"),
        (GUESS, ("connect-timeout-ms", "1s"), 400, "connect-timeout-ms"),
        (GUESS, ("connect-timeout-ms", "12345678901"), 400, "connect-timeout-ms"),
        (WATCH, ("accept", "*/*"), 415, "application/connect+json"),
        ("/bullscows.game.v1.GameService/Guess", ("accept", "*/*"), 404, "that method"),
        ("/bullscows.game.v1.Nope/Guess", ("accept", "*/*"), 404, "that method"),
    ] {
        assert_says(&post(&stack, path, &[header], "{}").await, status, words);
    }
    let fetched = parse(stack.http(&format!("GET {GUESS}"), &[], "").await);
    assert_says(&fetched, 405, "POST");
    assert_eq!(fetched.headers()["allow"], "POST");
    assert_says(&parse(stack.http("DELETE /", &[], "").await), 405, "GET");
    assert!(stack.backend.seen.borrow().is_empty());
}

#[tokio::test]
async fn a_method_that_only_reads_takes_its_message_in_a_get() {
    let stack = Stack::start().await;
    let packed = BASE64_URL_SAFE.encode(compress("gzip", br#"{"gameId": "5"}"#));
    // The backend fails with the code that the id names, and 5 is NOT_FOUND.
    for (query, status, words) in [
        ("connect=v1&encoding=json&message=%7B%22gameId%22:+%225%22%7D", 404, "As asked"),
        ("message=%0A%015&encoding=proto&unknown", 404, "As asked"),
        ("encoding=proto&base64=1&message=CgE1", 404, "As asked"),
        (&format!("base64=1&compression=gzip&message={packed}"), 404, "As asked"),
        ("message=%7B%22gameId%22:%22%FF%22%7D", 400, "UTF-8"),
        ("connect=v2", 400, "`connect`"),
        ("encoding=xml", 415, "`encoding`"),
        ("compression=%0A", 400, "`compression`"),
        ("base64=1&message=*", 400, "base64"),
    ] {
        let response = parse(stack.http(&format!("GET {GET_GAME}?{query}"), &[], "").await);
        assert_says(&response, status, words);
        assert_eq!(response.headers()["cache-control"], "no-store");
    }
    let keys = "GET /bullscows.auth.v1.AuthService/GetJwks";
    assert_eq!(parse(stack.http(keys, &[], "").await).body()["keys"][0]["kty"], "OKP");
    let stranger = [("origin", "https://stranger.example")];
    assert_says(&parse(stack.http(keys, &stranger, "").await), 403, "origin");
    let private = "GET /bullscows.auth.v1.AdminService/FindUser";
    assert_says(&parse(stack.http(private, &[], "").await), 404, "that method");
}

#[tokio::test]
async fn health_answers_in_json() {
    let response = post(&Stack::start().await, "/grpc.health.v1.Health/Check", &[], "{}").await;
    assert_eq!(response.body(), &json!({"status": "SERVING"}));
    assert_eq!(response.headers()["accept-encoding"], "identity,gzip,deflate");
}

#[tokio::test]
async fn the_keys_are_cached_but_their_absence_is_not() {
    let stack = Stack::start().await;
    let response = parse(stack.http("GET /.well-known/jwks.json", &[], "").await);
    assert_eq!(response.body(), &json!({"keys": [{"kty": "OKP", "use": "sig"}]}));
    assert_eq!(response.headers()["cache-control"], "public, max-age=30");

    let (_silent, target) = listen().await;
    let stack = Stack::start_with(|settings| settings.auth = target).await;
    let response = parse(stack.http("GET /.well-known/jwks.json", &[], "").await);
    assert_eq!(response.status(), 503);
    assert_eq!(response.headers()["cache-control"], "no-store");
}

//! Seeded garbage: it is accepted or refused, and never blamed on the server.

use std::fmt::Debug;

use http::Version;
use proptest::{
    collection::{hash_map, vec},
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::{Value, json};
use tonic::{Code, Status};

use crate::{
    client::{Format, GUESS, JSON, START, WATCH, Wire, framed, reason, wires},
    stack::Stack,
};

fn for_all<T: Debug>(inputs: impl Strategy<Value = T>, check: impl AsyncFn(&Stack, T)) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let stack = runtime.block_on(Stack::start());
    let seeded = Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(400)
    };
    let outcome = TestRunner::new(seeded).run(&inputs, |input| {
        runtime.block_on(check(&stack, input));
        Ok(())
    });
    outcome.unwrap();
}

fn assert_not_our_fault<T: Debug>(result: Result<T, Status>) {
    // UNIMPLEMENTED answers a body with no message, and a call that the backend has no handler for.
    let expected = [Code::InvalidArgument, Code::ResourceExhausted, Code::Unimplemented];
    if let Err(status) = &result {
        assert!(expected.contains(&status.code()), "{status}");
        reason(result);
    }
}

/// JSON of any shape, whose keys are mostly real field names.
fn json_values() -> impl Strategy<Value = Value> {
    let keys =
        "rules|clues|guess|bulls|alphabet|length|turnTimeout|computer_level|allowRepeats|.{0,3}";
    let leaves = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "ALPHABET_WORDS|NaN|-?[0-9]{0,20}(\\.[0-9]{0,12})?s?|.{0,8}".prop_map(Value::from),
    ];
    let values = leaves.prop_recursive(3, 12, 3, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..3).prop_map(Value::from),
            hash_map(keys, inner, 0..3).prop_map(Value::from_iter),
        ]
    });
    (keys, values).prop_map(|(key, value)| json!({key: value}))
}

#[test]
fn json_of_any_shape() {
    let duel = "/bullscows.game.v1.DuelService/CreateDuel";
    let paths = select(vec![START, duel, "/bullscows.game.v1.SolverService/Suggest"]);
    for_all((paths, json_values()), async |stack, (path, request)| {
        assert_not_our_fault(stack.call(JSON, path, request).await.unary().await);
    });
}

#[test]
fn durations_of_any_size() {
    let durations = "[-+]?[0-9]{0,21}(\\.[0-9ж]{0,12})?s?";
    for_all(durations, async |stack, duration| {
        let request = json!({"turnTimeout": duration});
        let reply = stack.call(JSON, "/bullscows.game.v1.DuelService/CreateDuel", request).await;
        assert_not_our_fault(reply.unary().await);
    });
}

#[test]
fn a_good_body_with_bytes_changed_cut_or_added() {
    let edits = vec((any::<Index>(), 0..4_usize, vec(any::<u8>(), 0..3)), 1..4);
    for_all((select(wires()), any::<bool>(), edits), async |stack, (wire, streams, edits)| {
        let (path, request) = match streams {
            true => (WATCH, json!({"duelId": "refuse"})),
            false => (START, json!({"rules": {"length": 4, "language": "ru"}, "requestId": "id"})),
        };
        let mut body = wire.encode(path, &request);
        for (place, cut, added) in edits {
            let start = place.index(body.len() + 1);
            body.splice(start..body.len().min(start + cut), added);
        }
        let mut reply = stack.call_with(wire, path, &[], body).await;
        match streams {
            true => assert_not_our_fault(reply.next().await),
            false => assert_not_our_fault(reply.unary().await),
        }
    });
}

#[test]
fn any_bytes_in_a_good_frame() {
    let wire = Wire(Format::WebBinary, Version::HTTP_11);
    for_all((0..3_u8, vec(any::<u8>(), 0..24)), async |stack, (flags, message)| {
        let mut body = framed(&message);
        body[0] = flags;
        assert_not_our_fault(stack.call_with(wire, START, &[], body).await.unary().await);
    });
}

#[test]
fn text_that_is_nearly_base64() {
    let wire = Wire(Format::WebText, Version::HTTP_11);
    for_all("(AAAA)?[A-D=+/_ \n-]{0,16}", async |stack, text| {
        assert_not_our_fault(stack.call_with(wire, GUESS, &[], text.into()).await.unary().await);
    });
}

#[test]
fn any_query() {
    let names = "connect|encoding|compression|base64|message";
    let query = format!("(({names})=?(v1|json|proto|gzip|1|[A-D=+%0-9_-]{{0,8}})&?){{0,5}}");
    for_all(&*query, async |stack, query| {
        let line = format!("GET /bullscows.auth.v1.AuthService/GetJwks?{query}");
        let status = stack.http(&line, &[], "").await.status();
        assert!([200, 400, 415, 501].contains(&status.as_u16()), "{status}");
    });
}

#[test]
fn any_timeout() {
    for_all((select(wires()), "[-+]?[0-9]{0,22}[HMSmunx]?"), async |stack, (wire, timeout)| {
        let headers = [(wire.timeout(0).0, &*timeout)];
        let body = wire.encode(GUESS, &json!({}));
        match stack.call_with(wire, GUESS, &headers, body).await.unary().await {
            Err(status) if status.code() == Code::DeadlineExceeded => {}
            other => assert_not_our_fault(other),
        }
    });
}

#[tokio::test]
async fn json_nested_without_end() {
    let body = r#"{"rules":"#.repeat(7000).into_bytes();
    let result = Stack::start().await.call_with(JSON, START, &[], body).await.unary().await;
    assert_eq!(reason(result), "InvalidArgument MALFORMED_REQUEST");
}

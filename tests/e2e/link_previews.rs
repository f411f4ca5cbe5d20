//! The preview of a puzzle's link, with the real game behind the gateway.

use crate::harness::{Stack, eventually};

#[tokio::test]
async fn a_preview_shares_get_puzzles_rate_limit() {
    let stack = Stack::start_with(&[("game:NO_RATE_LIMITS", "false"), ("PLAYER_RATE", "1")]).await;
    let code = stack.guest().await.set("", |puzzle| puzzle.title = "Class 7B".into()).await;

    let client = reqwest::Client::new();
    let get = async |path: String, visitor: &str| {
        let request = client.get(format!("{}{path}", stack.gateway.url()));
        request.header("x-forwarded-for", visitor).send().await.unwrap()
    };
    let has_preview = async |code: &str, visitor| {
        let page = get(format!("/p/{code}"), visitor).await.error_for_status().unwrap();
        page.text().await.unwrap().contains(r#"<meta property="og:title" content="Class 7B" />"#)
    };
    let (guesser, bystander) = ("203.0.113.1", "203.0.113.2");
    let as_pasted = format!("{code}).");
    eventually("a preview", async || has_preview(&as_pasted, guesser).await.then_some(())).await;

    // The limit refills as time passes, so each look at it follows a wrong code.
    let call = format!(r#"/bullscows.game.v1.PuzzleService/GetPuzzle?message={{"code":"{code}"}}"#);
    eventually("the limit", async || {
        for _ in 0..10 {
            assert!(!has_preview("ABCDE01123", guesser).await);
        }
        let is_hidden = !has_preview(&code, guesser).await;
        (is_hidden && get(call.clone(), guesser).await.status() == 429).then_some(())
    })
    .await;
    eventually("a preview", async || has_preview(&code, bystander).await.then_some(())).await;
}

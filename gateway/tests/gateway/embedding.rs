//! The web app inside another site, and under another name.

use serde_json::{Value, json};

use crate::{
    client::{GUESS, JSON, reason},
    stack::Stack,
};

const NEWS: &str = "https://news.example";

#[tokio::test]
async fn the_named_sites_may_frame_the_app_but_not_call_it() {
    let stack = Stack::start_with(|settings| {
        settings.frame_ancestors =
            [NEWS, "http://localhost:3000/"].map(|it| it.parse().unwrap()).into();
    })
    .await;
    let page = stack.http("GET /login", &[], "").await;
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.ends_with("; frame-ancestors https://news.example http://localhost:3000"));
    assert_eq!(page.headers().get("x-frame-options"), None);

    stack.call(JSON, GUESS, json!({})).await.unary().await.unwrap();
    assert_eq!(stack.backend.last_headers()["bullscows-framing-allowed"], "true");
    let from_news = stack.call_with(JSON, GUESS, &[("origin", NEWS)], "{}".into()).await;
    assert_eq!(reason(from_news.unary().await), "PermissionDenied ORIGIN_NOT_ALLOWED");
}

#[tokio::test]
async fn the_site_name_replaces_ours_and_stays_text() {
    const NAME: &str = "\"Быки и коровы\" & </title>";
    const ESCAPED: &str = "&quot;Быки и коровы&quot; &amp; &lt;/title&gt;";
    let ours = Stack::start().await.http("GET /", &[], "").await;
    let stack = Stack::start_with(|settings| settings.site_name = Some(NAME.into())).await;
    let etag = ours.headers()["etag"].to_str().unwrap();
    let headers = [("accept-encoding", "br, gzip"), ("if-none-match", etag)];
    for line in ["GET /", "GET /index.html", "GET /login"] {
        let page = stack.http(line, &headers, "").await;
        let html = str::from_utf8(page.body()).unwrap();
        assert!(html.contains(&format!("<title>{ESCAPED}</title>")), "{html}");
        assert!(html.contains(&format!(r#"<meta name="application-name" content="{ESCAPED}""#)));
        assert!(!html.contains("Bulls"), "{html}");
    }
    let manifest = stack.http("GET /manifest.webmanifest", &headers, "").await;
    let manifest: Value = serde_json::from_slice(manifest.body()).unwrap();
    assert_eq!(
        [&manifest["name"], &manifest["short_name"], &manifest["start_url"]],
        [NAME, NAME, "/"]
    );
}

//! The title and description that a chat shows for a link.

use bytes::Bytes;
use http::Response;

use crate::{
    backend::{SECRET, TITLE},
    stack::Stack,
};

const ESCAPED: &str = "7Б: &quot;Bulls and Cows&quot; &amp; &lt;/title&gt;&lt;script&gt;";

fn html(page: &Response<Bytes>) -> &str {
    str::from_utf8(page.body()).unwrap()
}

/// The content of the one `<meta>` tag with this name or property.
fn meta<'a>(page: &'a Response<Bytes>, name: &str) -> &'a str {
    let parts = Vec::from_iter(html(page).split(&format!(r#"="{name}" content=""#)));
    assert_eq!(parts.len(), 2, "{name} in {}", html(page));
    parts[1].split('"').next().unwrap()
}

#[tokio::test]
async fn a_puzzles_link_shows_its_title_as_text_and_never_its_secret() {
    let stack = Stack::start_with(|settings| settings.site_name = Some("A & B".into())).await;
    for path in ["/p/titled", "/p/titled).", "/p/titled/", "/p/titled%C2%BB?from=chat"] {
        let page = stack.http(&format!("GET {path}"), &[("accept-encoding", "br")], "").await;
        assert!(html(&page).contains(&format!("<title>{ESCAPED} · A &amp; B</title>")), "{path}");
        assert_eq!([meta(&page, "og:title"), meta(&page, "og:site_name")], [ESCAPED, "A &amp; B"]);
        assert!(meta(&page, "og:description").starts_with("One secret for everybody"));
        assert_eq!(meta(&page, "description"), meta(&page, "og:description"));
        assert!(!html(&page).contains(SECRET) && !html(&page).contains(TITLE));
        assert!(html(&page).contains(r#"<script type="module""#));
    }
    assert_eq!(meta(&stack.http("GET /p/russian", &[], "").await, "og:title"), "Загадка");
}

#[tokio::test]
async fn the_daily_link_needs_no_backend() {
    let stack = Stack::start().await;
    for line in ["GET /daily", "GET /daily/"] {
        let page = stack.http(line, &[], "").await;
        assert!(html(&page).contains("<title>The daily puzzle · Bulls and Cows</title>"));
        assert!(meta(&page, "og:description").starts_with("One secret a day"));
    }
    assert!(stack.backend.reached.borrow().is_empty());
}

#[tokio::test]
async fn a_preview_keeps_the_pages_headers_and_has_an_etag_of_its_own() {
    let stack = Stack::start().await;
    let plain = stack.http("GET /", &[], "").await;
    let etag = |page: &Response<Bytes>| page.headers()["etag"].to_str().unwrap().to_owned();
    let page = stack.http("GET /p/titled", &[("if-none-match", &etag(&plain))], "").await;
    assert_eq!(page.status(), 200);
    let [mut expected, mut headers] = [&plain, &page].map(|it| it.headers().clone());
    for name in ["etag", "content-length", "date"] {
        assert_eq!(expected.remove(name).is_some(), headers.remove(name).is_some());
    }
    assert_eq!(headers, expected);
    for (line, status) in [("GET /p/titled", 304), ("GET /p/russian", 200)] {
        assert_eq!(stack.http(line, &[("if-none-match", &etag(&page))], "").await.status(), status);
    }
}

#[tokio::test]
async fn every_failure_gives_the_plain_page() {
    let stack = Stack::start().await;
    let plain = stack.http("GET /", &[], "").await;
    let expect_plain = async |code: &str| {
        let page = stack.http(&format!("GET /p/{code}"), &[], "").await;
        assert_eq!((page.status(), page.body()), (plain.status(), plain.body()), "{code}");
        assert_eq!(page.headers()["etag"], plain.headers()["etag"]);
    };
    for code in ["unknown", "throttle", "hang", "%FF%00"] {
        expect_plain(code).await;
    }
    stack.stop_backend.cancel();
    expect_plain("hang").await;
}

#[tokio::test]
async fn game_is_asked_from_the_visitors_address_and_without_their_login() {
    let stack = Stack::start_with(|settings| {
        settings.server.trusted_proxies = vec!["127.0.0.0/8".parse().unwrap()];
    })
    .await;
    let headers = [
        ("x-forwarded-for", "203.0.113.9"),
        ("authorization", "Bearer setter"),
        ("cookie", "refresh=secret"),
        ("sec-fetch-dest", "document"),
    ];
    stack.http("GET /p/titled", &headers, "").await;
    let seen = stack.backend.last_headers();
    assert_eq!(seen["x-forwarded-for"], "203.0.113.9");
    assert!(!seen.contains_key("authorization") && !seen.contains_key("cookie"));

    stack.http("GET /p/unknown", &[("sec-fetch-dest", "image")], "").await;
    assert_eq!(stack.backend.reached.borrow().len(), 1);
}

//! Putting text into the app's page and manifest: an operator's name for the site, and the title
//! and description of a link.

use serde_json::{Map, Value};

use crate::preview::Preview;

/// Our name, in each language of the page.
const OUR_NAMES: [&str; 3] = ["Bulls and Cows", "Быки и коровы", "Бикове и крави"];
/// Stands for the name between two replacements, in case the new name contains one of ours.
const PLACEHOLDER: &str = "\0";

/// The page under another name. The app reads the name from `<meta name="application-name">`.
pub(crate) fn page(html: &str, site_name: &str) -> String {
    let marked = OUR_NAMES.iter().fold(html.to_owned(), |it, ours| it.replace(ours, PLACEHOLDER));
    marked.replace(PLACEHOLDER, &escape(site_name))
}

/// The page with a preview in place of its own title and description, and as Open Graph tags.
/// Gives `None` if the page has no place for one.
pub(crate) fn page_with_preview(html: &str, preview: &Preview) -> Option<String> {
    let (title, description) = (escape(&preview.title), escape(preview.description));
    let (_, site_name, _) = split(html, r#"<meta name="application-name" content=""#, "\"")?;
    let (before, _, after) = split(html, r#"<meta name="description" content=""#, "\"")?;
    let html = [before, &description, after].concat();
    let (before, _, after) = split(&html, "<title>", "</title>")?;
    let (head, rest) = after.split_once("</head>")?;
    Some(format!(
        r#"{before}{title} · {site_name}{head}  <meta property="og:type" content="website" />
    <meta property="og:site_name" content="{site_name}" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{description}" />
    <meta name="twitter:card" content="summary" />
  </head>{rest}"#
    ))
}

/// Cuts `text` in three: up to and with `open`, from there to `close`, and the rest.
fn split<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let (before, rest) = text.split_at(text.find(open)? + open.len());
    let (inside, after) = rest.split_at(rest.find(close)?);
    Some((before, inside, after))
}

pub(crate) fn manifest(json: &str, site_name: &str) -> serde_json::Result<String> {
    let mut manifest: Map<String, Value> = serde_json::from_str(json)?;
    manifest.extend(["name", "short_name"].map(|key| (key.into(), site_name.into())));
    serde_json::to_string(&manifest)
}

/// Makes text safe inside an element, or inside an attribute in double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

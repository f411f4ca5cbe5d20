//! Putting an operator's name for the site into the app's page and manifest.

use serde_json::{Map, Value};

/// Our name, in each language of the page.
const OUR_NAMES: [&str; 3] = ["Bulls and Cows", "Быки и коровы", "Бикове и крави"];
/// Stands for the name between two replacements, in case the new name contains one of ours.
const PLACEHOLDER: &str = "\0";

/// The page under another name. The app reads the name from `<meta name="application-name">`.
pub(crate) fn page(html: &str, site_name: &str) -> String {
    let marked = OUR_NAMES.iter().fold(html.to_owned(), |it, ours| it.replace(ours, PLACEHOLDER));
    marked.replace(PLACEHOLDER, &escape(site_name))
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

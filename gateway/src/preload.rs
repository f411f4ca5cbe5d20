//! Naming the app's messages beside its page, in the visitor's language.
//!
//! The app chooses its language only once its script runs, which would cost a round trip.

use http::{HeaderMap, HeaderValue, header};

/// The web build gives each language one file: this, its tag, a dash and a hash.
const PREFIX: &str = "/assets/language-";
const DEFAULT_LANGUAGE: &str = "en";

/// The `Link` header for each language's tag.
pub(crate) struct Preloads(Vec<(String, HeaderValue)>);

impl Preloads {
    pub(crate) fn among<'a>(paths: impl Iterator<Item = &'a String>) -> Self {
        let link = |path: &String| {
            let (tag, _) = path.strip_prefix(PREFIX)?.split_once('-')?;
            Some((tag.to_owned(), format!("<{path}>; rel=modulepreload").try_into().ok()?))
        };
        Self(paths.filter_map(link).collect())
    }

    /// Adds the link for the first language that the browser lists and the app speaks.
    pub(crate) fn add(&self, given: &HeaderMap, reply: &mut HeaderMap) {
        let listed = given.get(header::ACCEPT_LANGUAGE).and_then(|line| line.to_str().ok());
        let wanted = listed.unwrap_or_default().split(',').chain([DEFAULT_LANGUAGE]);
        let link = wanted
            .filter_map(|item| item.trim().split(['-', ';']).next())
            .find_map(|tag| self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(tag)));
        reply.extend(link.map(|(_, link)| (header::LINK, link.clone())));
        reply.append(header::VARY, header::ACCEPT_LANGUAGE.into());
    }
}

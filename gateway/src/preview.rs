//! What a chat shows for a pasted link. A chat runs no script, so the text must be in the page.

use std::time::Duration;

use bullscows_proto::game::v1::{
    GetPuzzleRequest, Puzzle, puzzle_service_client::PuzzleServiceClient,
};
use bullscows_rpc::{grpc::Grpc, server::ClientInfo};
use http::request::Parts;
use percent_encoding::percent_decode_str;

/// How long the page waits for game. The app works as well without a preview.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

/// Both fields are plain text, not yet escaped.
pub(crate) struct Preview {
    pub(crate) title: String,
    pub(crate) description: &'static str,
}

impl Preview {
    /// The preview for a request for the page, if its path has one.
    pub(crate) async fn of(grpc: &Grpc, request: &Parts) -> Option<Self> {
        let path = request.uri.path();
        if path.trim_end_matches('/') == "/daily" {
            return Some(Self {
                title: "The daily puzzle".into(),
                description: "One secret a day, the same for everybody. How few moves do you need?",
            });
        }
        // game reads the code, and passes over the punctuation that a chat has added to the link.
        let code = percent_decode_str(path.strip_prefix("/p/")?).decode_utf8_lossy();
        find_puzzle(grpc, request, code.into()).await.map(Self::of_puzzle)
    }

    /// A chat does not say what language its readers speak, so the puzzle's words decide.
    fn of_puzzle(puzzle: Puzzle) -> Self {
        let (untitled, description) = match &*puzzle.rules.unwrap_or_default().language {
            "ru" => ("Загадка", "Одно слово на всех. Отгадайте его и сравните результаты."),
            "bg" => ("Загадка", "Една дума за всички. Познайте я и сравнете резултатите."),
            _ => ("A puzzle", "One secret for everybody. Find it, and see how the others did."),
        };
        let title = if puzzle.title.is_empty() { untitled.into() } else { puzzle.title };
        Self { title, description }
    }
}

/// Calls GetPuzzle from the visitor's address, so that its rate limit holds here too,
/// and with no token, so that not even the setter's page can depend on who asks. Every failure
/// gives `None`: a visitor who is over the limit learns nothing about a code.
async fn find_puzzle(grpc: &Grpc, page: &Parts, code: String) -> Option<Puzzle> {
    // Otherwise another site could use up its visitors' limit, with such links in image tags.
    if page.headers.get("sec-fetch-dest").is_some_and(|purpose| purpose != "document") {
        return None;
    }
    let mut request = tonic::Request::new(GetPuzzleRequest { code });
    request.extensions_mut().insert(*page.extensions.get::<ClientInfo>()?);
    request.set_timeout(LOOKUP_TIMEOUT);
    PuzzleServiceClient::new(grpc.clone()).get_puzzle(request).await.ok()?.into_inner().puzzle
}

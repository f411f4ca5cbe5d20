//! A player's calls about puzzles.

use bullscows_proto::game::v1 as pb;
use tonic::Status;

use super::Player;

impl Player {
    pub async fn try_set(&self, request: pb::CreatePuzzleRequest) -> Result<pb::Puzzle, Status> {
        Ok(self.puzzles().create_puzzle(request).await?.into_inner().puzzle.unwrap())
    }

    /// Gives the code of a classic puzzle with this secret, unless `change` says otherwise.
    pub async fn set(
        &self,
        secret: &str,
        change: impl FnOnce(&mut pb::CreatePuzzleRequest),
    ) -> String {
        let mut request = pb::CreatePuzzleRequest { secret: secret.into(), ..Default::default() };
        change(&mut request);
        self.try_set(request).await.unwrap().code
    }

    pub async fn puzzle(&self, code: &str) -> Result<pb::GetPuzzleResponse, Status> {
        Ok(self
            .puzzles()
            .get_puzzle(pb::GetPuzzleRequest { code: code.into() })
            .await?
            .into_inner())
    }

    pub async fn attempt(&self, code: &str, nickname: &str) -> Result<pb::Game, Status> {
        let request = pb::StartPuzzleGameRequest { code: code.into(), nickname: nickname.into() };
        Ok(self.puzzles().start_puzzle_game(request).await?.into_inner().game.unwrap())
    }

    pub async fn close(&self, code: &str) -> Result<pb::Puzzle, Status> {
        let request = pb::ClosePuzzleRequest { code: code.into() };
        Ok(self.puzzles().close_puzzle(request).await?.into_inner().puzzle.unwrap())
    }

    /// The first hundred results.
    pub async fn results(&self, code: &str) -> pb::ListPuzzleResultsResponse {
        let request = pb::ListPuzzleResultsRequest {
            code: code.into(),
            page_size: 100,
            ..Default::default()
        };
        self.puzzles().list_puzzle_results(request).await.unwrap().into_inner()
    }

    /// The results, once their summary has these numbers of players, playing and solved.
    pub async fn results_when(
        &self,
        code: &str,
        counts: [i32; 3],
    ) -> pb::ListPuzzleResultsResponse {
        super::eventually(&format!("a summary of {counts:?}"), async || {
            let it = self.results(code).await.summary.unwrap();
            ([it.player_count, it.playing_count, it.solved_count] == counts).then_some(())
        })
        .await;
        self.results(code).await
    }
}

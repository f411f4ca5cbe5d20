-- no-transaction
-- The included columns let Postgres count from the index alone.
CREATE INDEX CONCURRENTLY IF NOT EXISTS stats_by_rank
    ON game.stats (rules, game.rank_key(rating, games_won, player_id))
    INCLUDE (rating, games_won, player_id) WHERE ranked;

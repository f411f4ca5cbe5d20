-- no-transaction
-- A player has one rated game and one practice game. It replaces `one_active_game` at the finish.
CREATE UNIQUE INDEX CONCURRENTLY IF NOT EXISTS one_active_game_per_kind
    ON game.games (player_id, coalesce(kind, ''))
    WHERE end_time IS NULL AND daily_date IS NULL AND puzzle_code IS NULL;

-- no-transaction
CREATE INDEX CONCURRENTLY IF NOT EXISTS players_by_name
    ON game.players ((coalesce(name_key, username) COLLATE "C"));

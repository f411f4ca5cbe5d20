DROP FUNCTION IF EXISTS
    game.bridge_write_game, game.count_finished_games, game.count_finished_daily_game CASCADE;
ALTER TABLE game.games
    DROP IF EXISTS bridge_counted,
    DROP IF EXISTS move_limit,
    -- Rows grow in place, and every one of them soon leaves for the history.
    SET (fillfactor = 70, autovacuum_vacuum_scale_factor = 0.02);

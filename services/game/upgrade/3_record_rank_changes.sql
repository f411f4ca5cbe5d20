DROP FUNCTION IF EXISTS game.bridge_write_stats, game.bridge_discard CASCADE;
ALTER TABLE game.stats DROP IF EXISTS guest;

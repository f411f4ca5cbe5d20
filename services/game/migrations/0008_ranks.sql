-- Sorts as a leaderboard does, best last: by rating, then by wins, then by player.
CREATE FUNCTION game.rank_key(rating float8, games_won integer, player_id uuid) RETURNS bytea
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN float8send(rating) || int4send(games_won) || uuid_send(player_id);

-- The keys of evenly spaced players of a leaderboard, with their ranks when it was last counted.
-- A rank is found from the nearest mark above, so nobody counts a whole leaderboard for it.
CREATE TABLE game.rank_marks (
    rules text COLLATE "C" NOT NULL,
    key bytea NOT NULL,
    rank integer NOT NULL
);
CREATE INDEX rank_marks_in_order ON game.rank_marks (rules, key);

-- The keys that have entered (1) and left (-1) a leaderboard since then. They keep ranks exact
-- between counts, and players never wait for each other to add them.
CREATE TABLE game.rank_changes (
    player_id uuid NOT NULL,
    rules text COLLATE "C" NOT NULL,
    key bytea NOT NULL,
    change integer NOT NULL
);
CREATE INDEX rank_changes_in_order ON game.rank_changes (rules, key);

-- Whether the player is on the leaderboard of these rules.
ALTER TABLE game.stats ADD ranked boolean NOT NULL DEFAULT false;

-- The rest of this file is the bridge. Format 1 reads `guest` and does not write `ranked`, and
-- format 2 does the opposite.
CREATE FUNCTION game.bridge_write_stats() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    SELECT guest, NEW.games_won >= 10 AND status = 'active' AND NOT (guest OR disabled)
    INTO NEW.guest, NEW.ranked FROM game.players WHERE id = NEW.player_id;
    RETURN NEW;
END $$;
CREATE TRIGGER bridge_write_stats BEFORE INSERT OR UPDATE ON game.stats
    FOR EACH ROW EXECUTE FUNCTION game.bridge_write_stats();

-- Format 1 records no changes of rank, so there can be no marks yet, and nobody needs the changes.
CREATE FUNCTION game.bridge_discard() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
CREATE TRIGGER bridge_discard BEFORE INSERT ON game.rank_changes
    FOR EACH ROW EXECUTE FUNCTION game.bridge_discard();

ALTER TABLE game.players
    ADD external_id text,
    ADD display_name text NOT NULL DEFAULT '',
    ADD unranked boolean NOT NULL DEFAULT false;

-- Whether an account may be in any ranking. A generated column would rewrite the table.
CREATE FUNCTION game.may_rank(player game.players) RETURNS boolean
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN player.status = 'active' AND NOT (player.guest OR player.disabled OR player.unranked);

CREATE OR REPLACE FUNCTION game.bridge_write_stats() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    SELECT guest, NEW.games_won >= 10 AND game.may_rank(p)
    INTO NEW.guest, NEW.ranked FROM game.players AS p WHERE id = NEW.player_id;
    RETURN NEW;
END $$;

ALTER TABLE game.players
    ADD external_id text,
    ADD display_name text NOT NULL DEFAULT '',
    ADD unranked boolean NOT NULL DEFAULT false;

-- The accounts that may be in a ranking.
CREATE VIEW game.rankable_players AS
SELECT id FROM game.players WHERE status = 'active' AND NOT (guest OR disabled OR unranked);

CREATE OR REPLACE FUNCTION game.bridge_write_stats() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    SELECT guest, NEW.games_won >= 10 AND EXISTS (SELECT FROM game.rankable_players WHERE id = p.id)
    INTO NEW.guest, NEW.ranked FROM game.players AS p WHERE id = NEW.player_id;
    RETURN NEW;
END $$;

-- Format 1 clears only the username of a player whom it erases.
CREATE FUNCTION game.bridge_erase_names() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.external_id := NULL;
    NEW.display_name := '';
    RETURN NEW;
END $$;
CREATE TRIGGER bridge_erase_names BEFORE UPDATE OF status ON game.players FOR EACH ROW
    WHEN (NEW.status = 'erased') EXECUTE FUNCTION game.bridge_erase_names();

-- no-transaction
-- Commits often, so that no player's totals stay locked for long.
DO $$
DECLARE
    done uuid := '00000000-0000-0000-0000-000000000000';
    last uuid;
BEGIN
    LOOP
        SELECT player_id INTO last FROM (
            SELECT player_id FROM game.stats WHERE player_id > done ORDER BY player_id LIMIT 1000
        ) AS step ORDER BY player_id DESC LIMIT 1;
        EXIT WHEN last IS NULL;
        UPDATE game.stats SET ranked = true
        WHERE player_id > done AND player_id <= last AND games_won >= 10 AND NOT (guest OR ranked);
        COMMIT;
        done := last;
    END LOOP;
END $$;

-- Puts the accounts that are older than the triggers into the feed. This is a migration of its
-- own so that it runs after the triggers' lock on `users` is released, and blocks no writer.
--
-- The positions count from 1, far below those of the triggers, which follow the clock. No reader
-- can have passed them, because the feed is served only once all migrations are applied.
INSERT INTO auth.account_changes (position, user_id)
SELECT row_number() OVER (), id FROM auth.users WHERE NOT guest OR disabled;

-- Readers stop at the feed's end, which is still 0 if nothing was ever revoked.
SELECT auth.reserve_positions(0);

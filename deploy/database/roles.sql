-- Run once, in the database `bullscows`, as a user who may create roles and schemas.
-- Each service owns one schema, and has no right to the other's.
CREATE ROLE bullscows_auth LOGIN;
CREATE ROLE bullscows_game LOGIN;

-- Unless it is a superuser, only a member of a role can give it a schema.
GRANT bullscows_auth, bullscows_game TO CURRENT_USER;
CREATE SCHEMA auth AUTHORIZATION bullscows_auth;
CREATE SCHEMA game AUTHORIZATION bullscows_game;

REVOKE ALL ON DATABASE bullscows FROM PUBLIC;
-- Metrics exporters, CloudNativePG's among them, connect as members of pg_monitor.
GRANT CONNECT ON DATABASE bullscows TO bullscows_auth, bullscows_game, pg_monitor;

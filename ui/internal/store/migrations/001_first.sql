-- A player is an SSH key's fingerprint, or '' for the owner of the data folder.
CREATE TABLE players (
  key           TEXT PRIMARY KEY,
  name          TEXT NOT NULL DEFAULT '',
  rating        INTEGER NOT NULL DEFAULT 1200,
  rated_duels   INTEGER NOT NULL DEFAULT 0,
  -- The player's line on the daily's board, for the latest date on which they solved a puzzle.
  daily_date    TEXT NOT NULL DEFAULT '',
  daily_solved  INTEGER NOT NULL DEFAULT 0,
  daily_tries   INTEGER NOT NULL DEFAULT 0,
  daily_seconds INTEGER NOT NULL DEFAULT 0,
  -- The size of the player's records, kept up to date by the triggers below.
  bytes         INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Finished games. The record is the game; the other columns are derived from it.
CREATE TABLE games (
  player      TEXT NOT NULL,
  id          TEXT NOT NULL,
  game        TEXT NOT NULL,
  mode        TEXT NOT NULL,
  daily       TEXT NOT NULL,
  against     TEXT NOT NULL,
  started     TEXT NOT NULL,    -- RFC 3339, in the player's time zone
  finished    INTEGER NOT NULL, -- microseconds since 1970
  assisted    INTEGER NOT NULL,
  given       INTEGER NOT NULL,
  retries     INTEGER NOT NULL,
  unmoved     INTEGER NOT NULL,
  outcome     INTEGER NOT NULL CHECK (outcome BETWEEN 1 AND 3), -- won, tied, lost
  score       INTEGER NOT NULL,
  rated_moves INTEGER NOT NULL,
  best_moves  INTEGER NOT NULL,
  level       INTEGER NOT NULL,
  stars       INTEGER NOT NULL CHECK (stars BETWEEN 0 AND 3),
  summary     TEXT NOT NULL,
  record      TEXT NOT NULL,
  PRIMARY KEY (player, id)
) STRICT;

-- Statistics read only this index, in order, and never the records.
CREATE INDEX history ON games (
  player, finished, id, game, mode, daily, against, started, assisted, given, retries, unmoved,
  outcome, score, rated_moves, best_moves, level, stars, summary
);

-- Unfinished games. The one to continue in a slot is the one with the highest sequence.
CREATE TABLE saved_games (
  sequence INTEGER PRIMARY KEY,
  player   TEXT NOT NULL,
  slot     TEXT NOT NULL,
  id       TEXT NOT NULL,
  record   TEXT NOT NULL
) STRICT;

CREATE INDEX slots ON saved_games (player, slot);

CREATE TABLE hint_levels (
  player TEXT NOT NULL,
  game   TEXT NOT NULL,
  level  INTEGER NOT NULL CHECK (level >= 0),
  PRIMARY KEY (player, game)
) STRICT;

-- An import that is committed, but whose files have yet to be moved to the folder.
CREATE TABLE pending_import (
  folder   TEXT NOT NULL,
  problems TEXT NOT NULL
) STRICT;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
  UPDATE players SET bytes = bytes + length(NEW.record) WHERE key = NEW.player;
END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
  UPDATE players SET bytes = bytes - length(OLD.record) WHERE key = OLD.player;
END;
CREATE TRIGGER saved_game_added AFTER INSERT ON saved_games BEGIN
  UPDATE players SET bytes = bytes + length(NEW.record) WHERE key = NEW.player;
END;
CREATE TRIGGER saved_game_deleted AFTER DELETE ON saved_games BEGIN
  UPDATE players SET bytes = bytes - length(OLD.record) WHERE key = OLD.player;
END;

-- Times are in seconds since 1970, but `began`, `deadline`, `seen` and `clear` are in milliseconds. Keys and links' codes are stored as their SHA-256 hashes.

CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT, barred INTEGER NOT NULL, created INTEGER NOT NULL) STRICT;

CREATE TABLE keys (key TEXT PRIMARY KEY, player TEXT NOT NULL) STRICT;
CREATE INDEX keys_of_player ON keys (player);

-- `target` is JSON that names a player or a place in a tournament.
CREATE TABLE links (code TEXT PRIMARY KEY, target TEXT NOT NULL UNIQUE, expires INTEGER NOT NULL, used_by TEXT) STRICT;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    preset TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    settled INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    PRIMARY KEY (player, preset)
) STRICT;
CREATE INDEX leaders ON ratings (preset, settled, rating);

-- `due` is when the server next looks whether a round is over, or is to begin.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    organiser TEXT NOT NULL,
    listed INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    due INTEGER,
    updated INTEGER NOT NULL,
    listing TEXT NOT NULL,
    tournament TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_of_organiser ON tournaments (organiser);
CREATE INDEX open_tournaments ON tournaments (updated) WHERE ended = 0;
CREATE INDEX due_tournaments ON tournaments (due) WHERE due IS NOT NULL;

-- A player's name stands in `players` alone, so `name` is only for those whom the organiser has entered.
CREATE TABLE entrants (
    tournament TEXT NOT NULL,
    number INTEGER NOT NULL,
    player TEXT,
    name TEXT,
    seed INTEGER NOT NULL,
    status TEXT NOT NULL,
    real_board INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT;
CREATE INDEX entries_of_player ON entrants (player) WHERE player IS NOT NULL;

-- The processes that are running, and those who wait on them for an opponent. SQLite's one process is 0. A process has dealt
-- with every move that reached it before `clear`.
CREATE TABLE processes (id INTEGER PRIMARY KEY, seen INTEGER NOT NULL, clear INTEGER NOT NULL) STRICT;
CREATE TABLE seeks (
    id TEXT PRIMARY KEY,
    process INTEGER NOT NULL,
    began INTEGER NOT NULL,
    player TEXT,
    rules TEXT NOT NULL,
    wish TEXT NOT NULL,
    stage TEXT NOT NULL
) STRICT;

ALTER TABLE games ADD COLUMN began INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN deadline INTEGER;
ALTER TABLE games ADD COLUMN created INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rules TEXT;
ALTER TABLE games ADD COLUMN white TEXT;
ALTER TABLE games ADD COLUMN black TEXT;
ALTER TABLE games ADD COLUMN result TEXT;
ALTER TABLE games ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN tournament TEXT;
ALTER TABLE games ADD COLUMN round INTEGER;
ALTER TABLE games ADD COLUMN board INTEGER;
ALTER TABLE games ADD COLUMN leg INTEGER;

-- No index has a column that each move sets, so a move writes to none.
CREATE INDEX unjoined_games ON games (id) WHERE joined = 0;
CREATE INDEX running_games ON games (id) WHERE running = 1;
CREATE INDEX games_as_white ON games (white, created) WHERE white IS NOT NULL;
CREATE INDEX games_as_black ON games (black, created) WHERE black IS NOT NULL;
CREATE INDEX games_of_tournament ON games (tournament, round, board, leg) WHERE tournament IS NOT NULL;
CREATE INDEX unfinished ON games (public, created) WHERE result IS NULL;

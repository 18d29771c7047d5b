-- A database of the second schema. Every later server must open it, so never change this file.
PRAGMA user_version = 2;
CREATE TABLE games (id TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, joined INTEGER NOT NULL, updated INTEGER NOT NULL, room TEXT NOT NULL, running INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX unjoined ON games (updated) WHERE NOT joined;
CREATE INDEX running ON games (id) WHERE running;
INSERT INTO games VALUES ('awaited', 6, 1, 1700000000, '{"terms":{"rules":"morabaraba","time":{"minutes":3,"increment":2}},"first":"white","seats":{"white":{"key":"f68360da984e9131b49497a6e60f24f00636d1652f47c5c04ce6801670d15f03","name":"First"},"black":{"key":"ad956c7dd8a6899b3cb77b3adddd6e09f870844f5b1065c71561fa8dcb98207b","name":null}},"awaited":"white","moves":["a7","b6"],"turn":"white","takebacks":0,"clock":{"left":{"white":180000,"black":180000}},"offer":null,"offered":[],"outcome":null,"earlier_score":{"white":0.0,"black":0.0},"next":null}', 0);

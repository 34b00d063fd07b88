-- A store as format 2 wrote it. Every later version must open it whole, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE drafts (
    room TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL, changed REAL NOT NULL,
    PRIMARY KEY (room, key)
);
INSERT INTO "drafts" VALUES('lab','0123456789abcdef','game: lab
diagonals: cut
costs: 10
order: w s e n ne se sw nw
race: bfs, astar euclidean 1.5 newest

S.5
#^G
',1.79823155246112155914e+09);
INSERT INTO "drafts" VALUES('lessons','fedcba9876543210','game: lesson
title: Week 3
title zh: 第三周


page: lab
caption: One
caption: Two
caption zh: 一
step: end
clicker: run
diagonals: cut
costs: 10
order: w s e n ne se sw nw
race: bfs, astar euclidean 1.5 newest

S.5
#^G


page: link
step: 2
clicker: ask
corners: 1
outside: no
shift: none
pair: 0,0 1,1
states: cells

A .
# A


page: gomoku
step: 5
clicker: page
move: last
table: 1/2/3/4/5/6/7/8
point: h9

h8 i9
',1.79823155246134805678e+09);
CREATE TABLE records (
    attempt TEXT NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL, ending TEXT NOT NULL,
    score INTEGER, stars INTEGER, seconds REAL NOT NULL, assisted INTEGER NOT NULL, game_id TEXT,
    finished TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    PRIMARY KEY (attempt, ending, assisted)
);
CREATE TABLE saves (game TEXT PRIMARY KEY, play TEXT NOT NULL);
INSERT INTO "saves" VALUES('gomoku','{"options": {"level": "hard", "player": "black", "table": "1/2/3/4/5/6/7/8"}, "game_id": "gomoku1-hard-9-table.1/2/3/4/5/6/7/8", "seed": 9, "start": "", "moves": ["h8"], "position": 1, "time_limit": null, "elapsed": 0, "assisted": false, "attempt": "4167dbd8b7fee8cd"}');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
COMMIT;
PRAGMA user_version = 2;

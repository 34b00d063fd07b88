-- A store as format 1 wrote it. Every later version must open it whole, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE records (
    attempt TEXT NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL, ending TEXT NOT NULL,
    score INTEGER, stars INTEGER, seconds REAL NOT NULL, assisted INTEGER NOT NULL, game_id TEXT,
    finished TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    PRIMARY KEY (attempt, ending, assisted)
);
INSERT INTO "records" VALUES('01f6fd3684f043ee','trap','custom','won',620,3,0.0,0,NULL,'2026-12-25 18:00:26');
CREATE TABLE saves (game TEXT PRIMARY KEY, play TEXT NOT NULL);
INSERT INTO "saves" VALUES('link','{"options": {"level": "easy", "size": "6x4", "clock": "timed", "corners": "2", "outside": "yes", "shift": "none"}, "game_id": "link1-easy-1-size.6x4", "seed": 1, "start": "0,2 0,0 3,0 1,0 5,3 2,3 4,0 2,0 0,3 1,2 4,3 1,3 5,1 3,3 2,1 4,1 5,0 5,2 3,2 1,1 4,2 0,1 3,1 2,2\ngame: link\ncorners: 2\noutside: yes\nshift: none\n\nrabbit panda  crown  panda  crown  rabbit\nstar   crown  tree   star   tree   cat\nrabbit cat    star   crown  star   rabbit\ncat    panda  tree   cat    panda  tree\n", "moves": ["0,0 0,2", "shuffle 1,0=cat 3,0=cat 1,1=crown 4,0=crown 5,0=panda 5,2=panda 5,3=cat 1,3=cat 4,2=tree 5,1=tree 4,1=panda 4,3=panda 3,3=tree 3,1=tree 2,3=star 3,2=star 2,1=star 0,3=star 2,2=rabbit 0,1=rabbit 2,0=crown 1,2=crown", "1,0 3,0"], "position": 2, "time_limit": 120, "elapsed": 30, "assisted": true, "attempt": "7945995c71876fee"}');
INSERT INTO "saves" VALUES('trap','{"options": {"level": "normal", "size": "16x12", "clock": "relaxed", "diagonals": "no", "spare": "4"}, "game_id": null, "seed": 0, "start": "game: trap\ndiagonals: no\nspare: 4\n\nS.G\n.^3\n", "moves": ["1,0", "1,0"], "position": 2, "time_limit": null, "elapsed": 0, "assisted": false, "attempt": "01f6fd3684f043ee"}');
INSERT INTO "saves" VALUES('gomoku','{"options": {"level": "hard", "player": "black"}, "game_id": "gomoku1-hard-9", "seed": 9, "start": "", "moves": ["h8", "i9"], "position": 2, "time_limit": null, "elapsed": 0, "assisted": false, "attempt": "d92118afe6f2aefc"}');
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('language','"zh"');
INSERT INTO "settings" VALUES('theme','"dark"');
INSERT INTO "settings" VALUES('music','false');
INSERT INTO "settings" VALUES('link.options','{"level": "easy", "size": "6x4", "clock": "timed", "corners": "2", "outside": "yes", "shift": "none"}');
COMMIT;
PRAGMA user_version = 1;

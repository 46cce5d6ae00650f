PRAGMA application_id = 1212763953;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE attempts (
            competition TEXT NOT NULL,
            entry INTEGER NOT NULL,
            hole INTEGER NOT NULL,
            moves TEXT NOT NULL,
            strokes INTEGER,
            skill REAL,
            luck REAL,
            PRIMARY KEY (competition, entry, hole)
        ) WITHOUT ROWID;
INSERT INTO "attempts" VALUES('f79c333e453a1174310b',1,1,'2S 3C 4D 5H 6H 7S draw 9H draw draw draw draw AC draw AS draw draw 7H 6S draw draw 9D TH JC QS KD draw KS draw AH draw 7C 6C 5C draw draw TS draw 4S 3D',28,NULL,NULL);
INSERT INTO "attempts" VALUES('f79c333e453a1174310b',1,2,'draw',NULL,NULL,NULL);
CREATE TABLE competitions (
            id TEXT PRIMARY KEY,
            series TEXT NOT NULL,
            edition INTEGER NOT NULL,
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            strict INTEGER NOT NULL,
            hole_count INTEGER NOT NULL,
            closes_at REAL NOT NULL,
            organiser INTEGER,
            revision INTEGER NOT NULL,
            UNIQUE (series, edition)
        );
INSERT INTO "competitions" VALUES('f79c333e453a1174310b','f79c333e453a1174310b',1,'Jul <b>','golf',0,3,1800018217.0,1,2);
CREATE TABLE entries (
            competition TEXT NOT NULL,
            number INTEGER NOT NULL,
            player TEXT NOT NULL,
            nickname TEXT NOT NULL,
            handicap REAL NOT NULL,
            is_removed INTEGER NOT NULL,
            PRIMARY KEY (competition, number)
        ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('f79c333e453a1174310b',1,'ada','Åse',0.0,0);
CREATE TABLE games (
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            game TEXT NOT NULL,
            strict INTEGER NOT NULL,
            deal INTEGER NOT NULL,
            source TEXT NOT NULL,
            occasion TEXT NOT NULL,
            par INTEGER,
            imported INTEGER NOT NULL,
            moves TEXT NOT NULL,
            undone TEXT NOT NULL,
            assists TEXT NOT NULL,
            revision INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            dealt_at REAL NOT NULL,
            opened_at REAL NOT NULL,
            started_at REAL,
            ending TEXT,
            tallied INTEGER NOT NULL DEFAULT 0, given INTEGER NOT NULL DEFAULT 0, restarted TEXT NOT NULL DEFAULT '[]', others TEXT NOT NULL DEFAULT '[]', spare INTEGER NOT NULL DEFAULT 0, passed INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (player, id)
        );
INSERT INTO "games" VALUES('ada','fAjE6XYRrSl8ZCUk','hole-in-one',0,1,'number','',15,0,'AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD','','',44,0,21500,1800014401.0,1800014445.0,1800014402.0,'{"moves": ["AS", "draw", "draw", "4C", "5S", "4D", "5C", "draw", "JS", "QH", "KH", "AC", "KS", "QD", "KC", "AH", "2D", "3H", "4H", "5H", "draw", "5D", "draw", "9D", "TS", "9S", "draw", "7H", "draw", "3C", "2S", "AD", "KD", "QC", "JC", "draw", "draw", "draw", "7C", "draw", "9H", "draw", "draw", "JD"], "assisted": false, "elapsed_ms": 21500, "at": 1800014445.0, "abandoned": false, "arrived_at": null}',1,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','rCvYYi-k9I1C84S1','golf',0,100,'number','',NULL,0,'2S 3C 4D 5H 6H 7S draw 9H draw draw draw draw AC draw AS draw draw 7H 6S draw draw 9D TH JC QS KD draw KS draw AH draw 7C 6C 5C draw draw TS draw 4S 3D','','',40,0,19500,1800014446.0,1800014486.0,1800014447.0,'{"moves": ["2S", "3C", "4D", "5H", "6H", "7S", "draw", "9H", "draw", "draw", "draw", "draw", "AC", "draw", "AS", "draw", "draw", "7H", "6S", "draw", "draw", "9D", "TH", "JC", "QS", "KD", "draw", "KS", "draw", "AH", "draw", "7C", "6C", "5C", "draw", "draw", "TS", "draw", "4S", "3D"], "assisted": false, "elapsed_ms": 19500, "at": 1800014486.0, "abandoned": false, "arrived_at": null}',1,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','5jlbwyODcsj1oKet','tripeaks',0,3,'number','',NULL,0,'draw','','',1,0,0,1800014487.0,1800014488.0,1800014488.0,'{"moves": ["draw"], "assisted": false, "elapsed_ms": 0, "at": 1800014489.0, "abandoned": true, "arrived_at": null}',1,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','f7MbGxkdgA2d7Z58','tripeaks',0,4,'number','',NULL,0,'draw','draw','undo',3,1,1000,1800014489.0,1800014492.0,1800014490.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','aQfyMDQxJswvQP59','golf',0,763512300269,'daily','2027-01-15',NULL,0,'draw','','',1,0,0,1800014493.0,1800014494.0,1800014494.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','ctXYdanTiKA9fCfR','golf',0,776952238185,'round','golf.9.7/1',21,0,'draw','','repeat',1,0,0,1800014496.0,1800014497.0,1800014497.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','k5BaVCR6ldK-EmTy','tripeaks',0,100,'number','',NULL,0,'draw','','repeat',99,0,500,1800014499.0,1800014598.0,1800014500.0,'{"moves": ["5H", "6C", "7S", "6H", "draw", "3D", "draw", "8H", "9C", "TS", "9D", "TH", "draw", "6S", "5C", "draw", "draw", "QS", "draw", "QC", "draw", "draw", "draw", "draw", "draw", "draw", "AH", "draw", "AC", "draw", "AS", "KD", "QH", "JD", "TD", "JH", "draw", "7C", "draw", "draw", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], "assisted": false, "elapsed_ms": 23500, "at": 1800014547.0, "abandoned": false, "arrived_at": null}',1,0,'[[["5H", "6C", "7S", "6H", "draw", "3D", "draw", "8H", "9C", "TS", "9D", "TH", "draw", "6S", "5C", "draw", "draw", "QS", "draw", "QC", "draw", "draw", "draw", "draw", "draw", "draw", "AH", "draw", "AC", "draw", "AS", "KD", "QH", "JD", "TD", "JH", "draw", "7C", "draw", "draw", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], 24000], [["5H", "6S", "7S", "8H", "9C", "TS", "draw", "AS", "KD", "AH", "draw", "draw", "6C", "5C", "6H", "draw", "draw", "QC", "draw", "QS", "draw", "draw", "draw", "3D", "draw", "draw", "draw", "AC", "draw", "draw", "draw", "9D", "TH", "JD", "QH", "JH", "TD", "draw", "draw", "7C", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], 24500]]','[[["5H", "6S", "7S", "8H", "9C", "TS", "draw", "AS", "KD", "AH", "draw", "draw", "6C", "5C", "6H", "draw", "draw", "QC", "draw", "QS", "draw", "draw", "draw", "3D", "draw", "draw", "draw", "AC", "draw", "draw", "draw", "9D", "TH", "JD", "QH", "JH", "TD", "draw", "draw", "7C", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], 24500]]',0,0);
INSERT INTO "games" VALUES('ada','aPAXVC6C0a5FavaW','tripeaks',0,1,'number','',NULL,0,'3C 4C','restart','',4,0,1000,1800014599.0,1800014603.0,1800014600.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','OKDQuh-pq-GDH5Zc','hole-in-one',0,4000029,'practice','lesson/stock/0',NULL,0,'3C 4H 3H 2S AD draw 6C 7C 6D draw','','',4,0,1500,1800014604.0,1800014608.0,1800014605.0,NULL,0,6,'[]','[]',0,1);
INSERT INTO "games" VALUES('ada','u6AkB3V81y1mqAUQ','golf',0,776952238185,'round','golf.9.7/1',21,0,'draw draw','','repeat',2,0,500,1800014609.0,1800014611.0,1800014610.0,NULL,0,0,'[]','[]',1,0);
INSERT INTO "games" VALUES('ada','YF3sPJ9iBBKKd6dS','tripeaks',0,5,'any','',NULL,0,'draw','','',1,0,0,1800014612.0,1800014615.0,1800014614.0,'{"moves": ["draw"], "assisted": false, "elapsed_ms": 0, "at": 1800014615.0, "abandoned": true, "arrived_at": 1800014616.0}',1,0,'[]','[]',0,0);
CREATE TABLE holes (
            competition TEXT NOT NULL,
            number INTEGER NOT NULL,
            cards TEXT NOT NULL,
            par INTEGER NOT NULL,
            coach INTEGER,
            PRIMARY KEY (competition, number)
        ) WITHOUT ROWID;
INSERT INTO "holes" VALUES('f79c333e453a1174310b',1,'AD JS 4S QC 7C 6D JH TD QH TS 5C 9D 4H JD KD AH QS TH 7S 8H 9C 6H AC AS 6S 5H 6C 3D 4D 2S 9H 7H 3C KS JC 3S TC 4C 5D 3H 2C 2H KH 8C 7D 8D QD 2D 8S KC 9S 5S',25,NULL);
INSERT INTO "holes" VALUES('f79c333e453a1174310b',2,'2C 8H 8D 4C 9S AC 7S JH AD QC TD TC 7D 5S KS 7C 6H 8S 6D TS QS AS 4S 8C 3H 5D QH 3D 4H 6S KH 9C TH 4D 2D 5H QD 5C JS AH KC KD JD 9D 7H 2H 9H 3C JC 2S 3S 6C',25,NULL);
INSERT INTO "holes" VALUES('f79c333e453a1174310b',3,'2S 5H 7D 5D 8D KD 3S JC 4C AC 4S TS 2C QS QC 6S JS TD 5C 6H 4D 4H 9C QH KC 2D KS 7S TC 7H 9S QD AH 8H TH JD 5S JH 9D 6D AD AS 9H 3D 8S 3C 3H 7C 8C 2H 6C KH',25,NULL);
CREATE TABLE import_parts (
            import TEXT NOT NULL,
            number INTEGER NOT NULL,
            player TEXT NOT NULL,
            content TEXT NOT NULL,
            PRIMARY KEY (import, number)
        );
CREATE TABLE imports (
            id TEXT PRIMARY KEY,
            player TEXT NOT NULL,
            is_whole INTEGER NOT NULL DEFAULT 0
        );
CREATE TABLE journals (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            device TEXT NOT NULL,
            applied INTEGER NOT NULL,
            PRIMARY KEY (player, game_id, device)
        ) WITHOUT ROWID;
INSERT INTO "journals" VALUES('ada','YF3sPJ9iBBKKd6dS','tablet',3);
CREATE TABLE nicknames (
            player TEXT PRIMARY KEY,
            nickname TEXT NOT NULL,
            folded TEXT NOT NULL UNIQUE,
            chosen_at REAL NOT NULL
        );
INSERT INTO "nicknames" VALUES('ada','=Åse, «B»','=åse, «b»',1800014498.0);
CREATE TABLE ratings (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            label TEXT NOT NULL,
            at REAL NOT NULL,
            coach TEXT NOT NULL,
            skill REAL NOT NULL,
            costs TEXT NOT NULL,
            PRIMARY KEY (player, game_id)
        );
INSERT INTO "ratings" VALUES('ada','fAjE6XYRrSl8ZCUk','hole-in-one',1800014445.0,'2',1.39183588432766214282e+00,'{"stock": 1.6933454430601973}');
CREATE TABLE reviews (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            moves TEXT NOT NULL,
            coach TEXT NOT NULL,
            review TEXT NOT NULL,
            PRIMARY KEY (player, game_id, moves)
        );
INSERT INTO "reviews" VALUES('ada','fAjE6XYRrSl8ZCUk','AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD','2','{"strokes":14,"expected_strokes":16.639537628786538,"steps":[{"start":0,"expected_strokes":16.639537628786538,"win_chance":0.971439834883407,"decision":{"move":1,"played":["AS","draw"],"best":["QH","KS","AS","draw"],"cost":0.0984646773819371,"win_cost":0.0005466469478595526,"label":"fine","why":null},"turns":[{"move":2,"card":"7S","luck":0.5172147574473929,"win_luck":-0.006801546238695222}]},{"start":2,"expected_strokes":17.1036108109695,"win_chance":0.967354223688387,"decision":null,"turns":[{"move":3,"card":"3S","luck":-1.7727831512341954,"win_luck":0.01937740543730171}]},{"start":3,"expected_strokes":15.984535578913604,"win_chance":0.9831963357983976,"decision":{"move":8,"played":["draw"],"best":["4H","3H","2D","AC","KH","QH","KS","QD","JS","TS","9D","draw"],"cost":1.6933454430601973,"win_cost":0.023899547213295902,"label":"mistake","why":{"verdict":"better","shared":["4C","5S","4D","5C"],"run":["4H","3H","2D","AC","KH","QH","KS","QD","JS","TS","9D","draw"],"rival":["draw"],"naming":"own","facts":[{"kind":"length","ours":11,"theirs":0,"card":"","other":"","needy":[],"ranks":"","count":0,"among":0,"is_even":true},{"kind":"next","ours":1,"theirs":0,"card":"","other":"","needy":[],"ranks":"68","count":8,"among":20,"is_even":true}],"concession":null,"figures":[[0.9831963357983976,15.984535578913604],[0.9592967885851017,17.677881021973803]],"strategy":"stock","is_opening":false,"hidden":"hole","stopping":null}},"turns":[{"move":8,"card":"TD","luck":-0.12114078764916236,"win_luck":-0.0030562376703376914}]},{"start":8,"expected_strokes":17.011549852663407,"win_chance":0.9475032230060685,"decision":{"move":11,"played":["KH","AC","KS","QD","KC","AH","2D","3H","4H","5H","draw"],"best":["KS","AH","2D","3H","4H","5H","draw"],"cost":-0.09694393308416771,"win_cost":0.0033218423254532947,"label":"fine","why":null},"turns":[{"move":21,"card":"4S","luck":0.9046636338331311,"win_luck":-0.025366508571781687}]},{"start":21,"expected_strokes":17.823863636363637,"win_chance":0.91448,"decision":{"move":22,"played":["5D","draw"],"best":["3C","draw"],"cost":-0.30303030303030454,"win_cost":0.01097999999999999,"label":"fine","why":null},"turns":[{"move":23,"card":"TH","luck":-0.7608375420875433,"win_luck":0.013675555555555663}]},{"start":23,"expected_strokes":16.75886524822695,"win_chance":0.91718,"decision":{"move":24,"played":["9D","TS","9S","draw"],"best":["9D","TS","9S","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":27,"card":"8H","luck":0.5298289528577378,"win_luck":-0.015155294117646934}]},{"start":27,"expected_strokes":17.290076335877863,"win_chance":0.90202,"decision":{"move":28,"played":["7H","draw"],"best":["7H","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":29,"card":"2C","luck":-3.648377862595419,"win_luck":0.07575374999999995}]},{"start":29,"expected_strokes":13.640449438202246,"win_chance":0.97778,"decision":{"move":30,"played":["3C","2S","AD","KD","QC","JC","draw"],"best":["3C","2S","AD","KD","QC","JC","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":36,"card":"JH","luck":0.6330524344569275,"win_luck":-0.006538666666666693}]},{"start":36,"expected_strokes":14.274682306940372,"win_chance":0.97124,"decision":null,"turns":[{"move":37,"card":"7D","luck":0.633361262393521,"win_luck":-0.0022100000000000453}]},{"start":37,"expected_strokes":14.907509157509157,"win_chance":0.96902,"decision":null,"turns":[{"move":38,"card":"6D","luck":-0.7328825021132719,"win_luck":0.030981538461538505}]},{"start":38,"expected_strokes":14.175213675213675,"win_chance":1.0,"decision":{"move":39,"played":["7C"],"best":["7C"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":39,"card":"JD","luck":1.725,"win_luck":0.0}]},{"start":39,"expected_strokes":15.9,"win_chance":1.0,"decision":null,"turns":[{"move":40,"card":"8S","luck":-0.2331168831168826,"win_luck":0.0}]},{"start":40,"expected_strokes":15.666666666666666,"win_chance":1.0,"decision":{"move":41,"played":["9H","draw"],"best":["9H","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":42,"card":"8D","luck":0.666666666666667,"win_luck":0.0}]},{"start":42,"expected_strokes":16.333333333333332,"win_chance":1.0,"decision":null,"turns":[{"move":43,"card":"QS","luck":-2.3333333333333335,"win_luck":0.0}]},{"start":43,"expected_strokes":14.0,"win_chance":1.0,"decision":{"move":44,"played":["JD"],"best":["JD"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[]}],"lost_at":null,"complete":true}');
CREATE TABLE rounds (
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            opened_at REAL NOT NULL,
            holes TEXT NOT NULL,
            PRIMARY KEY (player, id)
        );
INSERT INTO "rounds" VALUES('ada','golf.9.7',1800014495.0,'[[776952238185, 21, null], [421394907401, 32, null], [845847604766, 25, null], [825187519827, 25, null], [283375147577, 26, null], [732060037330, 23, null], [933365826697, 23, null], [422875218701, 22, null], [582766673270, 21, null]]');
CREATE TABLE tallies (
            player TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            sums TEXT NOT NULL
        );
INSERT INTO "tallies" VALUES('ada',1,'{"hole-in-one": {"played": 1, "won": 1, "streak": 1, "best_streak": 1, "finished": 1, "strokes": 14, "with_par": 1, "over_par": -1, "best_strokes": 14, "best_time_ms": 21500, "longest_run": 12, "trend": [-1]}, "golf": {"played": 1, "won": 0, "streak": 0, "best_streak": 0, "finished": 1, "strokes": 28, "with_par": 0, "over_par": 0, "best_strokes": 28, "best_time_ms": null, "longest_run": 6, "trend": []}, "tripeaks": {"played": 3, "won": 0, "streak": 0, "best_streak": 0, "finished": 1, "strokes": 27, "with_par": 0, "over_par": 0, "best_strokes": 27, "best_time_ms": null, "longest_run": 6, "trend": []}}');
CREATE INDEX games_by_opening ON games (player, opened_at);
CREATE INDEX games_by_start ON games (player, started_at);
CREATE INDEX games_by_deal ON games (player, deal);
CREATE INDEX games_by_type ON games (player, game, opened_at);
CREATE INDEX games_by_occasion ON games (player, source, occasion);
CREATE INDEX games_of_a_day ON games (occasion, game) WHERE occasion != '';
CREATE INDEX games_open ON games (player, game) WHERE ending IS NULL;
CREATE INDEX games_untallied ON games (player) WHERE ending IS NOT NULL AND NOT tallied;
CREATE INDEX games_untouched ON games (opened_at) WHERE started_at IS NULL;
CREATE INDEX ratings_by_type ON ratings (player, label, at);
CREATE INDEX ratings_by_time ON ratings (player, at);
CREATE INDEX games_by_ending ON games (player, json_extract(ending, '$.at')) WHERE json_extract(ending, '$.at') IS NOT NULL;
CREATE INDEX entries_by_player ON entries (player, competition);
CREATE INDEX attempts_unrated ON attempts (competition) WHERE strokes IS NOT NULL AND skill IS NULL;
COMMIT;

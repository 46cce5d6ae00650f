PRAGMA application_id = 1212763953;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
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
INSERT INTO "games" VALUES('ada','KopHeqH7IOWgke7S','hole-in-one',0,1,'number','',15,0,'AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD','','',44,0,21500,1800014401.0,1800014445.0,1800014402.0,'{"moves": ["AS", "draw", "draw", "4C", "5S", "4D", "5C", "draw", "JS", "QH", "KH", "AC", "KS", "QD", "KC", "AH", "2D", "3H", "4H", "5H", "draw", "5D", "draw", "9D", "TS", "9S", "draw", "7H", "draw", "3C", "2S", "AD", "KD", "QC", "JC", "draw", "draw", "draw", "7C", "draw", "9H", "draw", "draw", "JD"], "assisted": false, "elapsed_ms": 21500, "at": 1800014445.0, "abandoned": false, "arrived_at": null}',1,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','SbUezw7ct4pJ61xQ','golf',0,100,'number','',NULL,0,'2S 3C 4D 5H 6H 7S draw 9H draw draw draw draw AC draw AS draw draw 7H 6S draw draw 9D TH JC QS KD draw KS draw AH draw 7C 6C 5C draw draw TS draw 4S 3D','','',40,0,19500,1800014446.0,1800014486.0,1800014447.0,'{"moves": ["2S", "3C", "4D", "5H", "6H", "7S", "draw", "9H", "draw", "draw", "draw", "draw", "AC", "draw", "AS", "draw", "draw", "7H", "6S", "draw", "draw", "9D", "TH", "JC", "QS", "KD", "draw", "KS", "draw", "AH", "draw", "7C", "6C", "5C", "draw", "draw", "TS", "draw", "4S", "3D"], "assisted": false, "elapsed_ms": 19500, "at": 1800014486.0, "abandoned": false, "arrived_at": null}',1,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','uEeapkc5YuXGEzDn','tripeaks',0,3,'number','',NULL,0,'draw','','',1,0,0,1800014487.0,1800014488.0,1800014488.0,'{"moves": ["draw"], "assisted": false, "elapsed_ms": 0, "at": 1800014489.0, "abandoned": true, "arrived_at": null}',1,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','1GnGxD4t8nzm_S_R','tripeaks',0,4,'number','',NULL,0,'draw','draw','undo',3,1,1000,1800014489.0,1800014492.0,1800014490.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','IuGqdnMA3NFmB1tc','golf',0,763512300269,'daily','2027-01-15',NULL,0,'draw','','',1,0,0,1800014493.0,1800014494.0,1800014494.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','eqSISLT571rdB_rJ','golf',0,776952238185,'round','golf.9.7/1',21,0,'draw','','repeat',1,0,0,1800014496.0,1800014497.0,1800014497.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','--1Cw_nQc2Ii8nuW','tripeaks',0,100,'number','',NULL,0,'draw','','repeat',99,0,500,1800014499.0,1800014598.0,1800014500.0,'{"moves": ["5H", "6C", "7S", "6H", "draw", "3D", "draw", "8H", "9C", "TS", "9D", "TH", "draw", "6S", "5C", "draw", "draw", "QS", "draw", "QC", "draw", "draw", "draw", "draw", "draw", "draw", "AH", "draw", "AC", "draw", "AS", "KD", "QH", "JD", "TD", "JH", "draw", "7C", "draw", "draw", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], "assisted": false, "elapsed_ms": 23500, "at": 1800014547.0, "abandoned": false, "arrived_at": null}',1,0,'[[["5H", "6C", "7S", "6H", "draw", "3D", "draw", "8H", "9C", "TS", "9D", "TH", "draw", "6S", "5C", "draw", "draw", "QS", "draw", "QC", "draw", "draw", "draw", "draw", "draw", "draw", "AH", "draw", "AC", "draw", "AS", "KD", "QH", "JD", "TD", "JH", "draw", "7C", "draw", "draw", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], 24000], [["5H", "6S", "7S", "8H", "9C", "TS", "draw", "AS", "KD", "AH", "draw", "draw", "6C", "5C", "6H", "draw", "draw", "QC", "draw", "QS", "draw", "draw", "draw", "3D", "draw", "draw", "draw", "AC", "draw", "draw", "draw", "9D", "TH", "JD", "QH", "JH", "TD", "draw", "draw", "7C", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], 24500]]','[[["5H", "6S", "7S", "8H", "9C", "TS", "draw", "AS", "KD", "AH", "draw", "draw", "6C", "5C", "6H", "draw", "draw", "QC", "draw", "QS", "draw", "draw", "draw", "3D", "draw", "draw", "draw", "AC", "draw", "draw", "draw", "9D", "TH", "JD", "QH", "JH", "TD", "draw", "draw", "7C", "draw", "draw", "AD", "draw", "draw", "draw", "draw", "4S"], 24500]]',0,0);
INSERT INTO "games" VALUES('ada','E4Frk7PjbN_GbkPn','tripeaks',0,1,'number','',NULL,0,'3C 4C','restart','',4,0,1000,1800014599.0,1800014603.0,1800014600.0,NULL,0,0,'[]','[]',0,0);
INSERT INTO "games" VALUES('ada','zJavgxV9Rk-bNcdP','hole-in-one',0,4000002,'practice','lesson/stock/0',NULL,0,'KD AH 2C 3D 2S draw 5C 6H 7S 8D 9S TH draw','','',7,0,3000,1800014604.0,1800014611.0,1800014605.0,NULL,0,6,'[]','[]',0,1);
INSERT INTO "games" VALUES('ada','kYaJ1T4Ib-u3G9A_','golf',0,776952238185,'round','golf.9.7/1',21,0,'draw draw','','repeat',2,0,500,1800014612.0,1800014614.0,1800014613.0,NULL,0,0,'[]','[]',1,0);
INSERT INTO "games" VALUES('ada','wpWsztxteYPILDlh','tripeaks',0,5,'any','',NULL,0,'draw','','',1,0,0,1800014615.0,1800014618.0,1800014617.0,'{"moves": ["draw"], "assisted": false, "elapsed_ms": 0, "at": 1800014618.0, "abandoned": true, "arrived_at": 1800014619.0}',1,0,'[]','[]',0,0);
CREATE TABLE journals (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            device TEXT NOT NULL,
            applied INTEGER NOT NULL,
            PRIMARY KEY (player, game_id, device)
        ) WITHOUT ROWID;
INSERT INTO "journals" VALUES('ada','wpWsztxteYPILDlh','tablet',3);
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
INSERT INTO "ratings" VALUES('ada','KopHeqH7IOWgke7S','hole-in-one',1800014445.0,'1',2.34507515025373436401e+00,'{"stock": 2.0103115929225552}');
CREATE TABLE reviews (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            moves TEXT NOT NULL,
            coach TEXT NOT NULL,
            review TEXT NOT NULL,
            PRIMARY KEY (player, game_id, moves)
        );
INSERT INTO "reviews" VALUES('ada','KopHeqH7IOWgke7S','AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD','1','{"strokes":14,"expected_strokes":16.664956100900497,"steps":[{"start":0,"expected_strokes":16.664956100900497,"win_chance":0.9742138475557506,"decision":{"move":1,"played":["AS","draw"],"best":["QH","KS","AS","draw"],"cost":0.25962308213623153,"win_cost":0.00441263867580044,"label":"fine","why":null},"turns":[{"move":2,"card":"7S","luck":0.6925649569840839,"win_luck":-0.014288547436108523}]},{"start":2,"expected_strokes":17.382418462608726,"win_chance":0.9637423897490502,"decision":null,"turns":[{"move":3,"card":"3S","luck":-1.7179259123992487,"win_luck":0.02764437689140431}]},{"start":3,"expected_strokes":15.733764748346411,"win_chance":0.9890136543670203,"decision":{"move":8,"played":["draw"],"best":["4H","3H","2D","AH","KH","QH","JS","TS","9D","draw"],"cost":2.0103115929225552,"win_cost":0.027074831582698633,"label":"blunder","why":{"code":"stock.first","card":"4H","other":"","count":9,"against":0,"rank":""}},"turns":[{"move":8,"card":"TD","luck":0.8103664102743462,"win_luck":-0.01210285847053727}]},{"start":8,"expected_strokes":16.961136255433004,"win_chance":0.9603865568261051,"decision":{"move":11,"played":["KH","AC","KS","QD","KC","AH","2D","3H","4H","5H","draw"],"best":["KS","AH","2D","3H","4H","5H","draw"],"cost":0.4916225874798599,"win_cost":0.027990692420981955,"label":"fine","why":null},"turns":[{"move":21,"card":"4S","luck":0.9452783117641523,"win_luck":-0.030203054424381204}]},{"start":21,"expected_strokes":18.077250505110094,"win_chance":0.9183179267229361,"decision":{"move":22,"played":["5D","draw"],"best":["draw"],"cost":-0.4164821122849123,"win_cost":0.0056045930383056275,"label":"fine","why":null},"turns":[{"move":23,"card":"TH","luck":-0.9368215995434959,"win_luck":0.020933255555388275}]},{"start":23,"expected_strokes":16.778197559772615,"win_chance":0.9304049270284133,"decision":{"move":24,"played":["9D","TS","9S","draw"],"best":["9D","TS","9S","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":27,"card":"8H","luck":0.4020486727877959,"win_luck":-0.011746580698771547}]},{"start":27,"expected_strokes":17.217956421430628,"win_chance":0.9176630238525532,"decision":{"move":28,"played":["7H","draw"],"best":["7H","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":29,"card":"2C","luck":-3.3856306274489523,"win_luck":0.06382920866664732}]},{"start":29,"expected_strokes":13.664689068324094,"win_chance":0.9811538423006774,"decision":{"move":30,"played":["3C","2S","AD","KD","QC","JC","draw"],"best":["3C","2S","AD","KD","QC","JC","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":36,"card":"JH","luck":0.6426730720461444,"win_luck":-0.005227858112822892}]},{"start":36,"expected_strokes":14.275647513925584,"win_chance":0.9750920581867821,"decision":null,"turns":[{"move":37,"card":"7D","luck":0.6660577871585129,"win_luck":-0.0012663507785274364}]},{"start":37,"expected_strokes":14.933835657944194,"win_chance":0.9725200479322245,"decision":null,"turns":[{"move":38,"card":"6D","luck":-0.7825317868576542,"win_luck":0.02861633759085569}]},{"start":38,"expected_strokes":14.175000071525574,"win_chance":1.0,"decision":{"move":39,"played":["7C"],"best":["7C"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":39,"card":"JD","luck":1.725000023841858,"win_luck":0.0}]},{"start":39,"expected_strokes":15.900000030344183,"win_chance":1.0,"decision":null,"turns":[{"move":40,"card":"8S","luck":-0.23333352262323537,"win_luck":0.0}]},{"start":40,"expected_strokes":15.66666660308838,"win_chance":0.9999999999999999,"decision":{"move":41,"played":["9H","draw"],"best":["9H","draw"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[{"move":42,"card":"8D","luck":0.6666666507720946,"win_luck":0.0}]},{"start":42,"expected_strokes":16.333333333333336,"win_chance":1.0,"decision":null,"turns":[{"move":43,"card":"QS","luck":-2.3333333333333335,"win_luck":0.0}]},{"start":43,"expected_strokes":14.0,"win_chance":1.0,"decision":{"move":44,"played":["JD"],"best":["JD"],"cost":0.0,"win_cost":0.0,"label":"fine","why":null},"turns":[]}],"lost_at":null,"complete":true}');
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
COMMIT;

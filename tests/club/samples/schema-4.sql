PRAGMA application_id = 1212763953;
PRAGMA user_version = 4;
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
            is_removed INTEGER NOT NULL, handicap_due_from REAL,
            PRIMARY KEY (competition, number)
        ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('f79c333e453a1174310b',1,'ada','Åse',0.0,0,NULL);
CREATE TABLE generations (
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            is_closed INTEGER NOT NULL DEFAULT 0,
            size INTEGER NOT NULL DEFAULT 0,
            UNIQUE (player, id)
        );
INSERT INTO "generations" VALUES('ada','tablet',0,0);
INSERT INTO "generations" VALUES('ada','older-ada',0,6205);
INSERT INTO "generations" VALUES('ada','Q_W7_QM9MXnKPo70',1,0);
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
CREATE TABLE items (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            generation TEXT NOT NULL,
            arrived_at REAL NOT NULL,
            imported INTEGER NOT NULL,
            body TEXT NOT NULL,
            deal INTEGER NOT NULL,
            at INTEGER NOT NULL,
            game TEXT,
            game_id TEXT,
            day TEXT,
            UNIQUE (player, id)
        );
INSERT INTO "items" VALUES(1,'ada','fAjE6XYRrSl8ZCUk.455d9af2118','older-ada',1800014445.0,0,'{"kind":"attempt","id":"fAjE6XYRrSl8ZCUk.455d9af2118","at":1800014402000,"game":"hole-in-one","deal":1,"of":"fAjE6XYRrSl8ZCUk","strict":false,"source":"number","occasion":"","given":0,"par":15,"known_winnable":false,"start":{"moves":"AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw","undone":"JD","elapsed_ms":21500,"restarted":[]},"log":"JD,43000,21500,end"}',1,1800014402000,'hole-in-one','fAjE6XYRrSl8ZCUk',NULL);
INSERT INTO "items" VALUES(2,'ada','fAjE6XYRrSl8ZCUk.589da414c05','older-ada',1800014445.0,0,'{"id":"fAjE6XYRrSl8ZCUk.589da414c05","at":1800014445000,"game":"hole-in-one","deal":1,"of":"fAjE6XYRrSl8ZCUk","kind":"rating","moves":"AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD","coach":"2","skill":1.3918358843276621,"costs":{"stock":1.6933454430601973}}',1,1800014445000,'hole-in-one',NULL,NULL);
INSERT INTO "items" VALUES(3,'ada','rCvYYi-k9I1C84S1.b3751f11713','older-ada',1800014486.0,0,'{"kind":"attempt","id":"rCvYYi-k9I1C84S1.b3751f11713","at":1800014447000,"game":"golf","deal":100,"of":"rCvYYi-k9I1C84S1","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"2S 3C 4D 5H 6H 7S draw 9H draw draw draw draw AC draw AS draw draw 7H 6S draw draw 9D TH JC QS KD draw KS draw AH draw 7C 6C 5C draw draw TS draw 4S","undone":"3D","elapsed_ms":19500,"restarted":[]},"log":"3D,39000,19500,end"}',100,1800014447000,'golf','rCvYYi-k9I1C84S1',NULL);
INSERT INTO "items" VALUES(4,'ada','5jlbwyODcsj1oKet.b022b49ca14','older-ada',1800014489.0,0,'{"kind":"attempt","id":"5jlbwyODcsj1oKet.b022b49ca14","at":1800014488000,"game":"tripeaks","deal":3,"of":"5jlbwyODcsj1oKet","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"draw","undone":"","elapsed_ms":0,"restarted":[]},"log":"resume,1000,0 give-up,1000,0"}',3,1800014488000,'tripeaks','5jlbwyODcsj1oKet',NULL);
INSERT INTO "items" VALUES(5,'ada','f7MbGxkdgA2d7Z58.94222181797','older-ada',1800014492.0,0,'{"kind":"attempt","id":"f7MbGxkdgA2d7Z58.94222181797","at":1800014490000,"game":"tripeaks","deal":4,"of":"f7MbGxkdgA2d7Z58","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"draw","undone":"draw","elapsed_ms":1000,"restarted":[]},"log":"+undo,0,1000 resume,4,1000"}',4,1800014490000,'tripeaks','f7MbGxkdgA2d7Z58',NULL);
INSERT INTO "items" VALUES(6,'ada','aQfyMDQxJswvQP59.c1d8c7e10d','older-ada',1800014494.0,0,'{"kind":"attempt","id":"aQfyMDQxJswvQP59.c1d8c7e10d","at":1800014494000,"game":"golf","deal":763512300269,"of":"aQfyMDQxJswvQP59","strict":false,"source":"daily","occasion":"2027-01-15","given":0,"par":null,"known_winnable":true,"start":{"moves":"draw","undone":"","elapsed_ms":0,"restarted":[]},"log":"resume,2,0"}',763512300269,1800014494000,'golf','aQfyMDQxJswvQP59','2027-01-15');
INSERT INTO "items" VALUES(7,'ada','ctXYdanTiKA9fCfR.a0f9d144511','older-ada',1800014497.0,0,'{"kind":"attempt","id":"ctXYdanTiKA9fCfR.a0f9d144511","at":1800014497000,"game":"golf","deal":776952238185,"of":"ctXYdanTiKA9fCfR","strict":false,"source":"round","occasion":"golf.9.7/1","given":0,"par":21,"known_winnable":true,"start":{"moves":"draw","undone":"","elapsed_ms":0,"restarted":[]},"log":"+repeat,0,0 resume,2,0"}',776952238185,1800014497000,'golf','ctXYdanTiKA9fCfR',NULL);
INSERT INTO "items" VALUES(8,'ada','k5BaVCR6ldK-EmTy.470d69c84c','older-ada',1800014547.0,0,'{"kind":"attempt","id":"k5BaVCR6ldK-EmTy.470d69c84c","at":1800014500000,"game":"tripeaks","deal":100,"of":"k5BaVCR6ldK-EmTy","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"5H 6C 7S 6H draw 3D draw 8H 9C TS 9D TH draw 6S 5C draw draw QS draw QC draw draw draw draw draw draw AH draw AC draw AS KD QH JD TD JH draw 7C draw draw draw draw AD draw draw draw draw","undone":"4S","elapsed_ms":23500,"restarted":[]},"log":"4S,47000,23500,end"}',100,1800014500000,'tripeaks','k5BaVCR6ldK-EmTy',NULL);
INSERT INTO "items" VALUES(9,'ada','k5BaVCR6ldK-EmTy.28a5ccadc2e','older-ada',1800014547.0,0,'{"kind":"attempt","id":"k5BaVCR6ldK-EmTy.28a5ccadc2e","at":1800014500000,"game":"tripeaks","deal":100,"of":"k5BaVCR6ldK-EmTy","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"5H 6S 7S 8H 9C TS draw AS KD AH draw draw 6C 5C 6H draw draw QC draw QS draw draw draw 3D draw draw draw AC draw draw draw 9D TH JD QH JH TD draw draw 7C draw draw AD draw draw draw draw","undone":"4S","elapsed_ms":24500,"restarted":[]},"log":"4S,47001,24500,end"}',100,1800014500000,'tripeaks','k5BaVCR6ldK-EmTy',NULL);
INSERT INTO "items" VALUES(10,'ada','k5BaVCR6ldK-EmTy.2d6cdaaf465','older-ada',1800014547.0,0,'{"kind":"attempt","id":"k5BaVCR6ldK-EmTy.2d6cdaaf465","at":1800014500000,"game":"tripeaks","deal":100,"of":"k5BaVCR6ldK-EmTy","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"draw","undone":"","elapsed_ms":500,"restarted":[{"moves":"5H 6C 7S 6H draw 3D draw 8H 9C TS 9D TH draw 6S 5C draw draw QS draw QC draw draw draw draw draw draw AH draw AC draw AS KD QH JD TD JH draw 7C draw draw draw draw AD draw draw draw draw 4S","elapsed_ms":24000},{"moves":"5H 6S 7S 8H 9C TS draw AS KD AH draw draw 6C 5C 6H draw draw QC draw QS draw draw draw 3D draw draw draw AC draw draw draw 9D TH JD QH JH TD draw draw 7C draw draw AD draw draw draw draw 4S","elapsed_ms":24500}]},"log":"resume,47101,500"}',100,1800014500000,'tripeaks','k5BaVCR6ldK-EmTy',NULL);
INSERT INTO "items" VALUES(11,'ada','aPAXVC6C0a5FavaW.62ec484a6c6','older-ada',1800014603.0,0,'{"kind":"attempt","id":"aPAXVC6C0a5FavaW.62ec484a6c6","at":1800014600000,"game":"tripeaks","deal":1,"of":"aPAXVC6C0a5FavaW","strict":false,"source":"number","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"3C 4C","undone":"restart","elapsed_ms":1000,"restarted":[]},"log":"resume,5,1000"}',1,1800014600000,'tripeaks','aPAXVC6C0a5FavaW',NULL);
INSERT INTO "items" VALUES(12,'ada','OKDQuh-pq-GDH5Zc.b0d387eae1e','older-ada',1800014608.0,0,'{"kind":"attempt","id":"OKDQuh-pq-GDH5Zc.b0d387eae1e","at":1800014605000,"game":"hole-in-one","deal":4000029,"of":"OKDQuh-pq-GDH5Zc","strict":false,"source":"practice","occasion":"lesson/stock/0","given":6,"par":null,"known_winnable":false,"start":{"moves":"3C 4H 3H 2S AD draw 6C 7C 6D draw","undone":"","elapsed_ms":1500,"restarted":[]},"log":"resume,5,1500"}',4000029,1800014605000,'hole-in-one',NULL,NULL);
INSERT INTO "items" VALUES(13,'ada','OKDQuh-pq-GDH5Zc.176e32a4d5e','older-ada',1800014608.0,0,'{"id":"OKDQuh-pq-GDH5Zc.176e32a4d5e","at":1800014605000,"game":"hole-in-one","deal":4000029,"of":"OKDQuh-pq-GDH5Zc","kind":"answer","puzzle":"lesson/stock/0","passed":true,"rating":null}',4000029,1800014605000,'hole-in-one',NULL,NULL);
INSERT INTO "items" VALUES(14,'ada','u6AkB3V81y1mqAUQ.80eb623be52','older-ada',1800014611.0,0,'{"kind":"attempt","id":"u6AkB3V81y1mqAUQ.80eb623be52","at":1800014610000,"game":"golf","deal":776952238185,"of":"u6AkB3V81y1mqAUQ","strict":false,"source":"round","occasion":"golf.9.7/1","given":0,"par":21,"known_winnable":true,"start":{"moves":"draw draw","undone":"","elapsed_ms":500,"restarted":[]},"log":"+repeat,0,500 resume,3,500"}',776952238185,1800014610000,'golf','u6AkB3V81y1mqAUQ',NULL);
INSERT INTO "items" VALUES(15,'ada','YF3sPJ9iBBKKd6dS.7bc55f5e75d','older-ada',1800014616.0,0,'{"kind":"attempt","id":"YF3sPJ9iBBKKd6dS.7bc55f5e75d","at":1800014614000,"game":"tripeaks","deal":5,"of":"YF3sPJ9iBBKKd6dS","strict":false,"source":"any","occasion":"","given":0,"par":null,"known_winnable":false,"start":{"moves":"draw","undone":"","elapsed_ms":0,"restarted":[]},"log":"resume,1000,0 give-up,1000,0"}',5,1800014614000,'tripeaks','YF3sPJ9iBBKKd6dS',NULL);
INSERT INTO "items" VALUES(16,'ada','round.golf.9.7','older-ada',1800014495.0,0,'{"kind":"round","id":"round.golf.9.7","at":1800014495000,"name":"golf.9.7","holes":[{"deal":776952238185,"par":21},{"deal":421394907401,"par":32},{"deal":845847604766,"par":25},{"deal":825187519827,"par":25},{"deal":283375147577,"par":26},{"deal":732060037330,"par":23},{"deal":933365826697,"par":23},{"deal":422875218701,"par":22},{"deal":582766673270,"par":21}]}',0,1800014495000,NULL,NULL,NULL);
CREATE TABLE merges (source TEXT PRIMARY KEY, target TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "merges" VALUES('other','ada');
CREATE TABLE nicknames (
            player TEXT PRIMARY KEY,
            nickname TEXT NOT NULL,
            folded TEXT NOT NULL UNIQUE,
            chosen_at REAL NOT NULL
        );
INSERT INTO "nicknames" VALUES('ada','=Åse, «B»','=åse, «b»',1800014498.0);
CREATE TABLE skills (
            player TEXT NOT NULL,
            line TEXT NOT NULL,
            skill REAL NOT NULL,
            PRIMARY KEY (player, line)
        ) WITHOUT ROWID;
CREATE TABLE starts (id TEXT NOT NULL UNIQUE, last_number INTEGER NOT NULL);
INSERT INTO "starts" VALUES('ea61f8f2d1c0c7e3',16);
CREATE INDEX entries_by_player ON entries (player, competition);
CREATE INDEX attempts_unrated ON attempts (competition) WHERE strokes IS NOT NULL AND skill IS NULL;
CREATE INDEX items_by_number ON items (player);
CREATE INDEX items_by_deal ON items (player, deal);
CREATE INDEX items_of_a_day ON items (day, game) WHERE day IS NOT NULL;
CREATE VIEW live_items AS SELECT * FROM items WHERE NOT EXISTS (
            SELECT 1 FROM generations
            WHERE player = items.player AND id = items.generation AND is_closed
        );
CREATE INDEX entries_due ON entries (handicap_due_from) WHERE handicap_due_from IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('items',17);
COMMIT;

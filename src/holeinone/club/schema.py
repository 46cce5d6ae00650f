"""The database's shape. Step N takes schema version N to N + 1; a released step never changes."""

# "HIO1": tells our file from another program's.
APPLICATION_ID = 0x48494F31

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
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
            tallied INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (player, id)
        )""",
        "CREATE INDEX games_by_opening ON games (player, opened_at)",
        "CREATE INDEX games_by_start ON games (player, started_at)",
        "CREATE INDEX games_by_deal ON games (player, deal)",
        "CREATE INDEX games_by_type ON games (player, game, opened_at)",
        "CREATE INDEX games_by_occasion ON games (player, source, occasion)",
        "CREATE INDEX games_of_a_day ON games (occasion, game) WHERE occasion != ''",
        "CREATE INDEX games_open ON games (player, game) WHERE ending IS NULL",
        "CREATE INDEX games_untallied ON games (player) WHERE ending IS NOT NULL AND NOT tallied",
        "CREATE INDEX games_untouched ON games (opened_at) WHERE started_at IS NULL",
        """CREATE TABLE reviews (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            moves TEXT NOT NULL,
            coach TEXT NOT NULL,
            review TEXT NOT NULL,
            PRIMARY KEY (player, game_id, moves)
        )""",
        """CREATE TABLE ratings (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            label TEXT NOT NULL,
            at REAL NOT NULL,
            coach TEXT NOT NULL,
            skill REAL NOT NULL,
            costs TEXT NOT NULL,
            PRIMARY KEY (player, game_id)
        )""",
        "CREATE INDEX ratings_by_type ON ratings (player, label, at)",
        "CREATE INDEX ratings_by_time ON ratings (player, at)",
        """CREATE TABLE rounds (
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            opened_at REAL NOT NULL,
            holes TEXT NOT NULL,
            PRIMARY KEY (player, id)
        )""",
        """CREATE TABLE nicknames (
            player TEXT PRIMARY KEY,
            nickname TEXT NOT NULL,
            folded TEXT NOT NULL UNIQUE,
            chosen_at REAL NOT NULL
        )""",
        # A cache of sums over `games`. Any row may be deleted at any time.
        """CREATE TABLE tallies (
            player TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            sums TEXT NOT NULL
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN given INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN restarted TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE games ADD COLUMN others TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE games ADD COLUMN spare INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN passed INTEGER NOT NULL DEFAULT 0",
        # Its condition keeps other queries from choosing it.
        "CREATE INDEX games_by_ending ON games (player, json_extract(ending, '$.at'))"
        " WHERE json_extract(ending, '$.at') IS NOT NULL",
        # The last entry from each device's journal that has taken effect in each game.
        """CREATE TABLE journals (
            player TEXT NOT NULL,
            game_id TEXT NOT NULL,
            device TEXT NOT NULL,
            applied INTEGER NOT NULL,
            PRIMARY KEY (player, game_id, device)
        ) WITHOUT ROWID""",
        # Of two games for one day or hole, the one that came furthest holds it, or else the first.
        """UPDATE games SET spare = 1 WHERE rowid IN (
            SELECT game_row FROM (
                SELECT rowid AS game_row, row_number() OVER (
                    PARTITION BY player, game, occasion
                    ORDER BY coalesce(json_extract(ending, '$.abandoned'), 2),
                        started_at IS NULL, started_at
                ) AS place
                FROM games WHERE occasion != ''
            ) WHERE place > 1
        )""",
    ),
    (
        # An import is checked and stored in parts, and only then added, a part at a time.
        """CREATE TABLE imports (
            id TEXT PRIMARY KEY,
            player TEXT NOT NULL,
            is_whole INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE import_parts (
            import TEXT NOT NULL,
            number INTEGER NOT NULL,
            player TEXT NOT NULL,
            content TEXT NOT NULL,
            PRIMARY KEY (import, number)
        )""",
        """CREATE TABLE competitions (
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
        )""",
        """CREATE TABLE holes (
            competition TEXT NOT NULL,
            number INTEGER NOT NULL,
            cards TEXT NOT NULL,
            par INTEGER NOT NULL,
            coach INTEGER,
            PRIMARY KEY (competition, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE entries (
            competition TEXT NOT NULL,
            number INTEGER NOT NULL,
            player TEXT NOT NULL,
            nickname TEXT NOT NULL,
            handicap REAL NOT NULL,
            is_removed INTEGER NOT NULL,
            PRIMARY KEY (competition, number)
        ) WITHOUT ROWID""",
        "CREATE INDEX entries_by_player ON entries (player, competition)",
        """CREATE TABLE attempts (
            competition TEXT NOT NULL,
            entry INTEGER NOT NULL,
            hole INTEGER NOT NULL,
            moves TEXT NOT NULL,
            strokes INTEGER,
            skill REAL,
            luck REAL,
            PRIMARY KEY (competition, entry, hole)
        ) WITHOUT ROWID""",
        "CREATE INDEX attempts_unrated ON attempts (competition)"
        " WHERE strokes IS NOT NULL AND skill IS NULL",
    ),
    (
        # `number` grows whenever an item does. The columns after `body` are copied out of it.
        """CREATE TABLE items (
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
        )""",
        "CREATE INDEX items_by_number ON items (player)",
        "CREATE INDEX items_by_deal ON items (player, deal)",
        "CREATE INDEX items_of_a_day ON items (day, game) WHERE day IS NOT NULL",
        """CREATE TABLE generations (
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            is_closed INTEGER NOT NULL DEFAULT 0,
            size INTEGER NOT NULL DEFAULT 0,
            UNIQUE (player, id)
        )""",
        # Closing a generation deletes its items at a stroke. Their rows are swept away after.
        """CREATE VIEW live_items AS SELECT * FROM items WHERE NOT EXISTS (
            SELECT 1 FROM generations
            WHERE player = items.player AND id = items.generation AND is_closed
        )""",
        "CREATE TABLE merges (source TEXT PRIMARY KEY, target TEXT NOT NULL) WITHOUT ROWID",
        # Each start of the server, with the number of the last item before it.
        "CREATE TABLE starts (id TEXT NOT NULL UNIQUE, last_number INTEGER NOT NULL)",
        # What the server's own review found that a line's decisions cost.
        """CREATE TABLE skills (
            player TEXT NOT NULL,
            line TEXT NOT NULL,
            skill REAL NOT NULL,
            PRIMARY KEY (player, line)
        ) WITHOUT ROWID""",
        "ALTER TABLE entries ADD COLUMN handicap_due_from REAL",
        "CREATE INDEX entries_due ON entries (handicap_due_from)"
        " WHERE handicap_due_from IS NOT NULL",
        # Earlier reviews did not allow for the holes being winnable.
        "UPDATE attempts SET skill = NULL, luck = NULL",
    ),
)
VERSION = len(MIGRATIONS)
FIRST_WITH_COMPETITIONS, FIRST_WITH_ITEMS = 3, 4

// Made by `python -m scripts.page_types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Game
         * @description A game's data, from which the page lays out its table and plays.
         */
        Game: {
            /** Name */
            name: string;
            /** Family */
            family: string;
            /** Slots */
            slots: components["schemas"]["Slot"][];
            /** Hole */
            hole: number | null;
            /** Stock Size */
            stock_size: number;
            /** Waste Starts Empty */
            waste_starts_empty: boolean;
            /**
             * Follows
             * @description By rank on the waste: the ranks that fit, as bits.
             */
            follows: number[];
            /**
             * Scores Runs
             * @description Whether the customary score is for runs and peaks.
             */
            scores_runs: boolean;
            /**
             * In Codes
             * @description Its number in a game's code.
             */
            in_codes: number;
            /**
             * Coached
             * @description Whether the coach has been trained for it.
             */
            coached: boolean;
        };
        /** GuidedGame */
        GuidedGame: {
            /** Deal */
            deal: number;
            /** Line */
            line: string[];
        };
        /**
         * Slot
         * @description A place on the tableau. Slots are numbered in the order that they are dealt.
         */
        Slot: {
            /** X */
            x: number;
            /** Row */
            row: number;
            /**
             * Covered By
             * @default []
             */
            covered_by: number[];
            /**
             * Face Down
             * @default false
             */
            face_down: boolean;
            /**
             * Lifted
             * @default false
             */
            lifted: boolean;
        };
        /**
         * Catalogue
         * @description What the page needs in order to deal.
         */
        Catalogue: {
            /** Games */
            games: components["schemas"]["Game"][];
            /**
             * Picks
             * @description Winnable deals with their par, by game and rule.
             */
            picks: {
                [key: string]: [
                    number,
                    number,
                    "easy" | "medium" | "hard"
                ][];
            };
            /** Aces */
            aces: [
                number,
                "easy" | "medium" | "hard"
            ][];
            guide: components["schemas"]["GuidedGame"];
        };
        /**
         * Account
         * @description Until it is `complete`, the lists cover the game's first part and there is no summary.
         */
        Account: {
            /** Complete */
            complete: boolean;
            /** Strokes */
            strokes: number;
            /** Expected Strokes */
            expected_strokes: number;
            /** Skill */
            skill: number;
            /** Luck */
            luck: number;
            /** Residual */
            residual: number | null;
            summary: components["schemas"]["Sentence"] | null;
            /** Lost At */
            lost_at: number | null;
            /** Points */
            points: components["schemas"]["Point"][];
            /** Decisions */
            decisions: components["schemas"]["Judged"][];
            /** Turns */
            turns: components["schemas"]["Turn"][];
        };
        /** Ace */
        Ace: {
            /** Deal */
            deal: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "easy" | "medium" | "hard";
            /** Solved */
            solved: boolean;
            /** Begun */
            begun: boolean;
        };
        /** Action */
        Action: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /**
             * Elapsed Ms
             * @default 0
             */
            elapsed_ms: number;
            /**
             * Action
             * @description A card, draw, undo, redo or restart.
             */
            action: string;
            /**
             * Today
             * @description The player's own date.
             */
            today?: string | null;
        };
        /** Added */
        Added: {
            /** Added */
            added: number;
        };
        /** Analysis */
        Analysis: {
            /** Exact */
            exact: boolean;
            /** Runs */
            runs: components["schemas"]["ExplainedRun"][];
            /**
             * Against
             * @description The run that the best one's reason speaks of.
             */
            against: string[] | null;
        };
        /** AtPosition */
        AtPosition: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
        };
        /** BestMoves */
        BestMoves: {
            /** Moves */
            moves: string[];
        };
        /** Branch */
        Branch: {
            /** Moves */
            moves: number;
        };
        /** Calendar */
        Calendar: {
            /** Days */
            days: {
                [key: string]: components["schemas"]["Day"];
            };
            /** Streak */
            streak: number;
        };
        /** CardLine */
        CardLine: {
            /** Par */
            par: number;
            result: components["schemas"]["Result"] | null;
            /** Coach */
            coach: number | null;
        };
        /** Code */
        Code: {
            /** Code */
            code: string;
        };
        /** CommonCard */
        CommonCard: {
            /** Is Closed */
            is_closed: boolean;
            /** Pars */
            pars: number[];
            /** Cards */
            cards: components["schemas"]["EntryCard"][];
        };
        /** Confirmed */
        Confirmed: {
            game: components["schemas"]["StoredGame"];
            /**
             * Applied
             * @description The last of the device's entries that it holds.
             */
            applied: number;
        };
        /** Day */
        Day: {
            /** Id */
            id: string;
            result: components["schemas"]["Result"];
            /** Par */
            par: number | null;
            /** On The Day */
            on_the_day: boolean;
        };
        /** DayChoice */
        DayChoice: {
            /**
             * Game
             * @default hole-in-one
             * @example hole-in-one
             * @example golf
             * @example tripeaks
             */
            game: string;
            /**
             * Day
             * Format: date
             */
            day: string;
            /**
             * Today
             * Format: date
             * @description The player's own date.
             */
            today: string;
        };
        /** DealChoice */
        DealChoice: {
            /** Game */
            game?: string | null;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Kind
             * @default winnable
             * @enum {string}
             */
            kind: "any" | "winnable" | "easy" | "medium" | "hard";
            /** Deal */
            deal?: number | null;
        };
        /** Delivery */
        Delivery: {
            /**
             * Device
             * @description A name that the device keeps.
             */
            device: string;
            /**
             * Stretches
             * @default []
             */
            stretches: components["schemas"]["Stretch"][];
            /**
             * Wanted
             * @default []
             */
            wanted: string[];
            /**
             * Catch Up
             * @description Asks for every game worth having offline.
             * @default false
             */
            catch_up: boolean;
        };
        /** Entering */
        Entering: {
            /** Nickname */
            nickname: string;
        };
        /** Entry */
        Entry: {
            /** Place */
            place: number;
            /** Nickname */
            nickname: string;
            /** Strokes */
            strokes: number;
            /** Won */
            won: boolean;
            /** Is You */
            is_you: boolean;
        };
        /**
         * EntryCard
         * @description One entry's. Places are by strokes over par so far, and after the close need every hole.
         */
        EntryCard: {
            /** Entry */
            entry: number;
            /** Nickname */
            nickname: string;
            /** Handicap */
            handicap: number;
            /** Strokes */
            strokes: number[];
            /** Gross */
            gross: number;
            /** Net */
            net: number;
            /** Place */
            place?: number | null;
            /** Net Place */
            net_place?: number | null;
            /** Skill */
            skill?: number | null;
            /** Luck */
            luck?: number | null;
            /** Skill Place */
            skill_place?: number | null;
        };
        /** ExplainedRun */
        ExplainedRun: {
            /** Moves */
            moves: string[];
            /** Win Chance */
            win_chance: number;
            /** Expected Strokes */
            expected_strokes: number;
            /** @description Why it is the best, or why it is not. */
            reason: components["schemas"]["Sentence"];
        };
        /**
         * Frame
         * @description A view, laid out by place: where each of the 52 cards was dealt.
         */
        Frame: {
            /** Cards */
            cards: (string | null)[];
            /** Waste */
            waste: number[];
            /** Free */
            free: number[];
            /** Legal */
            legal: string[];
            /** Refusals */
            refusals: {
                [key: string]: string;
            };
            /**
             * Status
             * @enum {string}
             */
            status: "playing" | "won" | "lost";
            /** Stock Left */
            stock_left: number;
            /** Left */
            left: number;
            /** Strokes */
            strokes: number;
            /** Run */
            run: number;
            /** Unseen */
            unseen: number[];
            /** Played */
            played: number;
            /** Last Move */
            last_move: string | null;
            /** Customary Score */
            customary_score: number;
        };
        /**
         * GameState
         * @description A stored game as it stands.
         */
        GameState: {
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Deal */
            deal: number;
            /** Source */
            source: string;
            /** Par */
            par: number | null;
            /** Started At */
            started_at: number | null;
            played_as: components["schemas"]["Occasion"];
            terms: components["schemas"]["Terms"];
            /** @description Of the attempt that counts. */
            result: components["schemas"]["Result"];
            /**
             * Other Attempts
             * @description Attempts 1, 2 and so on.
             */
            other_attempts: components["schemas"]["Result"][];
            /** Can Give Up */
            can_give_up: boolean;
            /** Occasion */
            occasion: string;
            /** Known Winnable */
            known_winnable: boolean;
            frame: components["schemas"]["Frame"];
            /**
             * Given
             * @description Moves that came with the position, and cannot be undone.
             */
            given: number;
            /** Can Undo */
            can_undo: boolean;
            /** Can Redo */
            can_redo: boolean;
            /** Can Restart */
            can_restart: boolean;
            /** Assisted */
            assisted: boolean;
            /**
             * Ended
             * @description At least once: what is played now no longer counts.
             */
            ended: boolean;
            /**
             * Attempt
             * @description The attempt that stops at this position, if any.
             */
            attempt: number | null;
            /** Elapsed Ms */
            elapsed_ms: number;
        };
        /**
         * GameSummary
         * @description A stored game, and what it counts for.
         */
        GameSummary: {
            /** Id */
            id: string;
            /** Revision */
            revision: number;
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Deal */
            deal: number;
            /** Source */
            source: string;
            /** Par */
            par: number | null;
            /** Started At */
            started_at: number | null;
            played_as: components["schemas"]["Occasion"];
            terms: components["schemas"]["Terms"];
            /** @description Of the attempt that counts. */
            result: components["schemas"]["Result"];
            /**
             * Other Attempts
             * @description Attempts 1, 2 and so on.
             */
            other_attempts: components["schemas"]["Result"][];
            /** Can Give Up */
            can_give_up: boolean;
        };
        /** GradedDeal */
        GradedDeal: {
            /** Deal */
            deal: number;
            /** Par */
            par: number;
            /**
             * Grade
             * @enum {string}
             */
            grade: "easy" | "medium" | "hard";
        };
        /** Guidance */
        Guidance: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /** Followed */
            followed: number;
            /** Move */
            move: string | null;
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail?: components["schemas"]["ValidationError"][];
        };
        /** Hint */
        Hint: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /** Run */
            run: string[];
            /** Win Chance */
            win_chance: number;
            /** Expected Strokes */
            expected_strokes: number;
            reason: components["schemas"]["Sentence"];
            /** Strategy */
            strategy: string | null;
            /** Exact */
            exact: boolean;
            nudge: components["schemas"]["Sentence"] | null;
            /** Runs */
            runs: components["schemas"]["RankedRun"][];
            /** Against */
            against: string[] | null;
        };
        /** History */
        History: {
            /** Games */
            games: components["schemas"]["GameSummary"][];
            /** More */
            more: boolean;
        };
        /** Imported */
        Imported: {
            /** Games */
            games: number;
            /** Added */
            added: number;
        };
        /**
         * Invitation
         * @description What anyone with the link is told.
         */
        Invitation: {
            /** Id */
            id: string;
            /** Name */
            name: string;
            /** Edition */
            edition: number;
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Hole Count */
            hole_count: number;
            /** Closes At */
            closes_at: number;
            /** Is Closed */
            is_closed: boolean;
            /**
             * Entry
             * @description The player's own, if they have joined.
             */
            entry: number | null;
            /** Is Removed */
            is_removed: boolean;
            /** Is Organiser */
            is_organiser: boolean;
            /**
             * Is Copy
             * @description It was imported, and holds the player's own card alone.
             */
            is_copy: boolean;
            /**
             * Finished
             * @description The holes that the player has played to the end.
             */
            finished: number;
            /**
             * Coach
             * @description On each of those holes or, once closed, on all.
             */
            coach: (number | null)[];
            /**
             * Next
             * @description For those in it: the next of its series.
             */
            next: string | null;
        };
        /** Joining */
        Joining: {
            /** Code */
            code: string;
            /**
             * Merge
             * @description Without it, this browser's games stay under its old code.
             * @default true
             */
            merge: boolean;
        };
        /** JournalEntry */
        JournalEntry: {
            /**
             * N
             * @description Grows with each entry that the device makes.
             */
            n: number;
            /** At */
            at: number;
            /**
             * Action
             * @description A card, draw, undo, redo, restart, rewind, give-up, assist, open or clock.
             */
            action: string;
            /**
             * Elapsed Ms
             * @default 0
             */
            elapsed_ms: number;
            /**
             * Today
             * @description The player's own date.
             */
            today?: string | null;
            /**
             * Moves
             * @description How many a rewind keeps.
             */
            moves?: number | null;
            /** Assist */
            assist?: ("hint" | "replay" | "repeat") | null;
        };
        /** Judged */
        Judged: {
            /** Move */
            move: number;
            /** Played */
            played: string[];
            /** Best */
            best: string[];
            /** Cost */
            cost: number;
            /** Win Cost */
            win_cost: number;
            /**
             * Label
             * @enum {string}
             */
            label: "fine" | "inaccuracy" | "mistake" | "blunder";
            /** Strategy */
            strategy: string | null;
            /** Lesson */
            lesson: string | null;
            reason: components["schemas"]["Sentence"] | null;
        };
        /** Me */
        Me: {
            /** Nickname */
            nickname: string | null;
            /**
             * Code
             * @description Private: whoever has it is this player.
             */
            code: string | null;
            /** Games */
            games: number;
        };
        /** NewCompetition */
        NewCompetition: {
            /** Nickname */
            nickname: string;
            /** Name */
            name: string;
            /**
             * Game
             * @default hole-in-one
             * @example hole-in-one
             * @example golf
             * @example tripeaks
             */
            game: string;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Holes
             * @default 9
             * @enum {integer}
             */
            holes: 3 | 9 | 18;
            /**
             * Closes At
             * @description In seconds since 1970, UTC.
             */
            closes_at: number;
        };
        /** NewGame */
        NewGame: {
            /** Game */
            game?: string | null;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Kind
             * @default winnable
             * @enum {string}
             */
            kind: "any" | "winnable" | "easy" | "medium" | "hard";
            /** Deal */
            deal?: number | null;
            /**
             * Keep Unfinished
             * @description Without it, free play under way in this type of game is given up.
             * @default false
             */
            keep_unfinished: boolean;
        };
        /** NextCompetition */
        NextCompetition: {
            /** Name */
            name?: string | null;
            /**
             * Closes At
             * @description In seconds since 1970, UTC.
             */
            closes_at: number;
        };
        /** Nickname */
        Nickname: {
            /** Nickname */
            nickname: string;
        };
        /**
         * Occasion
         * @description Why a deal was played.
         */
        Occasion: {
            /**
             * Kind
             * @default deal
             * @enum {string}
             */
            kind: "deal" | "daily" | "hole" | "ace" | "practice";
            /** Grade */
            grade?: ("easy" | "medium" | "hard") | null;
            /** Day */
            day?: string | null;
            /**
             * Late
             * @description A daily deal that was begun after its day.
             * @default false
             */
            late: boolean;
            /** Round */
            round?: string | null;
            /** Hole */
            hole?: number | null;
            /** Holes */
            holes?: number | null;
            /**
             * Spare
             * @description Another game holds this day or hole.
             * @default false
             */
            spare: boolean;
        };
        /**
         * Outlook
         * @description In an ace puzzle, only a hole in one counts as a win.
         */
        Outlook: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /** Winnable */
            winnable: boolean;
            /** Back To */
            back_to: number | null;
            /** Next Card */
            next_card: string | null;
        };
        /** PastedBoard */
        PastedBoard: {
            /** Board */
            board: string;
            /**
             * Game
             * @description A board of another shape overrules it.
             */
            game?: string | null;
        };
        /** PickChoice */
        PickChoice: {
            /**
             * Game
             * @default hole-in-one
             * @example hole-in-one
             * @example golf
             * @example tripeaks
             */
            game: string;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Count
             * @default 12
             */
            count: number;
        };
        /** Point */
        Point: {
            /** Start */
            start: number;
            /** Expected Strokes */
            expected_strokes: number;
            /** Win Chance */
            win_chance: number;
        };
        /**
         * Progress
         * @description In one lesson.
         */
        Progress: {
            /** Passed */
            passed: boolean[];
            /** Begun */
            begun: boolean;
            /** Next */
            next: number;
        };
        /** RankedRun */
        RankedRun: {
            /** Moves */
            moves: string[];
            /** Win Chance */
            win_chance: number;
            /** Expected Strokes */
            expected_strokes: number;
        };
        /** ReadDeck */
        ReadDeck: {
            /** Game */
            game: string;
            /**
             * Cards
             * @description As dealt; null if unknown.
             */
            cards: (string | null)[];
            /**
             * Pile
             * @description If under way: the waste's places, the top one last.
             */
            pile: number[];
        };
        /** RealGame */
        RealGame: {
            /**
             * Game
             * @example hole-in-one
             * @example golf
             * @example tripeaks
             */
            game: string;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Cards
             * @description As dealt; null if unknown.
             */
            cards: (string | null)[];
            /**
             * Pile
             * @description If under way: the waste's places, the top one last.
             * @default []
             */
            pile: number[];
            /**
             * Moves
             * @default []
             */
            moves: string[];
        };
        /** Receipt */
        Receipt: {
            /** Games */
            games: components["schemas"]["Confirmed"][];
            /**
             * Refused
             * @description An error's code, by game.
             */
            refused: {
                [key: string]: string;
            };
            /**
             * Seen
             * @description In a catch-up: the player's deals among those shipped.
             */
            seen: number[];
        };
        /**
         * Replay
         * @description A line of play, with a frame before the first move and after each.
         */
        Replay: {
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Deal */
            deal: number | null;
            /** Code */
            code: string;
            /** Frames */
            frames: components["schemas"]["Frame"][];
            /** Captions */
            captions: {
                [key: string]: components["schemas"]["Sentence"];
            };
        };
        /** Result */
        Result: {
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "won" | "lost" | "abandoned" | "playing";
            /** Strokes */
            strokes: number | null;
            /** Left */
            left: number;
            /** Longest Run */
            longest_run: number;
            /** Assisted */
            assisted: boolean;
            /** Elapsed Ms */
            elapsed_ms: number;
        };
        /** Rewind */
        Rewind: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /**
             * Moves
             * @description How many moves to keep.
             */
            moves: number;
        };
        /** RoundChoice */
        RoundChoice: {
            /**
             * Game
             * @default hole-in-one
             * @example hole-in-one
             * @example golf
             * @example tripeaks
             */
            game: string;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Holes
             * @default 9
             * @enum {integer}
             */
            holes: 9 | 18;
            /**
             * Id
             * @description A friend's round.
             */
            id?: string | null;
        };
        /** Run */
        Run: {
            /**
             * Made
             * @description The moves that the server has. If it has others, this is 409.
             */
            made: number;
            /** Moves */
            moves: string[];
        };
        /** RunPlayed */
        RunPlayed: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /** Since */
            since: number;
        };
        /** Scorecard */
        Scorecard: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Holes */
            holes: components["schemas"]["CardLine"][];
        };
        /** SealedHole */
        SealedHole: {
            /** Name */
            name: string;
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Number */
            number: number;
            /** Hole Count */
            hole_count: number;
            /** Par */
            par: number;
            /** Is Closed */
            is_closed: boolean;
            /**
             * Cards
             * @description By place; null while a card is sealed.
             */
            cards: (string | null)[];
            /** Moves */
            moves: string[];
        };
        /** Seen */
        Seen: {
            /**
             * Game
             * @example hole-in-one
             * @example golf
             * @example tripeaks
             */
            game: string;
            /**
             * Strict
             * @default false
             */
            strict: boolean;
            /**
             * Tableau
             * @description By slot: `??` when face down, null once played.
             */
            tableau: (string | null)[];
            /**
             * Waste
             * @description Whole, the top card last.
             */
            waste: string[];
        };
        /** Sentence */
        Sentence: {
            /** En */
            en: string;
            /** Nb */
            nb: string;
        };
        /** SeriesPlace */
        SeriesPlace: {
            /** Place */
            place: number;
            /** Nickname */
            nickname: string;
            /** Points */
            points: number;
            /** Played */
            played: number;
            /** Is You */
            is_you: boolean;
        };
        /** Setup */
        Setup: {
            /** Games */
            games: components["schemas"]["Game"][];
            /** Public Url */
            public_url: string | null;
            /**
             * Share Url
             * @description Where others can reach this server, if they can.
             */
            share_url: string | null;
            /** Shared */
            shared: boolean;
        };
        /** SolversRun */
        SolversRun: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /** Run */
            run: string[];
        };
        /** Standing */
        Standing: {
            /** Streak */
            streak: number;
            /**
             * Place
             * @description On the day's leaderboard.
             */
            place: number | null;
            /** Entrants */
            entrants: number;
            /**
             * Absence
             * @description Why the player has no place.
             */
            absence: ("unplayed" | "late" | "imported" | "assisted" | "unfinished" | "abandoned" | "finished-late" | "arrived-late" | "no-nickname") | null;
        };
        /** Statistics */
        Statistics: {
            unassisted: components["schemas"]["Sums"];
            assisted: components["schemas"]["Sums"];
            /** Unfinished */
            unfinished: number;
            /** Handicaps */
            handicaps: number[];
            /** Strategy Costs */
            strategy_costs: {
                [key: string]: number;
            };
        };
        /** StoredEnding */
        StoredEnding: {
            /** Moves */
            moves: string;
            /** Assisted */
            assisted: boolean;
            /** Elapsed Ms */
            elapsed_ms: number;
            /** At */
            at: number;
            /** Abandoned */
            abandoned: boolean;
            /** Arrived At */
            arrived_at?: number | null;
        };
        /** StoredGame */
        StoredGame: {
            /** Id */
            id: string;
            /** Game */
            game: string;
            /** Strict */
            strict: boolean;
            /** Deal */
            deal: number;
            /**
             * Source
             * @enum {string}
             */
            source: "any" | "winnable" | "easy" | "medium" | "hard" | "number" | "daily" | "past-daily" | "round" | "ace" | "practice";
            /** Occasion */
            occasion: string;
            /** Par */
            par: number | null;
            /** Dealt At */
            dealt_at: number;
            /** Opened At */
            opened_at: number;
            /** Started At */
            started_at: number | null;
            /** Moves */
            moves: string;
            /** Undone */
            undone: string;
            /** Assists */
            assists: string[];
            /** Revision */
            revision: number;
            /** Undos */
            undos: number;
            /** Elapsed Ms */
            elapsed_ms: number;
            ending: components["schemas"]["StoredEnding"] | null;
            /**
             * Given
             * @default 0
             */
            given: number;
            /**
             * Restarted
             * @default []
             */
            restarted: components["schemas"]["StoredLine"][];
            /**
             * Others
             * @default []
             */
            others: components["schemas"]["StoredLine"][];
            /**
             * Spare
             * @default false
             */
            spare: boolean;
            /**
             * Passed
             * @default false
             */
            passed: boolean;
        };
        /** StoredLine */
        StoredLine: {
            /** Moves */
            moves: string;
            /** Elapsed Ms */
            elapsed_ms: number;
        };
        /**
         * Stretch
         * @description Entries in a row about one game.
         */
        Stretch: {
            /** @description As it stood on the device before the first of them. */
            game: components["schemas"]["StoredGame"];
            /** Entries */
            entries: components["schemas"]["JournalEntry"][];
        };
        /** Sums */
        Sums: {
            /**
             * Played
             * @default 0
             */
            played: number;
            /**
             * Won
             * @default 0
             */
            won: number;
            /**
             * Streak
             * @default 0
             */
            streak: number;
            /**
             * Best Streak
             * @default 0
             */
            best_streak: number;
            /**
             * Finished
             * @default 0
             */
            finished: number;
            /**
             * Strokes
             * @default 0
             */
            strokes: number;
            /**
             * With Par
             * @default 0
             */
            with_par: number;
            /**
             * Over Par
             * @default 0
             */
            over_par: number;
            /** Best Strokes */
            best_strokes?: number | null;
            /** Best Time Ms */
            best_time_ms?: number | null;
            /**
             * Longest Run
             * @default 0
             */
            longest_run: number;
            /** Trend */
            trend?: number[];
        };
        /**
         * Terms
         * @description What a game allows.
         */
        Terms: {
            /** Counts */
            counts: boolean;
            /** Coached */
            coached: boolean;
            /** Puzzle */
            puzzle: boolean;
        };
        /** Timed */
        Timed: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /**
             * Elapsed Ms
             * @default 0
             */
            elapsed_ms: number;
        };
        /**
         * Turn
         * @description A card that move number `move` turned up. Bad luck is positive: it adds strokes.
         */
        Turn: {
            /** Move */
            move: number;
            /** Card */
            card: string;
            /** Luck */
            luck: number;
            /** Win Luck */
            win_luck: number;
        };
        /** Unfinished */
        Unfinished: {
            /**
             * Games
             * @description The few that were last opened.
             */
            games: components["schemas"]["GameSummary"][];
            /** Count */
            count: number;
        };
        /** ValidationError */
        ValidationError: {
            /** Location */
            loc: (string | number)[];
            /** Message */
            msg: string;
            /** Error Type */
            type: string;
            /** Input */
            input?: unknown;
            /** Context */
            ctx?: Record<string, never>;
        };
        /** Verdict */
        Verdict: {
            /**
             * Revision
             * @description The position that the request was made from.
             */
            revision: number;
            /** Finished */
            finished: boolean;
            /**
             * As Good
             * @default false
             */
            as_good: boolean;
            decision?: components["schemas"]["Judged"] | null;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Game = components['schemas']['Game'];
export type GuidedGame = components['schemas']['GuidedGame'];
export type Slot = components['schemas']['Slot'];
export type Catalogue = components['schemas']['Catalogue'];
export type Account = components['schemas']['Account'];
export type Ace = components['schemas']['Ace'];
export type Action = components['schemas']['Action'];
export type Added = components['schemas']['Added'];
export type Analysis = components['schemas']['Analysis'];
export type AtPosition = components['schemas']['AtPosition'];
export type BestMoves = components['schemas']['BestMoves'];
export type Branch = components['schemas']['Branch'];
export type Calendar = components['schemas']['Calendar'];
export type CardLine = components['schemas']['CardLine'];
export type Code = components['schemas']['Code'];
export type CommonCard = components['schemas']['CommonCard'];
export type Confirmed = components['schemas']['Confirmed'];
export type Day = components['schemas']['Day'];
export type DayChoice = components['schemas']['DayChoice'];
export type DealChoice = components['schemas']['DealChoice'];
export type Delivery = components['schemas']['Delivery'];
export type Entering = components['schemas']['Entering'];
export type Entry = components['schemas']['Entry'];
export type EntryCard = components['schemas']['EntryCard'];
export type ExplainedRun = components['schemas']['ExplainedRun'];
export type Frame = components['schemas']['Frame'];
export type GameState = components['schemas']['GameState'];
export type GameSummary = components['schemas']['GameSummary'];
export type GradedDeal = components['schemas']['GradedDeal'];
export type Guidance = components['schemas']['Guidance'];
export type HttpValidationError = components['schemas']['HTTPValidationError'];
export type Hint = components['schemas']['Hint'];
export type History = components['schemas']['History'];
export type Imported = components['schemas']['Imported'];
export type Invitation = components['schemas']['Invitation'];
export type Joining = components['schemas']['Joining'];
export type JournalEntry = components['schemas']['JournalEntry'];
export type Judged = components['schemas']['Judged'];
export type Me = components['schemas']['Me'];
export type NewCompetition = components['schemas']['NewCompetition'];
export type NewGame = components['schemas']['NewGame'];
export type NextCompetition = components['schemas']['NextCompetition'];
export type Nickname = components['schemas']['Nickname'];
export type Occasion = components['schemas']['Occasion'];
export type Outlook = components['schemas']['Outlook'];
export type PastedBoard = components['schemas']['PastedBoard'];
export type PickChoice = components['schemas']['PickChoice'];
export type Point = components['schemas']['Point'];
export type Progress = components['schemas']['Progress'];
export type RankedRun = components['schemas']['RankedRun'];
export type ReadDeck = components['schemas']['ReadDeck'];
export type RealGame = components['schemas']['RealGame'];
export type Receipt = components['schemas']['Receipt'];
export type Replay = components['schemas']['Replay'];
export type Result = components['schemas']['Result'];
export type Rewind = components['schemas']['Rewind'];
export type RoundChoice = components['schemas']['RoundChoice'];
export type Run = components['schemas']['Run'];
export type RunPlayed = components['schemas']['RunPlayed'];
export type Scorecard = components['schemas']['Scorecard'];
export type SealedHole = components['schemas']['SealedHole'];
export type Seen = components['schemas']['Seen'];
export type Sentence = components['schemas']['Sentence'];
export type SeriesPlace = components['schemas']['SeriesPlace'];
export type Setup = components['schemas']['Setup'];
export type SolversRun = components['schemas']['SolversRun'];
export type Standing = components['schemas']['Standing'];
export type Statistics = components['schemas']['Statistics'];
export type StoredEnding = components['schemas']['StoredEnding'];
export type StoredGame = components['schemas']['StoredGame'];
export type StoredLine = components['schemas']['StoredLine'];
export type Stretch = components['schemas']['Stretch'];
export type Sums = components['schemas']['Sums'];
export type Terms = components['schemas']['Terms'];
export type Timed = components['schemas']['Timed'];
export type Turn = components['schemas']['Turn'];
export type Unfinished = components['schemas']['Unfinished'];
export type ValidationError = components['schemas']['ValidationError'];
export type Verdict = components['schemas']['Verdict'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

// Made by `python -m scripts.page_types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Added */
        Added: {
            /** Added */
            added: number;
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
            /**
             * Withdrawn
             * @description Entries that their players deleted after beginning.
             */
            withdrawn: number;
        };
        /** Delivery */
        Delivery: {
            /**
             * Generation
             * @description The id that the device gave its record.
             */
            generation: string;
            /**
             * Closed
             * @default []
             */
            closed: string[];
            /** Cursor */
            cursor?: string | null;
            /**
             * Items
             * @default []
             */
            items: unknown[];
            /**
             * Imported
             * @default []
             */
            imported: unknown[];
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
            /**
             * Is Handicap Pending
             * @default false
             */
            is_handicap_pending: boolean;
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail?: components["schemas"]["ValidationError"][];
        };
        /** Hosted */
        Hosted: {
            /**
             * Shared
             * @description Whether each browser is a player of its own.
             */
            shared: boolean;
            /** Public Url */
            public_url: string | null;
            /**
             * Share Url
             * @description Where a friend can reach this server, if known.
             */
            share_url: string | null;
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
            /**
             * Is Withdrawn
             * @description They deleted their entry, and cannot join again.
             */
            is_withdrawn: boolean;
            /**
             * Is Handicap Pending
             * @description The server is still reviewing their games.
             */
            is_handicap_pending: boolean;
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
            /**
             * Competitions
             * @description Those in which the player has an entry.
             */
            competitions: number;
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
        /** Receipt */
        Receipt: {
            /**
             * Items
             * @description Those that arrived or grew after the cursor.
             */
            items: unknown[];
            /** More */
            more: boolean;
            /** Cursor */
            cursor: string;
            /**
             * Refused
             * @description An error's code, by item. The rest are on disk.
             */
            refused: {
                [key: string]: string;
            };
            /**
             * Resend
             * @description The cursor is void: the device must send everything again.
             */
            resend: boolean;
            /**
             * Closed
             * @description If the device's generation is here, nothing was taken.
             */
            closed: string[];
            /**
             * Code
             * @description The private code, for the Authorization header.
             */
            code: string | null;
            hosting: components["schemas"]["Hosted"];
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
        /** Standing */
        Standing: {
            /** Place */
            place: number | null;
            /** Entrants */
            entrants: number;
            /** Absence */
            absence: ("unplayed" | "late" | "imported" | "assisted" | "unfinished" | "abandoned" | "finished-late" | "arrived-late" | "no-nickname") | null;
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
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type Added = components['schemas']['Added'];
export type Code = components['schemas']['Code'];
export type CommonCard = components['schemas']['CommonCard'];
export type Delivery = components['schemas']['Delivery'];
export type Entering = components['schemas']['Entering'];
export type Entry = components['schemas']['Entry'];
export type EntryCard = components['schemas']['EntryCard'];
export type HttpValidationError = components['schemas']['HTTPValidationError'];
export type Hosted = components['schemas']['Hosted'];
export type Imported = components['schemas']['Imported'];
export type Invitation = components['schemas']['Invitation'];
export type Joining = components['schemas']['Joining'];
export type Me = components['schemas']['Me'];
export type NewCompetition = components['schemas']['NewCompetition'];
export type NextCompetition = components['schemas']['NextCompetition'];
export type Nickname = components['schemas']['Nickname'];
export type Receipt = components['schemas']['Receipt'];
export type Run = components['schemas']['Run'];
export type SealedHole = components['schemas']['SealedHole'];
export type SeriesPlace = components['schemas']['SeriesPlace'];
export type Standing = components['schemas']['Standing'];
export type ValidationError = components['schemas']['ValidationError'];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

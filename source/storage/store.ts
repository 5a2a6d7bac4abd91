import {careers} from './derived/careers.ts';
import {scoreTables} from './derived/score-tables.ts';
import {scoresFile} from './derived/scores-file.ts';
import {ScoreStore} from './derived/store.ts';
import {SavedGameStore} from './games/store.ts';
import {LocalNameStore, ProfileStore} from './players/store.ts';
import type {StorePart} from './store-part.ts';

declare module './storage.ts' {
	interface Stores {
		games: SavedGameStore;
		profiles: ProfileStore;
		names: LocalNameStore;
		scores: ScoreStore;
	}
}

/** What every data folder has. */
export const coreStores: StorePart = {
	stores: {games: SavedGameStore, profiles: ProfileStore, names: LocalNameStore, scores: ScoreStore},
	// The scores file comes last, since it is a copy of the tables.
	derived: [scoreTables, careers, scoresFile],
};

import type {GameRecord} from '../../../source/engine/game/record.ts';
import type {Random} from '../../../source/engine/random/random.ts';
import type {StoredGames} from '../stored.ts';

/** The data folder as the next start finds it, and the games that are new in it. */
export type Aftermath = {readonly stored: StoredGames; readonly added: readonly GameRecord[]};

/**
 * Starts something on `home`/data, which earlier kills have left as it is, and kills it. The check that it
 * gives asserts that all that was shown has been kept, and says how many results that was.
 */
export type Scenario = (home: string, random: Random) => Promise<(aftermath: Aftermath) => number>;

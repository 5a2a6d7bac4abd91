import type {GameRecord} from '../../engine/game/record.ts';
import type {GameIndex} from '../../scoring/game-index.ts';
import type {Documents} from '../files/documents.ts';

/** What is read of a player whose games have changed. An account that is now joined to another has no games. */
export type PlayerGames = {
	readonly player: string;
	readonly records: readonly GameRecord[];
	readonly gameIndex: GameIndex;
};

/**
 * A kind of file that follows from the finished games. To add one, write a module that exports this, and list it in
 * `derived-files.ts`. Each step must be safe to repeat. A reader that finds its file missing throws `NeedsRebuild`.
 */
export type DerivedFile = {
	/** A game has ended. It is archived once every kind of file has it. */
	addGame?(documents: Documents, record: GameRecord, options: ScoresFileOptions): void;
	/** A player's game index has changed. Adjusted scores come this way, a moment after a game's end. */
	followIndex?(
		documents: Documents,
		player: string,
		gameIndex: GameIndex,
		state: {readonly isWhole: boolean; readonly isServer: boolean},
	): void;
	/** Games of these players were struck, changed hands, or got another deadline. */
	rebuild(
		documents: Documents,
		players: readonly PlayerGames[],
		options: ScoresFileOptions,
	): Iterable<void> | void;
};

export type ScoresFileOptions = {
	readonly scoresFile: string;
	/** Whether a server is using the folder. There each player is shown in one place of a table. */
	readonly isServer?: boolean;
};

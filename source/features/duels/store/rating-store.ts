import type {GameIndex, Rivalry} from '../../../scoring/game-index.ts';
import {type Ranking, rank, rowNumbers} from '../../../scoring/scores.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {withNames} from '../../../storage/accounts/names.ts';
import {readGameIndex} from '../../../storage/derived/game-indexes.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {OpenGames} from '../../../storage/games/open-games.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import type {RatedPlayer} from '../ratings.ts';
import {readLadder} from './ladder.ts';

function rivalryWith(gameIndex: GameIndex, otherAccounts: readonly string[]): Rivalry {
	const met = gameIndex.flatMap(({rival}) => (rival && otherAccounts.includes(rival.player) ? [rival] : []));
	const wins = met.filter(({hasWon}) => hasWon).length;
	return {wins, losses: met.length - wins};
}

/** The ladder, and how two players stand against each other. */
export class RatingStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;
	readonly #games: OpenGames;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
		this.#games = folder.shared(OpenGames);
	}

	ratedPlayers(): readonly RatedPlayer[] {
		this.#games.recover();
		return readLadder(this.#folder).ratedPlayers;
	}

	ladder(player: string | undefined): Ranking<RatedPlayer> {
		return withNames(
			this.#documents,
			rank(this.ratedPlayers(), player, ({rating}) => rating),
		);
	}

	/** In the order of the players; unset for a guest, and for one who has played no rated game. */
	ofPlayers(players: readonly (string | undefined)[]): (number | undefined)[] {
		const {ratedPlayers} = readLadder(this.#folder);
		const numbers = rowNumbers(ratedPlayers);
		return players.map((player) => ratedPlayers[numbers.get(player ?? '') ?? -1]?.rating);
	}

	/** A player's wins and losses against another. */
	rivalry(player: string, other: string): Rivalry {
		return rivalryWith(
			readGameIndex(this.#documents, player),
			directoryOf(this.#documents).accountsOf(other),
		);
	}
}

import {seededRandom} from '../../../engine/random/random.ts';
import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {namesOf} from '../../../storage/accounts/names.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import {withNextRound} from '../scoring/tournaments/next-round.ts';
import type {Entrant, Tournament} from '../scoring/tournaments/tournament.ts';
import {readClub} from './club-file.ts';
import {tournamentFormat} from './tournament-format.ts';

const tournamentFolder = 'tournaments';
const fileOf = (id: string): string => `${tournamentFolder}/${id}.json`;

/** A server's tournaments. Each is one file, which the host replaces whole. */
export class TournamentStore {
	readonly #documents: Documents;

	constructor(folder: DataFolder) {
		this.#documents = folder.documents;
	}

	/** Oldest first, without those that were deleted. */
	all(): Tournament[] {
		const deleted = new Set(readClub(this.#documents).deleted?.map(({id}) => id));
		return this.#documents
			.list(tournamentFolder)
			.filter((id) => !deleted.has(id))
			.flatMap((id) => this.find(id) ?? [])
			.sort((a, b) => a.createdAt - b.createdAt);
	}

	find(id: string): Tournament | undefined {
		const stored = this.#documents.read(fileOf(id), tournamentFormat);
		if (!stored) {
			return undefined;
		}

		const {system, ...tournament} = stored;
		return {...tournament, format: system};
	}

	/** The paths of the tournaments that were set aside as damaged. */
	damagedTournaments(): string[] {
		return this.#documents.listSetAside(tournamentFolder).map((file) => this.#documents.pathOf(file));
	}

	saveTournament({format, ...tournament}: Tournament): void {
		this.#documents.write(fileOf(tournament.id), tournamentFormat, {...tournament, system: format});
	}

	/** Saves nothing. It is done here because a large Swiss round takes long enough to hold up the players' keys. */
	pairNextRound(tournament: Tournament, seed: string, time: number): Tournament {
		return withNextRound(tournament, seededRandom(seed), time);
	}

	/** By the id that each entered under. One who was merged into another entrant keeps the name that they had. */
	entrantNames(entrants: readonly Entrant[]): Map<string, string> {
		const directory = directoryOf(this.#documents);
		const names = namesOf(
			this.#documents,
			entrants.map(({player, state}) => (state === 'merged' ? player : directory.playerOf(player))),
		);
		return new Map(entrants.map(({player}, index) => [player, names[index] ?? player]));
	}
}

/** Deleted tournaments count too, since they can be restored. */
export function isEntrant(documents: Documents, account: string): boolean {
	return documents
		.list(tournamentFolder)
		.flatMap((id) => documents.read(fileOf(id), tournamentFormat)?.entrants ?? [])
		.some(({player}) => player === account);
}

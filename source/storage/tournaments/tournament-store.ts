import {seededRandom} from '../../engine/random/random.ts';
import {withNextRound} from '../../scoring/tournaments/next-round.ts';
import type {Entrant, Tournament} from '../../scoring/tournaments/tournament.ts';
import {AdminStore} from '../server/admin-store.ts';
import {tournamentFormat} from './tournament-format.ts';

const folder = 'tournaments';
const fileOf = (id: string): string => `${folder}/${id}.json`;

/** Adds a server's tournaments to all that its admin can ask. Each is one file, which the host replaces whole. */
export class TournamentStore extends AdminStore {
	/** Oldest first, without those that were deleted. */
	tournaments(): Tournament[] {
		const deleted = new Set(this.serverSetup().deleted?.map(({id}) => id));
		return this.documents
			.list(folder)
			.filter((id) => !deleted.has(id))
			.flatMap((id) => this.tournament(id) ?? [])
			.sort((a, b) => a.createdAt - b.createdAt);
	}

	tournament(id: string): Tournament | undefined {
		return this.documents.read(fileOf(id), tournamentFormat);
	}

	/** The paths of the tournaments that were set aside as damaged. */
	damagedTournaments(): string[] {
		return this.documents.listSetAside(folder).map((file) => this.documents.pathOf(file));
	}

	saveTournament(tournament: Tournament): void {
		this.documents.write(fileOf(tournament.id), tournamentFormat, tournament);
	}

	/** Saves nothing. It is done here because a large Swiss round takes long enough to hold up the players' keys. */
	pairNextRound(tournament: Tournament, seed: string, time: number): Tournament {
		return withNextRound(tournament, seededRandom(seed), time);
	}

	/** By the id that each entered under. One who was merged into another entrant keeps the name that they had. */
	entrantNames(entrants: readonly Entrant[]): Map<string, string> {
		const {directory} = this;
		const names = this.namesOf(
			entrants.map(({player, state}) => (state === 'merged' ? player : directory.playerOf(player))),
		);
		return new Map(entrants.map(({player}, index) => [player, names[index] ?? player]));
	}
}

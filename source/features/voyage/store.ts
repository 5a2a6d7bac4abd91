import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Ranking} from '../../scoring/scores.ts';
import {directoryOf} from '../../storage/accounts/accounts-file.ts';
import type {Documents} from '../../storage/files/documents.ts';
import {FinishedGames} from '../../storage/games/finished-games.ts';
import {OpenGames} from '../../storage/games/open-games.ts';
import type {DataFolder, StorePart} from '../../storage/store-part.ts';
import {emptyLog, type Log, logFile, logFormat, upToDate, type Voyage} from './store/log.ts';
import {rankVoyages, voyageTable} from './store/scores.ts';
import {isInPort, type VoyageScore} from './voyage.ts';

const mostUnfinished = 10;

export class VoyageStore {
	readonly #folder: DataFolder;
	readonly #documents: Documents;

	constructor(folder: DataFolder) {
		this.#folder = folder;
		this.#documents = folder.documents;
	}

	/** The voyages of all of a player's accounts. */
	logOf(player: string): Log {
		const accounts = directoryOf(this.#documents).accountsOf(player);
		const logs = accounts.flatMap((account) => this.#documents.read(logFile(account), logFormat) ?? []);
		if (logs.length === 0) {
			return emptyLog;
		}

		this.#folder.shared(OpenGames).recover(player);
		const joined = {
			finishedRank: Math.max(...logs.map(({finishedRank}) => finishedRank)),
			voyages: logs.flatMap(({voyages}) => voyages),
		};
		return upToDate(joined, new FinishedGames(this.#documents, player));
	}

	/** Gives the unfinished voyage with the same seed instead, or with none, if there is one. */
	addVoyage(player: string, account: string, voyage: Voyage): Voyage | Refusal {
		return this.#documents.locked(() => {
			const unfinished = this.logOf(player).voyages.filter(({ending}) => !ending);
			const same = unfinished.find(({isSeeded, seed}) =>
				voyage.isSeeded ? seed === voyage.seed : !isSeeded,
			);
			if (same) {
				return same;
			}

			if (voyage.isSeeded && unfinished.length >= mostUnfinished) {
				return refuse(`You have ${unfinished.length} unfinished voyages; finish or discard one first`);
			}

			const log = this.#readToChange(player, account);
			this.#documents.write(logFile(account), logFormat, {...log, voyages: [voyage, ...log.voyages]});
			return voyage;
		});
	}

	/** Saves what was decided in port. It tells whether it could, since another connection may have decided first. */
	leavePort(player: string, decided: Voyage): boolean {
		const isWaiting = (voyage: Voyage): boolean =>
			voyage.id === decided.id && isInPort(voyage) && voyage.legs.length === decided.legs.length;
		return this.#documents.locked(() => {
			for (const account of directoryOf(this.#documents).accountsOf(player)) {
				const log = this.#readToChange(player, account);
				const index = log.voyages.findIndex(isWaiting);
				if (index >= 0) {
					this.#documents.write(logFile(account), logFormat, {
						...log,
						voyages: log.voyages.with(index, decided),
					});
					return true;
				}
			}

			return false;
		});
	}

	voyageScores(player: string | undefined): Ranking<VoyageScore> {
		this.#folder.shared(OpenGames).recover(player);
		return rankVoyages(this.#folder, player);
	}

	#readToChange(player: string, account: string): Log {
		const log = this.#documents.readToChange(logFile(account), logFormat) ?? emptyLog;
		return upToDate(log, new FinishedGames(this.#documents, player));
	}
}

declare module '../../storage/storage.ts' {
	interface Stores {
		voyages: VoyageStore;
	}
}

export default {stores: {voyages: VoyageStore}, derived: [voyageTable]} satisfies StorePart;

import type {ScoresFileOptions} from '../derived/derived-file.ts';
import {rebuildAccounts} from '../derived/derived-files.ts';
import type {LongWork} from '../derived/long-work.ts';
import type {Documents} from '../files/documents.ts';
import {FinishedGames} from '../games/finished-games.ts';
import {writeGame} from '../games/game-files.ts';
import {accountsIn, finishedFile} from '../games/game-paths.ts';
import type {PendingOperation} from './account-list.ts';
import {directoryOf} from './accounts-file.ts';

function setStruck(documents: Documents, player: string, game: string, isStruck: boolean): void {
	const games = new FinishedGames(documents, directoryOf(documents).playerOf(player));
	const [file, record] = [games.byId.get(game), games.find(game)];
	if (file && record) {
		// Each account of a duel has a copy of it.
		const copies = accountsIn(record)
			.map((account) => finishedFile(account, record))
			.filter((copy) => documents.exists(copy));
		for (const copy of new Set([file, ...copies])) {
			writeGame(documents, copy, {...record, isStruck: isStruck || undefined});
		}
	}
}

/** Each can be begun again from its start, however far it had come. */
export function* runOperation(
	documents: Documents,
	operation: PendingOperation,
	options: ScoresFileOptions,
): LongWork {
	switch (operation.type) {
		case 'rebuild':
			return yield* rebuildAccounts(documents, operation.accounts, options);
		case 'strike':
			for (const player of operation.players) {
				setStruck(documents, player, operation.game, operation.isStruck);
			}

			return yield* rebuildAccounts(documents, operation.players, options);
	}
}

import type {Location} from '../engine/location.ts';
import {parseLocation} from '../engine/notation.ts';
import {hintNeedsConsent, hintWarning, markHinted} from '../play/analysis.ts';
import type {Seat} from '../play/seat.ts';
import type {Session} from '../play/session.ts';
import {confirm, type Lines, printRefusal} from './lines.ts';
import {printBest, printOdds} from './odds.ts';

/** One game being played in lines. */
export type Table = {readonly lines: Lines; readonly session: Session; readonly seat: Seat};

export function describeCommands({seat}: Table): string {
	const {duel, offersHints} = seat.get();
	const shot = duel?.house === 'salvo' ? 'cells with ; between them, such as B5; C6,' : 'a cell such as B5,';
	return `Type ${shot} or ${[...(offersHints ? ['hint', 'odds'] : []), duel ? 'resign' : 'discard', 'quit'].join(', ')}.`;
}

function describeLeaving({seat, session}: Table): string {
	const {id, hasBegun, isSaved, match} = seat.get();
	if (session.player.kind === 'guest') {
		return "A guest's game is not kept.";
	}

	if (match) {
		return `Game ${id} goes on: resume it within two minutes, or it is forfeit.`;
	}

	if (!hasBegun) {
		return 'The game had not begun, so it was not kept.';
	}

	return isSaved ? `Game ${id} is saved. Carry on with: resume ${id}` : `Game ${id} could not be saved.`;
}

async function advise({lines, session, seat}: Table, wantsMap: boolean): Promise<void> {
	if (hintNeedsConsent(seat) && !(await confirm(lines, `${hintWarning} Go on?`))) {
		return;
	}

	const odds = (await markHinted(seat)) ?? (await session.analysis.odds(seat));
	if (!printRefusal(lines, odds)) {
		const evidence = seat.evidence();
		lines.print(...(wantsMap ? printOdds(evidence, odds) : [`Hint: ${printBest(evidence.rules, odds)}`]));
	}
}

async function fireAt({lines, seat}: Table, text: string): Promise<void> {
	const {rules, duel} = seat.get();
	const cells: Location[] = [];
	for (const part of duel?.house === 'salvo' ? text.replace(/;$/, '').split(';') : [text]) {
		const cell = parseLocation(rules, part);
		if (printRefusal(lines, cell)) {
			return;
		}

		cells.push(cell);
	}

	printRefusal(lines, await seat.submit({type: 'fire', cells}));
}

/** Carries out a line of a battle, and tells whether the player is still at the table. */
export async function obey(table: Table, command: string): Promise<boolean> {
	const {lines, session, seat} = table;
	const word = command.toLowerCase();
	if (word === 'quit') {
		lines.print(describeLeaving(table));
		return false;
	}

	const {duel, hasBegun} = seat.get();
	const givesUp = word === 'discard' || (word === 'resign' && duel !== undefined);
	if (givesUp && !(duel && hasBegun)) {
		if (printRefusal(lines, await session.discard(seat.get().id))) {
			return true;
		}

		lines.print('Game discarded.');
		return false;
	}

	if (givesUp) {
		printRefusal(lines, await seat.submit({type: 'resign'}));
	} else if (word === 'hint' || word === 'odds') {
		await advise(table, word === 'odds');
	} else if (word === 'help' || word === '?') {
		lines.print(describeCommands(table));
	} else {
		await fireAt(table, command);
	}

	return true;
}

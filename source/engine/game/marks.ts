import {cellsOf} from '../fleet/fleet.ts';
import {cellIndex, type Location} from '../location.ts';
import type {Shot} from './shot.ts';
import type {WatersView} from './view.ts';
import {clearedWater} from './wrecks.ts';

/** What a cell shows. Each kind has its own symbol, so that a board reads without colour. */
export type Mark = {
	readonly kind: 'water' | 'island' | 'cleared' | 'miss' | 'hit' | 'ship' | 'wreck';
	readonly symbol: string;
};

const water: Mark = {kind: 'water', symbol: '.'};
const island: Mark = {kind: 'island', symbol: '^'};
const cleared: Mark = {kind: 'cleared', symbol: '~'};
const miss: Mark = {kind: 'miss', symbol: 'M'};
const hit: Mark = {kind: 'hit', symbol: 'H'};

/** A repeat leaves the mark of the first shot at its cell. */
const shotMarks: Readonly<Record<Shot['result'], Mark | undefined>> = {
	miss,
	hit,
	sunk: hit,
	repeat: undefined,
	sounding: undefined,
};

/** Every cell's mark, in reading order. */
export function marksOf({rules, shots, fleet = []}: WatersView): Mark[] {
	const marks = new Array<Mark>(rules.rows * rules.columns).fill(water);
	const draw = (cells: readonly Location[], mark: Mark): void => {
		for (const cell of cells) {
			marks[cellIndex(rules, cell)] = mark;
		}
	};

	draw(rules.islands ?? [], island);
	for (const cell of clearedWater({rules, shots})) {
		marks[cell] = cleared;
	}

	for (const ship of fleet) {
		draw(cellsOf(ship), {kind: 'ship', symbol: ship.letter.toLowerCase()});
	}

	for (const shot of shots) {
		const mark = shotMarks[shot.result];
		if (mark) {
			draw([shot.location], mark);
		}

		if (shot.wreck && shot.ship !== undefined) {
			draw(shot.wreck, {kind: 'wreck', symbol: rules.fleet[shot.ship]?.letter ?? hit.symbol});
		}
	}

	for (const ship of fleet.filter(({sunk}) => sunk)) {
		draw(cellsOf(ship), {kind: 'wreck', symbol: rules.sinking === 'name' ? hit.symbol : ship.letter});
	}

	return marks;
}

/** The marks on a board in play, where rules that forget shots leave none. */
export function liveMarks(waters: WatersView): Mark[] {
	return marksOf(waters.rules.remembersShots ? waters : {...waters, shots: []});
}

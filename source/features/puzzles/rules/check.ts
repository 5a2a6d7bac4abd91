import {type Cell, type Grid, isShip} from './puzzle.ts';
import type {Marks} from './record.ts';
import {plural} from './words.ts';

export function wrongCells(answer: Grid, marks: Marks): Cell[] {
	return [...answer.join('')].flatMap((symbol, cell) =>
		marks[cell] !== '.' && isShip(marks[cell]) !== isShip(symbol) ? cell : [],
	);
}

/** Says whether anything so far is wrong, but not where. */
export function check(answer: Grid, marks: Marks): {readonly wrong: number; readonly message: string} {
	const wrong = wrongCells(answer, marks).length;
	const message =
		wrong === 0 ? 'Nothing is wrong so far' : `${plural(wrong, 'mark')} ${wrong === 1 ? 'is' : 'are'} wrong`;
	return {wrong, message};
}

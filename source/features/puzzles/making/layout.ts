import type {Random} from '../../../engine/random/random.ts';
import {countBits, firstBit, span, widen} from '../rules/bits.ts';
import {PartialSolution} from '../rules/partial-solution.ts';
import {type Grid, range, type Size} from '../rules/puzzle.ts';
import {drawAnswer} from '../rules/shapes.ts';

type Place = {readonly line: number; readonly bits: number};

function placesFor(position: PartialSolution, length: number): Place[] {
	const {board, ship} = position;
	const places: Place[] = [];
	for (const line of length > 1 ? board.lines : board.rows) {
		const starts = position.fittingStarts(line, length, board.full[line] as number, ship[line] as number);
		for (let rest = starts; rest !== 0; rest &= rest - 1) {
			places.push({line, bits: span(firstBit(rest), length)});
		}
	}

	return places;
}

function cellsUsed(position: PartialSolution, {line, bits}: Place): number {
	const used = (other: number): number => countBits(position.free(other) & widen(bits));
	return used(line - 1) + used(line) + used(line + 1);
}

/**
 * Places the fleet at random, unless it runs out of room. Each ship takes the tightest of `choices`
 * places, so more choices pack a crowded board better.
 */
export function layOut(
	size: Size,
	fleet: readonly number[],
	random: Random,
	choices: number,
): Grid | undefined {
	const hidden = (length: number): null[] => range(length).map(() => null);
	const position = PartialSolution.of(
		{rows: hidden(size.rows), columns: hidden(size.columns), fleet, grid: []},
		'',
	);
	for (const length of fleet) {
		const places = placesFor(position, length);
		if (places.length === 0) {
			return undefined;
		}

		const {line, bits} = range(choices)
			.map(() => places[random(places.length)] as Place)
			.reduce((best, place) => (cellsUsed(position, place) < cellsUsed(position, best) ? place : best));
		position.placeShip(line, bits);
	}

	return drawAnswer(size, (cell) => position.holdsShip(cell));
}

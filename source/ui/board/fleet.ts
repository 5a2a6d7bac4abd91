import {cellsOf} from '../../engine/fleet/fleet.ts';
import {isHit} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {includesLocation} from '../../engine/location.ts';
import {printSpan} from '../../engine/notation/notation.ts';
import {fitText, textWidth} from '../../terminal/output/text-width.ts';
import {flowed, headingPieces} from '../components/rows.ts';
import type {Piece} from '../piece.ts';

/** Damage shows only on a fleet that the viewer can see: on the enemy's it would tell which ship a hit struck. */
function hullPieces({rules, fleet, shots, sunk}: WatersView, index: number): Piece[] {
	const ship = fleet?.[index];
	const {length = 0} = rules.fleet[index] ?? {};
	if (ship ? ship.sunk : sunk[index]) {
		return [{text: '×'.repeat(length), tone: 'muted'}];
	}

	const hits = shots.filter(isHit).map(({location}) => location);
	return ship
		? cellsOf(ship).map((cell) =>
				includesLocation(hits, cell) ? {text: '*', tone: 'bad'} : {text: '■', tone: 'good'},
			)
		: [{text: '■'.repeat(length), tone: 'good'}];
}

/** The whole fleet in as few rows as it can be, each ship under its letter where there is room. */
export function fleetStrip(waters: WatersView, width: number, label = ''): Piece[][] {
	const {fleet} = waters.rules;
	const strip = (hasLetters: boolean): Piece[][] =>
		flowed(
			[
				...(label ? [[{text: label, tone: 'muted'} as const]] : []),
				...fleet.map(({letter}, ship): Piece[] => [
					{text: hasLetters ? letter : '', tone: 'muted'},
					...hullPieces(waters, ship),
				]),
			],
			width,
		);
	return strip(true).length > strip(false).length ? strip(false) : strip(true);
}

function describeAfloat({rules, sunk, fleet}: WatersView): string {
	const afloat = fleet ? fleet.filter((ship) => !ship.sunk).length : sunk.filter((isSunk) => !isSunk).length;
	const isUntold =
		!fleet && rules.sinking === 'silent' && afloat > 0 && rules.fleet.some(({length}) => length > 1);
	if (isUntold) {
		return 'sinkings not told';
	}

	return afloat === 0 ? 'all sunk' : `${afloat} of ${sunk.length} afloat`;
}

/** The fleet's panel, with a row for each name of ship. With `showsPlaces` each ship has a row, and short of room it is a strip. */
export function fleetRows(
	waters: WatersView,
	width: number,
	mostRows: number,
	showsPlaces = false,
): Piece[][] {
	const {rules, fleet, sunk} = waters;
	const byName = [...new Set(rules.fleet.map(({name}) => name))].map((name) =>
		[...rules.fleet.keys()].filter((ship) => rules.fleet[ship]?.name === name),
	);
	const hasPlaces = showsPlaces && fleet !== undefined && fleet.length < mostRows;
	const groups = hasPlaces ? rules.fleet.map((_, ship) => [ship]) : byName;
	const widest = Math.max(
		...groups.map((ships) => ships.reduce((sum, ship) => sum + (rules.fleet[ship]?.length ?? 0) + 1, 0)),
	);
	const stateWidth = hasPlaces ? 7 : 4;
	const nameWidth = Math.min(width - widest - stateWidth - 1, 22);
	const row = (ships: number[]): Piece[] => {
		const [first = 0] = ships;
		const isSunk = ships.every((ship) => fleet?.[ship]?.sunk ?? sunk[ship]);
		const hulls = ships.flatMap((ship): Piece[] => [...hullPieces(waters, ship), {text: ' ', tone: 'plain'}]);
		const place = hasPlaces && fleet[first] ? printSpan(cellsOf(fleet[first])) : undefined;
		return [
			{
				text: `${fitText(rules.fleet[first]?.name ?? '', nameWidth)} `,
				tone: isSunk && !place ? 'muted' : 'plain',
			},
			...hulls,
			{
				text: (place ?? (isSunk ? 'sunk' : '')).padStart(
					width - nameWidth - 1 - textWidth(hulls.map(({text}) => text).join('')),
				),
				tone: place ? 'muted' : 'bad',
			},
		];
	};

	const fits = groups.length < mostRows && nameWidth >= 8;
	return [
		headingPieces('Fleet', width, describeAfloat(waters)),
		...(fits ? groups.map(row) : fleetStrip(waters, width)),
	];
}

import type {Fleet} from '../../engine/fleet/fleet.ts';
import {cellIndex, type Location, locationAt} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {type PlacementId, placementCells, placementsWithin} from '../position/placement-id.ts';

/** Where one ship lay. Its name is left out, since ships of one length can swap places unseen. */
export type Lie = {readonly length: number; readonly placement: PlacementId};

/** Something that a person may like or shun in a placement. */
export type Trait = {
	/** Of the traits about one matter, only the most striking is told. */
	readonly matter: string;
	/** Each follows "you put 4 ships in 5". */
	readonly liked: string;
	readonly shunned?: string;
	/** Nothing where the question does not arise. */
	readonly holds: (board: BoardSize, cells: readonly Location[]) => boolean | undefined;
};

function isOnRim({rows, columns}: BoardSize, {row, column}: Location): boolean {
	return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

function half(matter: string, name: string, within: (board: BoardSize, cell: Location) => boolean): Trait {
	return {
		matter,
		liked: `in the ${name} half`,
		holds: (board, cells) => cells.every((cell) => within(board, cell)),
	};
}

export const alongRim: Trait = {
	matter: 'rim',
	liked: 'along the rim',
	holds: (board, cells) => cells.every((cell) => isOnRim(board, cell)),
};

export const traits: readonly Trait[] = [
	{
		matter: 'rim',
		liked: 'on the rim',
		shunned: 'away from the rim',
		holds: (board, cells) => cells.some((cell) => isOnRim(board, cell)),
	},
	alongRim,
	{
		matter: 'corner',
		liked: 'in a corner',
		holds: ({rows, columns}, cells) =>
			cells.some(({row, column}) => row % (rows - 1) === 0 && column % (columns - 1) === 0),
	},
	{
		matter: 'direction',
		liked: 'across',
		shunned: 'up and down',
		holds: (_, [bow, next]) => next && next.row === bow?.row,
	},
	half('latitude', 'top', ({rows}, {row}) => 2 * row < rows - 1),
	half('latitude', 'bottom', ({rows}, {row}) => 2 * row > rows - 1),
	half('longitude', 'left', ({columns}, {column}) => 2 * column < columns - 1),
	half('longitude', 'right', ({columns}, {column}) => 2 * column > columns - 1),
];

export function liesOf(board: BoardSize, fleet: Fleet): Lie[] {
	return fleet.map(({length, bow, direction}) => ({
		length,
		placement: 2 * cellIndex(board, bow) + (direction === 'down' && length > 1 ? 1 : 0),
	}));
}

export function cellsOfLie(board: BoardSize, {length, placement}: Lie): Location[] {
	return placementCells(board, placement, length).map((cell) => locationAt(board, cell));
}

export function allPlacements(board: BoardSize, length: number): PlacementId[] {
	return placementsWithin(board, length, () => true);
}

export function hasTrait(board: BoardSize, trait: Trait, lie: Lie): boolean | undefined {
	return trait.holds(board, cellsOfLie(board, lie));
}

import type {Fleet} from '../../engine/fleet/fleet.ts';
import {type PlacementId, placementCells, placementIdOf} from '../../engine/fleet/placement.ts';
import {type Location, locationAt} from '../../engine/location.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';

/** Where one ship lay. Its name is left out, since ships of one length can swap places unseen. */
export type ShipPlace = {readonly length: number; readonly placement: PlacementId};

/** A property of a placement that a person may favour or avoid. */
export type Trait = {
	/** Of the traits with one subject, only the most striking is reported. */
	readonly subject: string;
	/** These words follow "you put 4 ships in 5". */
	readonly favoured: string;
	readonly avoided?: string;
	/** Returns nothing where the trait does not apply, as with the direction of a ship of one cell. */
	readonly holds: (board: BoardSize, cells: readonly Location[]) => boolean | undefined;
};

function isOnRim({rows, columns}: BoardSize, {row, column}: Location): boolean {
	return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

function half(subject: string, name: string, within: (board: BoardSize, cell: Location) => boolean): Trait {
	return {
		subject,
		favoured: `in the ${name} half`,
		holds: (board, cells) => cells.every((cell) => within(board, cell)),
	};
}

export const alongRim: Trait = {
	subject: 'rim',
	favoured: 'along the rim',
	holds: (board, cells) => cells.every((cell) => isOnRim(board, cell)),
};

export const traits: readonly Trait[] = [
	{
		subject: 'rim',
		favoured: 'on the rim',
		avoided: 'away from the rim',
		holds: (board, cells) => cells.some((cell) => isOnRim(board, cell)),
	},
	alongRim,
	{
		subject: 'corner',
		favoured: 'in a corner',
		holds: ({rows, columns}, cells) =>
			cells.some(({row, column}) => row % (rows - 1) === 0 && column % (columns - 1) === 0),
	},
	{
		subject: 'direction',
		favoured: 'across',
		avoided: 'up and down',
		holds: (_, [bow, next]) => next && next.row === bow?.row,
	},
	half('latitude', 'top', ({rows}, {row}) => 2 * row < rows - 1),
	half('latitude', 'bottom', ({rows}, {row}) => 2 * row > rows - 1),
	half('longitude', 'left', ({columns}, {column}) => 2 * column < columns - 1),
	half('longitude', 'right', ({columns}, {column}) => 2 * column > columns - 1),
];

export function shipPlacesOf(board: BoardSize, fleet: Fleet): ShipPlace[] {
	return fleet.map((ship) => ({length: ship.length, placement: placementIdOf(board, ship, ship.length)}));
}

export function cellsOfPlace(board: BoardSize, {length, placement}: ShipPlace): Location[] {
	return placementCells(board, placement, length).map((cell) => locationAt(board, cell));
}

export function hasTrait(board: BoardSize, trait: Trait, place: ShipPlace): boolean | undefined {
	return trait.holds(board, cellsOfPlace(board, place));
}

import {canBeDuelled, type HouseRule, type Rules, type ShipKind} from './rules.ts';

export const modeNames = [
	'valencia',
	'classic-6',
	'classic-8',
	'classic-10',
	'fog',
	'sea-battle',
	'arsenal',
] as const;
export type ModeName = (typeof modeNames)[number];

// A seed places ships in the order listed, so reordering a fleet changes every seeded game.
const smallFleet: readonly ShipKind[] = [
	{name: 'Destroyer', letter: 'D', length: 2},
	{name: 'Submarine', letter: 'S', length: 3},
	{name: 'Battleship', letter: 'B', length: 4},
];

const fullFleet: readonly ShipKind[] = [
	...smallFleet,
	{name: 'Cruiser', letter: 'C', length: 3},
	{name: 'Aircraft Carrier', letter: 'A', length: 5},
];

function several(ships: number, kind: ShipKind): ShipKind[] {
	return Array.from({length: ships}, () => ({...kind}));
}

function classic(size: number, fleet: readonly ShipKind[]): Rules {
	return {
		key: `classic-${size}`,
		rows: size,
		columns: size,
		fleet,
		apart: false,
		sinking: 'name',
		repeat: 'counted',
		remembersShots: true,
		offersReveal: false,
	};
}

export const modes: Readonly<Record<ModeName, Rules>> = {
	valencia: {
		key: 'valencia',
		rows: 10,
		columns: 10,
		fleet: [
			{name: 'Seminole State Ship', letter: 'S', length: 3},
			{name: 'Air Force Academy', letter: 'A', length: 5},
			{name: 'Valencia Destroyer', letter: 'V', length: 4},
			{name: 'Eskimo University', letter: 'E', length: 3},
			{name: 'Deland High School', letter: 'D', length: 2},
		],
		apart: false,
		sinking: 'wreck',
		repeat: 'free',
		remembersShots: true,
		offersReveal: false,
	},
	'classic-6': classic(6, smallFleet),
	'classic-8': classic(8, fullFleet),
	'classic-10': classic(10, fullFleet),
	fog: {
		key: 'fog',
		rows: 5,
		columns: 5,
		fleet: several(5, {name: 'Ship', letter: 'S', length: 1}),
		apart: false,
		sinking: 'silent',
		repeat: 'unwarned',
		remembersShots: false,
		offersReveal: true,
	},
	'sea-battle': {
		key: 'sea-battle',
		rows: 10,
		columns: 10,
		fleet: [
			{name: 'Battleship', letter: 'B', length: 4},
			...several(2, {name: 'Cruiser', letter: 'C', length: 3}),
			...several(3, {name: 'Destroyer', letter: 'D', length: 2}),
			...several(4, {name: 'Patrol Boat', letter: 'P', length: 1}),
		],
		apart: true,
		sinking: 'wreck',
		repeat: 'free',
		remembersShots: true,
		offersReveal: false,
	},
	arsenal: {...classic(10, fullFleet), key: 'arsenal', weapons: {sonar: 3, strike: 2, torpedo: 2}},
};

export const defaultMode: ModeName = 'valencia';
export const defaultDuelMode: ModeName = 'classic-10';
export const duelModeNames: readonly ModeName[] = modeNames.filter((name) => canBeDuelled(modes[name]));

/** How a duel takes turns unless it is told otherwise. */
export const usualTurns: Readonly<Partial<Record<ModeName, HouseRule>>> = {'sea-battle': 'shoot-again'};

export function isModeName(key: string): key is ModeName {
	return Object.hasOwn(modes, key);
}

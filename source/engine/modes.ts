import {canBeDuelled, type Rules, type ShipKind} from './rules.ts';

export const modeNames = ['valencia', 'classic-6', 'classic-8', 'classic-10', 'fog'] as const;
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

function classic(size: number, fleet: readonly ShipKind[]): Rules {
	return {
		mode: `classic-${size}`,
		rows: size,
		columns: size,
		fleet,
		sinking: 'name',
		repeat: 'counted',
		remembersShots: true,
		offersReveal: false,
	};
}

export const modes: Readonly<Record<ModeName, Rules>> = {
	valencia: {
		mode: 'valencia',
		rows: 10,
		columns: 10,
		fleet: [
			{name: 'Seminole State Ship', letter: 'S', length: 3},
			{name: 'Air Force Academy', letter: 'A', length: 5},
			{name: 'Valencia Destroyer', letter: 'V', length: 4},
			{name: 'Eskimo University', letter: 'E', length: 3},
			{name: 'Deland High School', letter: 'D', length: 2},
		],
		sinking: 'wreck',
		repeat: 'free',
		remembersShots: true,
		offersReveal: false,
	},
	'classic-6': classic(6, smallFleet),
	'classic-8': classic(8, fullFleet),
	'classic-10': classic(10, fullFleet),
	fog: {
		mode: 'fog',
		rows: 5,
		columns: 5,
		fleet: Array.from({length: 5}, () => ({name: 'Ship', letter: 'S', length: 1})),
		sinking: 'silent',
		repeat: 'unwarned',
		remembersShots: false,
		offersReveal: true,
	},
};

export const defaultMode: ModeName = 'valencia';
export const defaultDuelMode: ModeName = 'classic-10';
export const dailyMode: ModeName = 'valencia';
export const duelModeNames: readonly ModeName[] = modeNames.filter((name) => canBeDuelled(modes[name]));

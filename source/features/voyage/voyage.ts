// The rules of a voyage, as pure steps from one state to the next.
import {missileCount, type Shot} from '../../engine/game/shot.ts';
import {seededRandom} from '../../engine/random/random.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {mostUses, parseRules} from '../../engine/rules/setup.ts';
import {type Stock, type WeaponName, weaponNames} from '../../engine/rules/weapons.ts';
import {type RewardName, rewardNames, rewards} from './rewards.ts';
import {seaAt, seas, setupOf} from './seas.ts';

type Rank = {
	readonly name: string;
	/** The stock at the start. */
	readonly missiles: number;
	/** How many missiles fewer each port gives. */
	readonly shortfall: number;
};

export const ranks: readonly [Rank, ...Rank[]] = [
	{name: 'Ensign', missiles: 24, shortfall: 0},
	{name: 'Lieutenant', missiles: 24, shortfall: 2},
	{name: 'Commander', missiles: 23, shortfall: 3},
	{name: 'Commodore', missiles: 22, shortfall: 5},
	{name: 'Sea Lord', missiles: 20, shortfall: 6},
];

/** The word by which the core knows a voyage's games. */
export const series = 'voyage';

const firstWeapons: Stock = {sonar: 1, strike: 1, torpedo: 1};
const offerSize = 3;

export const endings = ['home', 'lost', 'given-up'] as const;

/** A sea that has been cleared. */
type Leg = {
	readonly fired: number;
	/** The missiles that were left at its end. */
	readonly left: number;
	/** What was chosen in the port beyond it. */
	readonly reward?: RewardName;
};

export type Progress = {
	/** From 1. */
	readonly rank: number;
	/** The stock, as it was before any shot in the sea ahead. */
	readonly missiles: number;
	readonly weapons: Stock;
	readonly legs: readonly Leg[];
	/** The missiles fired in the sea where it failed. */
	readonly firedInVain?: number;
	readonly ending?: (typeof endings)[number];
};

export function rankAt(rank: number): Rank {
	return ranks[rank - 1] ?? ranks[0];
}

export function begin(rank: number): Progress {
	return {rank, missiles: rankAt(rank).missiles, weapons: firstWeapons, legs: []};
}

/** Whether a reward is waiting to be chosen. */
export function isInPort({legs, ending}: Progress): boolean {
	return !ending && legs.length > 0 && legs.at(-1)?.reward === undefined;
}

export function suppliesAfter(index: number, rank: number): number {
	return Math.max(0, seaAt(index).supplies - rankAt(rank).shortfall);
}

/** The rules of the sea ahead. */
export function rulesAhead({legs, missiles, weapons}: Progress): Rules {
	const sea = seaAt(legs.length);
	const setup = setupOf(sea);
	const reward = legs.at(-1)?.reward;
	const rules = parseRules({
		...setup,
		...(reward && rewards[reward].change?.(setup, sea)),
		weapons,
		missiles,
	});
	if (isRefusal(rules)) {
		throw new Error(`${sea.name} cannot be played: ${rules.refused}`);
	}

	return rules;
}

/** They follow from the seed, so asking again gives the same. */
export function offersAt(seed: string, index: number): RewardName[] {
	const random = seededRandom(`${seed} port ${index}`);
	// A prize would come too late in the last sea.
	const left = rewardNames.filter((name) => index < seas.length - 1 || !rewards[name].prize);
	return Array.from({length: offerSize}, () => left.splice(random(left.length), 1)).flat();
}

export function fleetSeedAt(seed: string, index: number): string {
	return `${seed} sea ${index}`;
}

/** The stock after some shots in the sea ahead. */
export function stockAfter(state: Progress, shots: readonly Shot[]): Pick<Progress, 'missiles' | 'weapons'> {
	return {
		missiles: state.missiles - missileCount(shots),
		weapons: changeStock(state.weapons, (weapon) => -shots.filter(({use}) => use?.weapon === weapon).length),
	};
}

function changeStock(stock: Stock, change: (weapon: WeaponName) => number): Stock {
	return Object.fromEntries(
		weaponNames.map((weapon) => [weapon, Math.min(mostUses, (stock[weapon] ?? 0) + change(weapon))]),
	);
}

/** What a wager has won in a sea that has been cleared. */
export function prizeAt(legs: readonly Leg[], index: number): number {
	const reward = legs[index - 1]?.reward;
	const isWon = (legs[index]?.fired ?? Infinity) < seaAt(index).par;
	return reward && isWon ? (rewards[reward].prize ?? 0) : 0;
}

/** With no `failure`, the shots sank the fleet. */
export function afterSea<State extends Progress>(
	state: State,
	shots: readonly Shot[],
	failure?: 'lost' | 'given-up',
): State {
	const index = state.legs.length;
	const fired = missileCount(shots);
	const {missiles: left, weapons} = stockAfter(state, shots);
	if (failure) {
		return {...state, weapons, missiles: left, firedInVain: fired, ending: failure};
	}

	const legs = [...state.legs, {fired, left}];
	const missiles = left + suppliesAfter(index, state.rank) + prizeAt(legs, index);
	return {...state, legs, weapons, missiles, ending: legs.length === seas.length ? 'home' : undefined};
}

export function afterChoice<State extends Progress>(state: State, reward: RewardName): State {
	const {missiles = 0, weapons = {}} = rewards[reward];
	return {
		...state,
		missiles: state.missiles + missiles,
		weapons: changeStock(state.weapons, (weapon) => weapons[weapon] ?? 0),
		legs: state.legs.map((leg) => (leg.reward ? leg : {...leg, reward})),
	};
}

/** A row of the high scores. `game` is its last sea, and `difficulty` its rank. */
export type VoyageScore = {
	readonly player: string;
	readonly game: string;
	readonly name: string;
	readonly difficulty: number;
	readonly crossed: number;
	readonly left: number;
	readonly time: number;
};

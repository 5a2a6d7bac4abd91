export type ShipKind = {
	readonly name: string;
	readonly letter: string;
	readonly length: number;
};

export type BoardSize = {readonly rows: number; readonly columns: number};

export const sinkings = ['wreck', 'name', 'silent'] as const;
export const repeats = ['free', 'counted', 'unwarned'] as const;

/** Rules as somebody gave them, unchecked. `parseRules` makes `Rules` of them. */
export type Setup = BoardSize & {
	readonly fleet: readonly ShipKind[];
	/** Ships may not touch, even at a corner. */
	readonly apart: boolean;
	/** What a sinking tells: the ship's name and cells, its name alone, or only HIT. */
	readonly sinking: (typeof sinkings)[number];
	/** A second shot at a cell is refused, counted with a warning, or answered like the first. */
	readonly repeat: (typeof repeats)[number];
	readonly remembersShots: boolean;
	readonly offersReveal: boolean;
};

export type Rules = Setup & {
	/** The same for all rules that play alike, and for no others: a mode's name, or such as `9x7-4332-wreck-free`. */
	readonly key: string;
};

/** The number of ship cells, and so the length of a perfect game. */
export function fleetCells(rules: Setup): number {
	return rules.fleet.reduce((sum, kind) => sum + kind.length, 0);
}

/** Ship cells per guess, from 0 to 100. */
export function efficiency(rules: Rules, guesses: number): number {
	return (fleetCells(rules) / guesses) * 100;
}

/** A duel refuses repeats, which would give a memory game away. */
export function canBeDuelled(rules: Rules): boolean {
	return rules.remembersShots;
}

export const houseRules = ['standard', 'shoot-again', 'salvo'] as const;
export type HouseRule = (typeof houseRules)[number];

/** In a solo game the player is side 0 and the hidden fleet belongs to side 1. */
export type Side = 0 | 1;
export const sides: readonly Side[] = [0, 1];

export function otherSide(side: Side): Side {
	return side === 0 ? 1 : 0;
}

export type DuelTerms = {readonly house: HouseRule; readonly first: Side};

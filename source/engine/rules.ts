export type ShipKind = {
	readonly name: string;
	readonly letter: string;
	readonly length: number;
};

export type BoardSize = {readonly rows: number; readonly columns: number};

/** A rule set is plain data, saved whole with each game. */
export type Rules = BoardSize & {
	readonly mode: string;
	readonly fleet: readonly ShipKind[];
	/** What a sinking tells: the ship's name and cells, its name alone, or only HIT. */
	readonly sinking: 'wreck' | 'name' | 'silent';
	/** A second shot at a cell is refused, counted with a warning, or answered like the first. */
	readonly repeat: 'free' | 'counted' | 'unwarned';
	readonly remembersShots: boolean;
	readonly offersReveal: boolean;
};

/** The number of ship cells, and so the length of a perfect game. */
export function fleetCells(rules: Rules): number {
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

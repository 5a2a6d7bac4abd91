import type {BoardSize, Sea} from '../location.ts';
import {type Refusal, refuse} from '../refusal.ts';
import {carriersOf, type Stock, weapons, weaponsOf} from './weapons.ts';

export type ShipKind = {
	readonly name: string;
	readonly letter: string;
	readonly length: number;
};

export type {BoardSize};

export const sinkings = ['wreck', 'name', 'silent'] as const;
export const repeats = ['free', 'counted', 'unwarned'] as const;

/** Rules as somebody gave them, unchecked. `parseRules` makes `Rules` of them. */
export type Setup = Sea & {
	readonly fleet: readonly ShipKind[];
	/** Ships may not touch, even at a corner. */
	readonly apart: boolean;
	/** What a sinking tells: the ship's name and cells, its name alone, or only HIT. */
	readonly sinking: (typeof sinkings)[number];
	/** A second shot at a cell is refused, counted with a warning, or answered like the first. */
	readonly repeat: (typeof repeats)[number];
	readonly remembersShots: boolean;
	readonly offersReveal: boolean;
	readonly weapons?: Stock;
	/** A solo game is lost once this many missiles have failed to sink the fleet. */
	readonly missiles?: number;
};

export type Rules = Setup & {
	/** The same for all rules that play alike, and for no others: a mode's name, or such as `9x7-4332-wreck-free`. */
	readonly key: string;
};

/** The number of ship cells, and so the length of a perfect game without weapons. */
export function fleetCells(rules: Setup): number {
	return rules.fleet.reduce((sum, kind) => sum + kind.length, 0);
}

/** Ship cells per guess, from 0 to 100. Only weapons could make it more. */
export function efficiency(rules: Rules, guesses: number): number {
	return Math.min(100, (fleetCells(rules) / guesses) * 100);
}

/** Why no duel can be played by these rules, if none can. */
export function duelProblem(rules: Rules): Refusal | undefined {
	// A duel refuses repeats, which would give a memory game away.
	if (!rules.remembersShots) {
		return refuse('A duel needs rules that mark the shots');
	}

	if (rules.missiles !== undefined) {
		return refuse('A duel cannot have a limit on missiles');
	}

	const homeless = weaponsOf(rules).find((weapon) => carriersOf(rules, weapon).length === 0);
	const ship = homeless && weapons[homeless].ship;
	return (
		ship &&
		refuse(
			`In a duel the ${homeless} needs the ${ship.name} or another ship of ${ship.length} cells, and this fleet has none`,
		)
	);
}

export function canBeDuelled(rules: Rules): boolean {
	return !duelProblem(rules);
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

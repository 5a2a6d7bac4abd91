// Each level lists the uses that it likes best now, all equally. With none, it fires plain shots.
import type {Turn} from '../../engine/game/play.ts';
import {weapons} from '../../engine/rules/weapons.ts';
import type {LayoutCounts} from '../counting/layout-counts.ts';
import {cellsMarked, openQuotas, type Position, unfired} from '../position/position.ts';
import {mayBeDamaged} from './admiral.ts';
import {liveHits} from './rules-of-thumb.ts';
import {type Option, optionsOf, WeaponWorth} from './weapon-worth.ts';

/** A sonar hits nothing, so it waits until no cell has this chance. */
const poorChance = 0.3;
/** The admiral keeps a weapon until it would do this many shots' more searching than the plain turn. */
const leastGain = 0.5;
const rounding = 1e-9;

/** Those that tie for the highest score, if that is at least `least`. */
function bestOf(options: readonly Option[], score: (option: Option) => number, least: number): Option[] {
	const scores = options.map(score);
	const top = Math.max(least, ...scores);
	return options.filter((_, index) => (scores[index] as number) >= top - rounding);
}

function everyOption(position: Position, turn: Turn): Option[] {
	return turn.weapons.flatMap((weapon) => optionsOf(position, weapon));
}

function onlyCounts({use}: Option): boolean {
	return weapons[use.weapon].answer === 'count';
}

/** Any weapon, at once and anywhere. */
export function cadetOptions(position: Position, turn: Turn): Option[] {
	return everyOption(position, turn);
}

/** With no hit or sonar to follow up: whatever reaches the most cells that no sonar has covered. */
export function captainOptions(position: Position, turn: Turn): Option[] {
	if (liveHits(position).size > 0 || openQuotas(position).length > 0) {
		return [];
	}

	const unheard = ({cells}: Option): number =>
		cells.filter((cell) => !position.quotas.some((quota) => quota.cells.has(cell))).length;
	return bestOf(everyOption(position, turn), unheard, turn.count + 1);
}

/** The chances of the cells not yet fired at, the highest first. */
function chancesInOrder(position: Position, {counts, layouts}: LayoutCounts): number[] {
	return cellsMarked(position, unfired)
		.map((cell) => (counts[cell] as number) / layouts)
		.sort((a, b) => b - a);
}

/** The best uses of the weapons that hit or, failing those and if the chances are poor, of a sonar. */
function hitOrListen(
	options: readonly Option[],
	[top = 0]: readonly number[],
	best: (some: Option[]) => Option[],
): Option[] {
	const hitting = best(options.filter((option) => !onlyCounts(option)));
	return hitting.length === 0 && top < poorChance ? best(options.filter(onlyCounts)) : hitting;
}

/** Whatever is expected to find the most ship cells now, if that is more than plain shots would. */
export function greedyOptions(position: Position, layoutCounts: LayoutCounts, turn: Turn): Option[] {
	const worth = new WeaponWorth(position, layoutCounts);
	const chances = chancesInOrder(position, layoutCounts);
	const plainHits = chances.slice(0, turn.count).reduce((sum, chance) => sum + chance, 0);
	return hitOrListen(everyOption(position, turn), chances, (some) =>
		bestOf(some, (option) => worth.shipCells(option), plainHits + 2 * rounding),
	);
}

/** With no ship damaged: whatever does the most of the search. Keeping a weapon for later gains nothing. */
export function admiralOptions(position: Position, layoutCounts: LayoutCounts, turn: Turn): Option[] {
	if (mayBeDamaged(position, layoutCounts)) {
		return [];
	}

	const worth = new WeaponWorth(position, layoutCounts);
	return hitOrListen(everyOption(position, turn), chancesInOrder(position, layoutCounts), (some) =>
		bestOf(some, (option) => worth.search(option), turn.count + leastGain),
	);
}

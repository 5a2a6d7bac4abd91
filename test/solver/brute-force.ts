import {arrange, type Fleet} from '../../source/engine/fleet/fleet.ts';
import {type Evidence, namesakes, type Shot} from '../../source/engine/game/shot.ts';
import {allLocations, cellIndex, locationAt, touches} from '../../source/engine/location.ts';
import {type Random, seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {type Rules, sinkings} from '../../source/engine/rules/rules.ts';
import {parseFleet, parseRules} from '../../source/engine/rules/setup.ts';
import {allLayouts, customRules} from './helpers.ts';

/** Each ship's cells. */
export type Layout = number[][];

export function rulesOf(rows: number, columns: number, fleet: string, more: Partial<Rules> = {}): Rules {
	return parseRules({...customRules(rows, columns, []), fleet: parseFleet(fleet), ...more}) as Rules;
}

/** Small enough to enumerate. The fleet may well not fit. */
export function randomRules(random: Random): Rules {
	const [rows, columns] = [4 + random(2), 4 + random(2)];
	const lengths = Array.from({length: 1 + random(4) + random(2)}, () => 1 + random(4));
	const rules = rulesOf(rows, columns, lengths.join(), {
		apart: random(2) === 0,
		sinking: sinkings[random(3)],
	});
	const tries = lengths.reduce(
		(product, length) => product * (length === 1 ? 1 : 2) * rows * (columns + 1 - length),
		1,
	);
	return isRefusal(rules) || tries > 150_000 ? randomRules(random) : rules;
}

export function legalLayouts(rules: Rules): Layout[] {
	const near = allLocations(rules).map((a) => allLocations(rules).map((b) => touches(a, b)));
	const isApart = (layout: Layout): boolean =>
		layout.every((cells, ship) =>
			layout.slice(0, ship).every((other) => !cells.some((a) => other.some((b) => near[a][b]))),
		);
	return rules.apart ? allLayouts(rules).filter(isApart) : allLayouts(rules);
}

/** Random rules that have a layout, with all of their layouts. */
export function randomCase(seed: string): {rules: Rules; layouts: Layout[]; random: Random} {
	const random = seededRandom(seed);
	for (;;) {
		const rules = randomRules(random);
		const layouts = legalLayouts(rules);
		if (layouts.length > 0) {
			return {rules, layouts, random};
		}
	}
}

/** Whether a layout could have given the last answer. It knows nothing of how the solver reads one. */
export function couldAnswer({rules, shots}: Evidence): (layout: Layout) => boolean {
	const fired = new Set(shots.map(({location}) => cellIndex(rules, location)));
	const {location, result, ship: named, among, wreck} = shots.at(-1) as Shot;
	const meant = named === undefined ? among : namesakes(rules, named);
	const shown = wreck && String(wreck.map((cell) => cellIndex(rules, cell)));
	return (layout) => {
		const ship = layout.findIndex((cells) => cells.includes(cellIndex(rules, location)));
		if (ship === -1) {
			return result === 'miss';
		}

		const sinks = rules.sinking !== 'silent' && layout[ship].every((cell) => fired.has(cell));
		return (
			result === (sinks ? 'sunk' : 'hit') &&
			(meant?.includes(ship) ?? true) &&
			(!shown || shown === String(layout[ship]))
		);
	};
}

/** Every cell fired at in a random order. A `chatty` opponent tells more or less than the rules say. */
export function answersOf(rules: Rules, layout: Layout, random: Random, chatty: boolean): Shot[] {
	const open = [...allLocations(rules).keys()];
	const ships = [...rules.fleet.keys()];
	return allLocations(rules).map((): Shot => {
		const [cell] = open.splice(random(open.length), 1);
		const location = locationAt(rules, cell);
		const ship = layout.findIndex((cells) => cells.includes(cell));
		if (ship === -1) {
			return {location, result: 'miss'};
		}

		const alike = ships.filter((other) => layout[other].length === layout[ship].length);
		const among = chatty
			? [undefined, undefined, namesakes(rules, ship), alike, ships][random(5)]
			: undefined;
		if (rules.sinking === 'silent' || layout[ship].some((own) => open.includes(own))) {
			return {location, result: 'hit', among};
		}

		const wreck =
			rules.sinking === 'wreck' && !among ? layout[ship].map((own) => locationAt(rules, own)) : undefined;
		return {location, result: 'sunk', ship: among ? undefined : ship, among, wreck};
	});
}

/** The evidence before the first shot and after each, with the layouts that fit it. */
export function* positionsOf(
	rules: Rules,
	shots: readonly Shot[],
	layouts: Layout[],
): Generator<[Evidence, Layout[]]> {
	let fitting = layouts;
	for (let fired = 0; fired <= shots.length; fired++) {
		const evidence = {rules, shots: shots.slice(0, fired)};
		fitting = fired === 0 ? fitting : fitting.filter(couldAnswer(evidence));
		yield [evidence, fitting];
	}
}

export function everyFleet(rules: Rules): Fleet[] {
	return legalLayouts(rules).map((layout) =>
		arrange(
			rules,
			layout.map(([bow, next]) => ({
				bow: locationAt(rules, bow),
				direction: next > bow + 1 ? 'down' : 'across',
			})),
		),
	);
}

/** The positions of one random game under random rules. */
export function randomPositions(seed: string, chatty: boolean): [Evidence, Layout[]][] {
	const {rules, layouts, random} = randomCase(seed);
	return [...positionsOf(rules, answersOf(rules, layouts[random(layouts.length)], random, chatty), layouts)];
}

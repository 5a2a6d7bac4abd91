import {featureJobs} from '../../scripts/harness/features.ts';
import {arrange, cellsOf, deploy, type Fleet, operational} from '../../source/engine/fleet/fleet.ts';
import type {Evidence, Shot} from '../../source/engine/game/shot.ts';
import {fire, initialize} from '../../source/engine/game/waters.ts';
import {allLocations, cellIndex, isOnBoard, type Location} from '../../source/engine/location.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {finish} from '../../source/engine/task.ts';
import {startJob} from '../../source/solver/jobs.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import type {Jobs} from '../../source/solver/types.ts';

const warm = new PositionAnalyzer();

export function ask<Kind extends keyof Jobs>(
	kind: Kind,
	question: Jobs[Kind]['question'],
	analyzer = warm,
): Jobs[Kind]['answer'] {
	return finish(startJob(analyzer, kind, question, featureJobs));
}

export function mean(values: readonly number[]): number {
	return values.reduce((sum, value) => sum + value) / values.length;
}

/** A ship at each bow, all lying across. */
export function across(rules: Rules, ...bows: string[]): Fleet {
	return arrange(
		rules,
		bows.map((bow) => ({bow: at(bow), direction: 'across'})),
	);
}

/** A whole game by a computer player, through the `attack` job. */
export function playGame(
	rules: Rules,
	fleet: Fleet,
	player: Partial<Jobs['attack']['question']> = {},
): readonly Shot[] {
	let waters = initialize(rules, fleet);
	while (operational(waters.fleet)) {
		const {shots} = waters;
		const {cells: salvo} = ask('attack', {
			weapons: [],
			rules,
			shots,
			level: 'admiral',
			count: 1,
			...player,
			seed: `${player.seed} ${shots.length}`,
		});
		for (const [index, cell] of salvo.entries()) {
			if (operational(waters.fleet)) {
				const fired = fire(waters, cell);
				waters = {...fired.waters, shots: fired.waters.shots.with(-1, {...fired.shot, blind: index > 0})};
			}
		}
	}

	return waters.shots;
}

export function at(name: string): Location {
	return {row: name.charCodeAt(0) - 65, column: Number(name.slice(1)) - 1};
}

/** From lines such as `E5 miss`, `F7 sunk Destroyer` and `C8 sunk Deland High School C7-C8`. */
export function evidenceOf(rules: Rules, ...lines: string[]): Evidence {
	const shots = lines.map((line): Shot => {
		const [, cell = '', result, name, from, to] =
			/^(\w+) (\w+)(?: (.+?))?(?: (\w+)-(\w+))?$/.exec(line) ?? [];
		const within = ({row, column}: Location, bow: Location, stern: Location): boolean =>
			row >= bow.row && row <= stern.row && column >= bow.column && column <= stern.column;
		return {
			location: at(cell),
			result: result as Shot['result'],
			ship: name ? rules.fleet.findIndex((kind) => kind.name === name) : undefined,
			wreck: from && to ? allLocations(rules).filter((other) => within(other, at(from), at(to))) : undefined,
		};
	});
	return {rules, shots};
}

export function customRules(
	rows: number,
	columns: number,
	lengths: number[],
	sinking: Rules['sinking'] = 'name',
): Rules {
	const fleet = lengths.map((length, ship) => ({name: `Ship${ship}`, letter: 'S', length}));
	return {...modes['classic-6'], key: 'custom', rows, columns, fleet, sinking};
}

export function shotsAt(rules: Rules, fleet: Fleet, locations: readonly Location[]): readonly Shot[] {
	return locations.reduce((waters, location) => fire(waters, location).waters, initialize(rules, fleet))
		.shots;
}

/** A whole game of shots fired anywhere, repeats included. */
export function randomGame(rules: Rules, seed: string): {fleet: Fleet; shots: readonly Shot[]} {
	const random = seededRandom(seed);
	const fleet = deploy(rules, random);
	const open = allLocations(rules);
	let waters = initialize(rules, fleet);
	while (operational(waters.fleet)) {
		const [location] = open.splice(random(open.length), 1) as [Location];
		waters = fire(waters, location).waters;
		if (random(8) === 0 && operational(waters.fleet)) {
			waters = fire(waters, location).waters;
		}
	}

	return {fleet, shots: waters.shots};
}

/** Every legal layout, as each ship's cells. */
export function allLayouts(rules: Rules): number[][][] {
	let layouts: number[][][] = [[]];
	for (const {length} of rules.fleet) {
		const directions = length === 1 ? (['across'] as const) : (['across', 'down'] as const);
		const places = allLocations(rules)
			.flatMap((bow) => directions.map((direction) => cellsOf({bow, direction, length})))
			.filter((cells) => cells.every((cell) => isOnBoard(rules, cell)))
			.map((cells) => cells.map((cell) => cellIndex(rules, cell)));
		layouts = layouts.flatMap((layout) => {
			const taken = new Set(layout.flat());
			return places
				.filter((cells) => !cells.some((cell) => taken.has(cell)))
				.map((cells) => [...layout, cells]);
		});
	}

	return layouts;
}

/** The layouts that would have answered the last shot as it was answered. */
export function answeringAlike({rules, shots}: Evidence, layouts: number[][][]): number[][][] {
	const fired = shots.map((shot) => cellIndex(rules, shot.location));
	const cell = fired.at(-1) as number;
	const shot = shots.at(-1) as Shot;
	if (fired.indexOf(cell) < fired.length - 1) {
		return layouts;
	}

	const wreck = shot.wreck?.map((location) => cellIndex(rules, location));
	return layouts.filter((layout) => {
		const ship = layout.findIndex((cells) => cells.includes(cell));
		const cells = layout[ship];
		if (!cells) {
			return shot.result === 'miss';
		}

		if (rules.sinking === 'silent' || !cells.every((other) => fired.includes(other))) {
			return shot.result === 'hit';
		}

		return shot.result === 'sunk' && shot.ship === ship && (!wreck || String(wreck) === String(cells));
	});
}

export function tallyCells(rules: Rules, layouts: number[][][]): {layouts: number; counts: number[]} {
	const counts = allLocations(rules).map(() => 0);
	for (const layout of layouts) {
		for (const cells of layout) {
			for (const cell of cells) {
				(counts[cell] as number)++;
			}
		}
	}

	return {layouts: layouts.length, counts};
}

export function seeds(count: number): number[] {
	return [...new Array(count).keys()];
}

export function worstError(chances: readonly number[], truth: readonly number[]): number {
	return Math.max(...truth.map((chance, cell) => Math.abs(chance - chances[cell])));
}

/** Legal fleets that pass a test, the same ones each time. */
export function dealt(rules: Rules, count: number, passes: (fleet: Fleet) => boolean = () => true): Fleet[] {
	const random = seededRandom('placing');
	const fleets: Fleet[] = [];
	while (fleets.length < count) {
		fleets.push(...[deploy(rules, random)].filter(passes));
	}

	return fleets;
}

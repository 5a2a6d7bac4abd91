import {expect, test} from 'vitest';
import {countLayouts} from '../../scripts/harness/odds.ts';
import {clearedWater, locateWrecks} from '../../source/engine/game/wrecks.ts';
import {allLocations, cellIndex, touches} from '../../source/engine/location.ts';
import {parseShotList} from '../../source/features/assist/shot-import/list.ts';
import {constraintsOf, countsOf} from '../../source/solver/counting/constraints.ts';
import {oddsOf} from '../../source/solver/counting/odds.ts';
import {SweepCounter} from '../../source/solver/counting/sweep-counter.ts';
import {estimate} from '../../source/solver/estimating/estimate.ts';
import {readPosition} from '../../source/solver/position/position.ts';
import {PositionAnalyzer} from '../../source/solver/position-analyzer.ts';
import {answersOf, positionsOf, randomCase, randomPositions} from './brute-force.ts';
import {seeds, tallyCells, worstError} from './helpers.ts';

const analyzer = new PositionAnalyzer();
const sweepCounter = new SweepCounter(500_000);

test.each(seeds(60))('exact odds, by either method: %i', (seed) => {
	for (const [evidence, fitting] of randomPositions(`exact ${seed}`, seed % 2 === 1)) {
		const truth = {...tallyCells(evidence.rules, fitting), exact: true, possible: true};
		const position = readPosition(evidence);
		const constraints = constraintsOf(position);
		expect(analyzer.odds(position)).toMatchObject(truth);
		expect(oddsOf(position, countsOf(constraints, sweepCounter.count(constraints), true))).toMatchObject(
			truth,
		);
	}
});

test.each(seeds(30))('estimates are within a point, and certain only where that is true: %i', (seed) => {
	const positions = randomPositions(`estimate ${seed}`, seed % 2 === 1);
	const some = positions.filter((_, fired) => fired % 5 === seed % 5 && fired < 15);
	expect(some).toHaveLength(3);
	for (const [evidence, fitting] of some) {
		const position = readPosition(evidence);
		const {chances, ...odds} = oddsOf(position, estimate(position, constraintsOf(position), 80));
		const truth = tallyCells(evidence.rules, fitting).counts.map((count) => count / fitting.length);
		expect(odds).toMatchObject({exact: false, possible: true, layouts: undefined, counts: undefined});
		expect(worstError(chances, truth)).toBeLessThan(0.01);
		expect(chances.filter((chance, cell) => chance % 1 === 0 && chance !== truth[cell])).toEqual([]);
	}
});

test.each(seeds(40))('grids, with wrecks drawn or named: %i', (seed) => {
	const {rules, layouts, random} = randomCase(`grid ${seed}`);
	const layout = layouts[random(layouts.length)];
	const fired = allLocations(rules).map(() => random(3) > 0);
	const isSunk = (cells) => cells.every((cell) => fired[cell]);
	const isDrawn = seed % 2 === 0;
	const isSilent = rules.sinking === 'silent';
	const symbolOf = (cells) => (cells ? (isDrawn && !isSilent && isSunk(cells) ? '#' : 'X') : 'O');
	const describeLayout = (ships) => {
		const symbols = fired.map((isFired, cell) =>
			isFired ? symbolOf(ships.find((cells) => cells.includes(cell))) : '.',
		);
		const named = rules.fleet.filter((_, ship) => !isDrawn && !isSilent && isSunk(ships[ship]));
		const rows = symbols.join('').match(new RegExp(`.{${rules.columns}}`, 'g'));
		return [...rows, ...named.map(({name}) => `sunk ${name}`).sort()].join('\n');
	};

	const text = describeLayout(layout);
	const fitting = layouts.filter((other) => describeLayout(other) === text);
	expect(countLayouts(parseShotList(rules, text.split('\n')).evidence)).toMatchObject(
		tallyCells(rules, fitting),
	);
});

test.each(seeds(60))('wrecks are located, and water cleared, exactly where all layouts agree: %i', (seed) => {
	for (const [evidence, fitting] of randomPositions(`wrecks ${seed}`, false)) {
		const {rules, shots} = evidence;
		const wrecks = rules.fleet.map((_, ship) => {
			const last = shots.find((shot) => shot.ship === ship)?.location;
			const isThere = (cells) => cells.includes(cellIndex(rules, last));
			const places = new Set(last ? fitting.map((layout) => String(layout.find(isThere))) : []);
			return places.size === 1
				? [...places][0].split(',').map((cell) => allLocations(rules)[cell])
				: undefined;
		});
		const cleared = allLocations(rules).filter(
			(cell) =>
				rules.apart &&
				wrecks.flat().some((part) => part && touches(part, cell)) &&
				!shots.some(({location}) => cellIndex(rules, location) === cellIndex(rules, cell)),
		);
		expect(locateWrecks(evidence)).toEqual(wrecks);
		expect(clearedWater(evidence)).toEqual(new Set(cleared.map((cell) => cellIndex(rules, cell))));
	}
});

test.each(seeds(30))('a false answer is found out exactly when no layout fits: %i', (seed) => {
	const {rules, layouts, random} = randomCase(`lies ${seed}`);
	const shots = answersOf(rules, layouts[random(layouts.length)], random, true);
	const lie = random(10);
	const told = shots.with(lie, {
		location: shots[lie].location,
		result: shots[lie].result === 'hit' ? 'miss' : 'hit',
	});
	for (const [evidence, fitting] of positionsOf(rules, told, layouts)) {
		expect(analyzer.odds(readPosition(evidence))).toMatchObject({
			layouts: fitting.length,
			possible: fitting.length > 0,
		});
	}
});

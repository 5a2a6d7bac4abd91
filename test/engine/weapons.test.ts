import {expect, test} from 'vitest';
import {cellsOf, deploy} from '../../source/engine/fleet/fleet.ts';
import {apply, missilesBy, newGame, shotsBy} from '../../source/engine/game/game.ts';
import {marksOf} from '../../source/engine/game/marks.ts';
import {viewGame} from '../../source/engine/game/view.ts';
import {isIsland} from '../../source/engine/location.ts';
import {parseLocations, printShot} from '../../source/engine/notation/notation.ts';
import {parseIslands, parseStock, parseUse} from '../../source/engine/notation/weapon-line.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {isRefusal} from '../../source/engine/refusal.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {duelProblem} from '../../source/engine/rules/rules.ts';
import {parseRules, titleOf} from '../../source/engine/rules/setup.ts';
import {gameFormat} from '../../source/storage/games/game-format.ts';

const {arsenal} = modes;
const islands = parseIslands('G7,C7,c8');
const withIslands = parseRules({...arsenal, islands});
// Destroyer A2-A3, Submarine B2-B4, Battleship C2-C5, Cruiser D2-D4, Aircraft Carrier E2-E6.
const ships = arsenal.fleet.map((_, row) => ({bow: {row, column: 1}, direction: 'across'}));
const duel = (house = 'standard') => ({type: 'pair', duel: {house, first: 0}});

function start(rules, kind = {type: 'solo'}) {
	const game = apply(newGame(rules, kind), {type: 'place', side: 1, ships});
	return kind.duel ? apply(game, {type: 'place', side: 0, ships}) : game;
}

function moveOf(rules, line, side) {
	const use = parseUse(rules, line);
	return use ? {type: 'weapon', side, use} : {type: 'fire', side, cells: parseLocations(rules, line)};
}

function play(game, ...lines) {
	return lines.reduce((now, line) => apply(now, moveOf(now.rules, line, now.turn)), game);
}

const printed = (game) => shotsBy(game, 0).map((shot) => printShot(game.rules, shot));

test('a sonar counts the cells not yet hit, fires at none, and counts down', () => {
	const game = play(start(arsenal), 'A2', 'sonar B2', 'B2', 'B1');
	expect(printed(game)).toEqual(['A2: HIT', 'SONAR B2: 5', 'B2: HIT', 'B1: MISS']);
	expect(viewGame(game, 0).waters[1].soundings).toMatchObject([{told: 5, left: 4}]);
});

test('a strike fires in reading order, passes over old shots, and costs one missile', () => {
	const game = play(start(arsenal), 'A2', 'strike A3');
	expect(printed(game).slice(1)).toEqual(['A3: HIT. YOU SANK MY Destroyer', 'A4: MISS', 'B3: HIT']);
	expect(viewGame(game, 0).waters[1].counters).toEqual({fired: 2, hits: 3, misses: 1, hitRate: 100});
});

test('a torpedo stops at the first new hit, or before an island', () => {
	expect(printed(play(start(arsenal), 'torpedo B', 'torpedo 2'))).toEqual(['B1: MISS', 'B2: HIT', 'A2: HIT']);
	expect(printed(play(start(withIslands), 'torpedo 7'))).toEqual(['A7: MISS', 'B7: MISS']);
});

test.each([
	[withIslands, ['C7'], 'C7 is an island'],
	[withIslands, ['torpedo 7', 'torpedo 7'], 'torpedo 7 would reach no new cell'],
	[arsenal, ['strike J1', 'strike J5', 'strike J9'], 'You have no strike left'],
	[modes['classic-10'], ['sonar A1'], 'These rules have no sonar'],
])('a move that cannot be made is refused %#', (rules, lines, refused) => {
	expect(play(start(rules), ...lines)).toEqual({refused});
});

test('in a duel a weapon takes a turn, even under salvo, and is lost with its ship', () => {
	expect(play(start(arsenal, duel('salvo')), 'sonar A1').turn).toBe(1);
	expect(play(start(arsenal, duel('shoot-again')), 'strike B4').turn).toBe(0);
	const game = play(start(arsenal, duel()), 'strike A2');
	expect(play(game, 'torpedo C')).toEqual({refused: 'Your torpedo was lost with your Destroyer'});
	expect(viewGame(game, undefined).weapons[1][2]).toEqual({weapon: 'torpedo', left: 2, isLost: true});
});

test('a silent sinking is not given away by the weapon that it took', () => {
	const game = play(
		start(parseRules({...arsenal, sinking: 'silent'}), {...duel(), type: 'computer'}),
		'strike A2',
	);
	expect([0, 1, undefined].map((side) => viewGame(game, side).weapons[1][2].isLost)).toEqual([
		false,
		true,
		false,
	]);
});

test('a duel in your own time is won by fewer missiles, not fewer cells', () => {
	const kind = {type: 'correspondence', duel: {house: 'standard', first: 1}, terms: {}};
	let game = apply(newGame(arsenal, kind), {type: 'accept'});
	game = apply(apply(game, {type: 'place', side: 0, ships}), {type: 'place', side: 1, ships});
	const cells = game.waters[1].fleet.flatMap(cellsOf);
	const moves = [
		...cells.map((cell) => ({type: 'fire', side: 1, cells: [cell]})),
		moveOf(arsenal, 'strike B2', 0),
		...cells.map((cell) => ({type: 'fire', side: 0, cells: [cell]})),
	];
	for (const move of moves) {
		const next = apply(game, move);
		game = isRefusal(next) ? game : next;
	}

	expect([missilesBy(game, 0), shotsBy(game, 0).length, game.ending.winner]).toEqual([14, 18, 0]);
	expect(game.shooters.slice(0, 8)).toEqual([1, 0, 0, 0, 0, 0, 1, 0]);
});

test('a game with a limit is lost when the missiles run out, unless the last one wins', () => {
	const limited = (missiles) => start(parseRules({...arsenal, missiles}));
	expect(play(limited(2), 'strike B2').ending).toBeUndefined();
	expect(play(limited(2), 'strike B2', 'sonar J5').ending).toEqual({reason: 'out-of-missiles', winner: 1});
	const cells = limited(17).waters[1].fleet.flatMap(cellsOf);
	const won = cells.reduce((game, cell) => apply(game, {type: 'fire', side: 0, cells: [cell]}), limited(17));
	expect(won.ending).toEqual({reason: 'sunk', winner: 0});
});

test('weapons and islands are in the key, and rules without them are as they were', () => {
	expect(withIslands.key).toBe('10x10-54332-name-counted-sonar3-strike2-torpedo2-islands-c7c8g7');
	expect(titleOf(withIslands)).toBe('10x10 5,4,3,3,2 armed islands');
	const weapons = parseStock('Torpedoes: 2; strikes=2, sonar 3');
	expect(parseRules({...modes['classic-10'], weapons}).key).toBe('arsenal');
	expect(parseRules({...arsenal, weapons: {sonar: 0}, islands: []})).toStrictEqual(modes['classic-10']);
});

test('what cannot be combined is refused with the reason', () => {
	expect(parseRules({...modes.fog, weapons: {sonar: 1}}).refused).toMatch('Weapons need rules that mark');
	expect(parseRules({...modes['classic-6'], islands}).refused).toMatch('The island G7 is off the board');
	expect(parseStock('laser:2').refused).toMatch('"laser:2" is not a weapon');
	expect(duelProblem(parseRules({...modes['classic-6'], weapons: {strike: 1}})).refused).toMatch(
		'the strike needs the Aircraft Carrier',
	);
});

test('no ship is dealt or placed on an island', () => {
	for (const rules of [withIslands, parseRules({...modes['sea-battle'], islands})]) {
		const cells = Array.from({length: 50}, (_, seed) =>
			deploy(rules, seededRandom(`${seed}`)).flatMap(cellsOf),
		);
		expect(cells.flat().filter((cell) => isIsland(rules, cell))).toEqual([]);
	}

	expect(start(parseRules({...arsenal, islands: parseIslands('B3')})).refused).toBe(
		'Submarine runs onto an island',
	);
	expect(marksOf(viewGame(start(withIslands), 0).waters[1])[26]).toEqual({kind: 'island', symbol: '^'});
});

test('a game with weapons is stored whole, and one of format 3 opens without them', () => {
	const moves = [{type: 'place', side: 1, ships}, moveOf(arsenal, 'B2', 0)];
	const base = {
		id: 'a',
		startedAt: 0,
		updatedAt: 0,
		kind: {type: 'solo'},
		notes: [],
		contestants: [{kind: 'guest', name: 'ada'}],
	};
	const armed = {...base, rules: withIslands, moves: [...moves, moveOf(arsenal, 'torpedo 5', 0)]};
	expect(gameFormat.decode(JSON.parse(JSON.stringify(gameFormat.encode(armed)))).value).toStrictEqual(armed);
	const rules = modes['classic-10'];
	expect(gameFormat.decode({format: 3, ...base, rules, events: moves}).value).toStrictEqual({
		...base,
		rules,
		moves,
	});
});

import {expect, test} from 'vitest';
import {mostKeptRules} from '../../source/engine/accounts/profile.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {questionBeforeJoining} from '../../source/features/duels/actions.ts';
import {tableLimit} from '../../source/host/games/own-games.ts';
import {battle, brisk, liveChallenge, placeDraft} from '../helpers/matches.ts';
import {act, cell, fireAt, playSolo, start, world} from '../helpers/world.ts';

const boat = {name: 'Boat', letter: 'B', length: 1};
const small = {...modes.valencia, rows: 4, columns: 4, fleet: [boat, boat], apart: true};

test('on a server a player can make only so many tables, and plays on unranked', async () => {
	const ada = await world().keyed('ada');
	const nth = (index) => ({...modes.valencia, rows: 4 + (index % 5), columns: 4 + Math.floor(index / 5)});
	const solo = (index) => ({type: 'startSolo', rules: {...nth(index), fleet: [boat]}});
	await playSolo(ada, solo(0).rules);
	for (let index = 1; index < tableLimit; index++) {
		expect((await start(ada, solo(index))).unranked).toBeUndefined();
		await act(ada, 'note', {cell: cell('a1'), kind: 'water'});
	}

	expect((await playSolo(ada, solo(tableLimit).rules)).unranked).toBe('too many tables');
	expect((await start(ada, solo(0))).unranked).toBeUndefined();
	expect((await start(ada, {type: 'startSolo', rules: modes.fog})).unranked).toBeUndefined();
	expect((await ada.send({type: 'rankings', rules: solo(tableLimit).rules}))[0].ranking.top).toEqual([]);
});

test('rules are kept under a name, up to a limit, and can be forgotten', async () => {
	const place = world();
	const ada = await place.local();
	const keep = (name, rules = small) => ada.send({type: 'keepRules', name, rules});
	expect((await keep('Fog')).refused).toMatch(/name of a mode/);
	expect((await keep('vast', {...small, rows: 16})).refused).toMatch(/from 4 to 15/);
	for (let index = 0; index < mostKeptRules; index++) {
		await keep(`set ${index}`);
	}

	expect((await keep('__proto__')).refused).toMatch(/forget one first/);
	await ada.send({type: 'changeProfile', forget: 'set 0'});
	await keep('__proto__');
	const {keptRules} = (await place.local()).player.get();
	expect([keptRules.length, keptRules.at(-1)]).toEqual([
		mostKeptRules,
		{name: '__proto__', rules: {...small, key: '4x4-11-apart-wreck-free'}},
	]);
});

test('the water round a wreck is refused at no cost, even of the turn', async () => {
	const {mover, waiter} = await battle({...brisk, rules: small, house: 'shoot-again'});
	const {side, waters} = waiter.game.get();
	const {bow} = waters[side].fleet[0];
	await act(mover, 'fire', {cells: [bow]});
	const corner = {row: bow.row + (bow.row === 0 ? 1 : -1), column: bow.column + (bow.column === 0 ? 1 : -1)};
	expect((await act(mover, 'fire', {cells: [corner]})).refused).toMatch(/beside a wreck/);
	const after = mover.game.get();
	expect([after.turn, after.waters[side].counters.fired]).toEqual([1 - side, 1]);
});

test("a private game's own rules are put to its guest before they join", async () => {
	const place = world();
	const [ada, bob] = [await place.keyed('ada'), await place.guest()];
	await ada.send(liveChallenge(brisk));
	expect(await questionBeforeJoining(bob, ada.view('wait').get().code)).toBeUndefined();
	await ada.send(liveChallenge({...brisk, rules: small}));
	expect(await questionBeforeJoining(bob, ada.view('wait').get().code)).toMatch(
		/^ada offers .*4[x×]4.*Join\?$/,
	);
	expect([ada.game.get(), bob.game.get()]).toEqual([null, null]);
});

test('a pencil mark is seen by nobody else, and restarts no clock', async () => {
	const {clock, mover, waiter, guest} = await battle();
	const eve = await guest();
	await start(eve, {type: 'watch', game: mover.game.get().id});
	await clock.advance(59);
	await act(mover, 'note', {cell: cell('b5'), kind: 'suspect'});
	expect([mover, waiter, eve].map(({game}) => game.get().notes.length)).toEqual([1, 0, 0]);
	await clock.advance(1);
	expect(await fireAt(waiter, 'a1')).toBeUndefined();
});

test('at a shared keyboard each places behind a cover, and the battle shows neither fleet', async () => {
	const place = world();
	const shown = ({game}) => [
		...game.get().waters.map(({fleet}) => Boolean(fleet)),
		Boolean(game.get().draft),
	];
	const keyboard = await place.local();
	await start(keyboard, {type: 'startDuel', rules: brisk.rules, house: 'standard', opponent: 'friend'});
	for (const side of [0, 1]) {
		expect([keyboard.game.get().handover, shown(keyboard)]).toEqual([side, [false, false, false]]);
		await act(keyboard, 'takeOver');
		expect([shown(keyboard), keyboard.game.get().lastFleet]).toEqual([[false, false, true], undefined]);
		await placeDraft(keyboard);
	}

	const resumed = await place.local();
	await start(resumed, {type: 'resume'});
	for (let shot = 0; shot < 2; shot++) {
		const {handover, side, turn} = resumed.game.get();
		expect([handover, side, shown(resumed)]).toEqual([undefined, turn, [false, false, false]]);
		expect(await fireAt(resumed, 'a1')).toBeUndefined();
	}
});

test('at a shared keyboard a second window is not left showing a fleet to the next person', async () => {
	const place = world();
	const [one, other] = [await place.keyed('ada'), await place.keyed('ada')];
	await start(one, {type: 'startDuel', rules: brisk.rules, house: 'standard', opponent: 'friend'});
	await act(one, 'takeOver');
	await placeDraft(one);
	await start(other, {type: 'resume'});
	await act(other, 'takeOver');
	await placeDraft(other);
	const {turn} = one.game.get();
	expect([one, other].map(({game}) => game.get().waters[1 - turn].fleet)).toEqual([undefined, undefined]);
});

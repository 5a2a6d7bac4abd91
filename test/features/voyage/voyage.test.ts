import fs from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';
import {parseLocal} from '../../../scripts/harness/command-lines.ts';
import {makeKey} from '../../../scripts/harness/ssh.ts';
import {knownSeas} from '../../../scripts/harness/voyage.ts';
import {rewardNames} from '../../../source/features/voyage/rewards.ts';
import {seas} from '../../../source/features/voyage/seas.ts';
import {afterChoice, begin, rulesAhead} from '../../../source/features/voyage/voyage.ts';
import {openApp, shots} from '../../helpers/app.tsx';
import {filesIn, home} from '../../helpers/scratch.ts';
import {hostedServer, inLines} from '../../helpers/server.ts';
import {act, finish, fireAt, start, world} from '../../helpers/world.ts';

const latest = async (session) => (await session.send({type: 'voyages'})).latest[0];

function secretSeed({folder}) {
	const [file] = filesIn(path.join(folder, 'players'), /voyages\.json$/);
	return JSON.parse(fs.readFileSync(file, 'utf8')).voyages[0].seed;
}

/** Takes the first reward if in port, and fires at these cells of the sea ahead. */
async function cross(session, cells) {
	const {id, legs, offers} = await latest(session);
	if (offers.length > 0) {
		await session.send({type: 'chooseReward', id, port: legs.length, reward: offers[0]});
	}

	await start(session, {type: 'sail', id});
	await finish(session, cells);
	return latest(session);
}

test('every reward leaves rules that can be played, in every sea', () => {
	for (const index of [...seas.keys()].slice(1)) {
		const inPort = {...begin(5), legs: new Array(index).fill({fired: 1, left: 1})};
		const keys = rewardNames.map((reward) => rulesAhead(afterChoice(inPort, reward)).key);
		expect(new Set(keys).size).toBe(rewardNames.length);
	}
});

test('coming home is scored, opens the next rank, and leaves the other tables alone', async () => {
	const place = world();
	const ada = await place.local();
	const before = await ada.send({type: 'overview'});
	expect((await ada.send({type: 'beginVoyage', rank: 2})).refused).toMatch(/Rank 2 is not open/);
	await ada.send({type: 'beginVoyage'});
	for (const {ships} of knownSeas(secretSeed(place))) {
		await cross(ada, ships);
	}

	const voyage = await latest(ada);
	expect(voyage).toMatchObject({ending: 'home', unranked: undefined});
	expect((await ada.send({type: 'voyageScores'})).top).toMatchObject([{crossed: 7, left: voyage.missiles}]);
	expect((await ada.send({type: 'beginVoyage'})).rank).toBe(2);
	const {tables} = await ada.send({type: 'scores'});
	expect(tables.filter(({ranking, form, own}) => ranking.top.length > 0 || form || own)).toEqual([]);
	expect((await ada.send({type: 'overview'})).toBeat).toBe(before.toBeat);
});

test('a hint in one sea keeps the whole voyage out of the high scores', async () => {
	const place = world();
	const ada = await place.keyed('ada');
	const {id} = await ada.send({type: 'beginVoyage'});
	const [first, second] = knownSeas(secretSeed(place));
	await start(ada, {type: 'sail', id});
	await act(ada, 'hint');
	await finish(ada, [...first.water.slice(0, 14), ...first.ships]);
	expect(await cross(ada, second.water)).toMatchObject({ending: 'lost', missiles: 0, unranked: 'hints used'});
	expect((await ada.send({type: 'voyageScores'})).top).toEqual([]);
});

test('a lost voyage is scored by its seas, in a table that can be rebuilt, and its seed is never sent', async () => {
	const heard = [];
	const place = world({onMessage: (_, message) => heard.push(JSON.stringify(message))});
	const ada = await place.keyed('ada');
	await ada.send({type: 'beginVoyage'});
	const [first, second] = knownSeas(secretSeed(place));
	await cross(ada, [...first.water.slice(0, 14), ...first.ships]);
	await cross(ada, second.water);
	fs.rmSync(path.join(place.folder, 'voyages.json'));
	expect((await ada.send({type: 'voyageScores'})).top).toMatchObject([{name: 'ada', crossed: 1, left: 0}]);
	expect(heard.join()).not.toContain(secretSeed(place));
});

test('two windows share one voyage, one sea and one reward', async () => {
	const place = world();
	const [one, two] = [await place.local(), await place.local()];
	const {id} = await one.send({type: 'beginVoyage'});
	expect((await two.send({type: 'beginVoyage'})).id).toBe(id);
	const [{ships, water}] = knownSeas(secretSeed(place));
	await start(two, {type: 'sail', id});
	const {offers} = await cross(one, ships);
	expect((await fireAt(two, water[0])).refused).toBe('The game is over');
	expect((await latest(two)).offers).toEqual(offers);

	const choose = (session, reward) => session.send({type: 'chooseReward', id, port: 1, reward});
	const notOffered = rewardNames.find((name) => !offers.includes(name));
	expect((await choose(one, notOffered)).refused).toMatch(/not on offer/);
	const answers = await Promise.all([choose(one, offers[0]), choose(two, offers[1])]);
	expect(answers.filter(Boolean)).toMatchObject([{refused: expect.stringMatching(/another window/)}]);
	expect((await latest(two)).legs).toEqual([
		{fired: 9, left: 15, reward: offers[answers.indexOf(undefined)]},
	]);
});

test('a voyage that is discarded before a shot is over in the other window too', async () => {
	const place = world();
	const [one, two] = [await place.local(), await place.local()];
	const {id} = await one.send({type: 'beginVoyage'});
	await start(two, {type: 'sail', id});
	expect(await one.send({type: 'discardVoyage', id})).toBeUndefined();
	expect((await latest(one)).ending).toBe('given-up');
	expect((await fireAt(two, 'C3')).refused).toBe('The game is over');
});

test('on the full screen it is begun from New game, listed once under Resume, and goes on to a port', async () => {
	const place = world();
	const app = openApp(await place.local());
	await app.choose('New game', 'Voyage', 'Set sail');
	await app.shows('Voyage 1/7: Gull Bay');
	const [{ships}] = knownSeas(secretSeed(place));
	await app.press(shots(ships.slice(0, 2)), /Missiles left +22/);
	await app.press('q', 'Sail on');
	await app.press('q', 'voyage · sea 1 of 7 · 22 missiles');
	await app.choose('Resume', 'Sail on');
	await app.shows(/Missiles left +22/);
	await app.press(shots(ships.slice(2)), 'n go on');
	await app.press('\r', 'Gull Bay left you 15. The port gave 21.');
	await app.press('r', 'Review of voyage 1/7');
	await app.press('q', 'Choose a reward');
	await app.press('\r', 'Voyage 2/7: The Narrows');
});

test('in lines it is left in port and at sea, resumed, lost and told', async () => {
	const game = home();
	const [first, second] = knownSeas('gulls');
	const begun = await game.run('voyage --seed gulls', [...first.water.slice(0, 14), ...first.ships, 'C4']);
	expect(begun.stdout).toMatch(
		/CLEARED\nMissiles left: 1\n.*Stock: 22 missiles.*\n1\. .*Error: Type a reward/s,
	);
	const left = await game.run('resume', ['1', 'quit']);
	const [, command] = /The voyage is saved\. Carry on with: (.*)/.exec(left.stdout);
	const {stdout} = await game.run(command, second.water);
	expect(stdout).toMatch(/VOYAGE OVER\nGull Bay: 23 fired.*fired your last missile in The Narrows/s);
	expect(stdout).toMatch(/Battleship voyage, Ensign \[#x-----\] 1\/7, luck -\d+ \(seeded\)\n$/);
	const [, sea] = /The Narrows: .*\(review (\w+)\)/.exec(stdout);
	expect((await game.run(`review ${sea}`)).code).toBe(0);
	expect((await game.run('scores --voyage')).stdout).toBe('No voyages yet.\n');
});

test('over SSH it outlasts a dropped line, and can be discarded', async () => {
	const server = await hostedServer();
	const key = makeKey();
	const first = await inLines(await server.connect('ada', key), 'voyage');
	first.type('C3');
	await first.prints(/Missiles left: 23/);
	first.drop();
	const second = await inLines(await server.connect('ada', key), 'resume');
	await second.prints(/Stock: 23 missiles/);
	const [, id] = /^Voyage (\w+),/m.exec(second.output);
	await (await inLines(await server.connect('ada', key), `discard ${id}`)).prints(/Voyage \w+ discarded/);
	await second.prints(/VOYAGE OVER/);
});

test('simulate --voyage gives what each level completed, and takes only its own flags', async () => {
	expect(await home().json('simulate --voyage --level cadet --games 3 --seed a --json')).toMatchObject([
		{level: 'cadet', games: 3, rank: 1, completed: 0},
	]);
	expect(parseLocal(['simulate', '--voyage', '--mode', 'fog']).text).toBe(
		'--mode does not go with --voyage.\n',
	);
	expect(parseLocal(['simulate', '--rank', '2']).text).toBe('--rank needs --voyage.\n');
});

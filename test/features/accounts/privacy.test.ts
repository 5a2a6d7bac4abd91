// Every command is given to somebody who should see nothing of class 7A's, in an order that a seed decides.
import {text} from 'node:stream/consumers';
import fc from 'fast-check';
import {expect, test} from 'vitest';
import {everyCommand} from '../../../scripts/harness/commands.ts';
import {openChannel, runRemotely} from '../../../scripts/harness/ssh.ts';
import {loadCommands} from '../../../source/cli/command-table.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {eventCommands, tournamentCommands} from '../../../source/features/competitions/protocol/commands.ts';
import {features} from '../../../source/features/index.ts';
import {administered, newKey} from '../../helpers/admin.ts';
import {hostedServer} from '../../helpers/server.ts';
import {adjusted, finish, fireAt, start} from '../../helpers/world.ts';

const rules = modes['classic-6'];
const [event, cup] = ['quokka', 'narwhal'];
const shuffled = (items) =>
	fc.sample(fc.shuffledSubarray(items, {minLength: items.length}), {seed: 29, numRuns: 1})[0];

test("a pupil of another class learns nothing of a class's competitions, whatever they send", async () => {
	const heard = [];
	const place = administered({
		onMessage: ({login}, message) => login === 'Spy' && !message?.type && heard.push(message),
	});
	const pupils = [
		['Ada', '7A'],
		['Bob', '7A'],
		['Cy', '7A'],
		['Spy', '7B'],
	].map(([name, className]) => ({name, className}));
	const {rows} = (await place.must('class import', {pupils})).table;
	const [ada, bob, cy, spy] = await Promise.all(
		rows.map(async ({name, pass}) => place.keyed(name, await place.playerOfPass(pass))),
	);
	await place.must('event create', {name: 'ours', class: '7B', games: 1, until: '7d', rules});
	await place.must('event create', {name: event, class: '7A', games: 2, until: '7d', rules});
	await place.must('tournament create', {name: cup, class: '7A', format: 'swiss', rules});
	const {digits} = (await place.must('pin', {name: event})).projector.pin;
	await start(ada, {type: 'openEvent', name: event});
	await finish(ada);
	await adjusted(ada);
	await start(cy, {type: 'openEvent', name: event});
	await fireAt(cy, 'a1');
	for (const session of [ada, bob]) {
		expect(await session.send({type: 'joinTournament', name: cup})).toBeUndefined();
	}

	await place.must('tournament start', {name: cup});
	await expect.poll(() => bob.game.get()?.id).toBeDefined();
	const guesses = [
		[event, cy],
		[cup, bob],
		['nothing', ada],
	];
	const commands = guesses.flatMap(([name, victim]) =>
		Object.values(everyCommand(victim.game.get(), digits, rules))
			.filter(({type}) => !['rename', 'makePuzzles', 'newPuzzle', 'dailyPuzzle'].includes(type))
			.map((command) =>
				'name' in command && command.type in {...eventCommands, ...tournamentCommands}
					? {...command, name}
					: command,
			),
	);
	for (const command of shuffled(commands)) {
		await spy.send(command);
	}

	const door = await place.host().offers.doors.find(digits);
	expect(await door.enter(await place.playerOfPass(rows[3].pass), false)).toMatchObject({
		refused: 'That PIN is for another class',
	});
	await place.must('event close', {name: event});
	await place.clock.advance(1);
	// A refusal may repeat what was typed.
	const seen = heard.map((message) => JSON.stringify(message)?.replace(/There is no \w+ \\"\w+\\"/, ''));
	expect(seen.filter((json) => new RegExp(`${event}|${cup}|"${digits}"`).test(json))).toEqual([]);
	expect(seen.join()).toMatch(/The event ours is open/);
	const everyone = (await place.rows('events', {everyone: true})).map((row) => `${row.event} ${row.name}`);
	expect(everyone.sort()).toEqual(['ours Spy', `${event} Ada`, `${event} Bob`, `${event} Cy`]);
});

test('a stranger gets nothing from any command line', async () => {
	const server = await hostedServer();
	const order = (type, given) => server.execute({type, ...given});
	const [{pass}] = (await order('class import', {pupils: ['Zelda'], class: '7A'})).table.rows;
	await order('lesson', {name: event, games: 1, minutes: 20, rules});
	await order('tournament create', {name: cup, format: 'swiss', rules});
	await order('motd', {text: 'Zelda has a birthday'});
	const asPupil = await openChannel(await server.connect('guest'), {
		command: 'standings',
		env: {BATTLESHIP_PASS: pass},
	});
	expect(await text(asPupil.end())).toMatch(event);
	const names = (await loadCommands(features)).filter(({where}) => where !== 'local').map(({name}) => name);
	const lines = shuffled(names.flatMap((name) => [name, `${name} ${name === 'tournament' ? cup : event}`]));
	const key = newKey();
	for (const [index, line] of lines.entries()) {
		const client = await server.connect('stranger', index % 2 === 0 ? key.secret : undefined);
		const {stdout, stderr} = await runRemotely(client, line);
		client.end();
		const typed = line.split(' ').at(-1);
		expect([line, (stdout + stderr).replaceAll(`"${typed}"`, '')]).toEqual([
			line,
			expect.not.stringMatching(`Zelda|7A|${event}|${cup}`),
		]);
	}
});

test('a competition from before the second class stays with the first, and a pupil who moves takes up the new class', async () => {
	const place = administered();
	const create = (name, more) => place.order('event create', {name, games: 1, until: '7d', rules, ...more});
	await place.must('class import', {pupils: ['Ada'], class: '7A'});
	await create('early');
	const [{pass}] = (await place.must('class import', {pupils: ['Bob'], class: '7B'})).table.rows;
	expect((await create('late')).refused).toMatch(/with --class, choose "7A" or "7B", or all/);
	await create('school', {class: 'all'});
	const [bob, visitor] = [
		await place.keyed('Bob', await place.playerOfPass(pass)),
		await place.keyed('visitor'),
	];
	const shown = (session) =>
		session
			.view('events')
			.get()
			.map(({name}) => name);
	expect([shown(bob), shown(visitor)]).toEqual([['school'], ['school', 'early']]);
	await place.must('class add', {name: '7A', players: ['Bob']});
	await expect.poll(() => shown(bob)).toEqual(['school', 'early']);
});

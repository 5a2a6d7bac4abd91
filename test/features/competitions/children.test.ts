// What goes wrong in a real classroom.
import {expect, test} from 'vitest';
import {orderFrom} from '../../../scripts/harness/command-lines.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {WebScreen} from '../../../scripts/harness/web.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {isRude} from '../../../source/features/competitions/host/nicknames.ts';
import {administered, newKey, sweep} from '../../helpers/admin.ts';
import {hostedServer} from '../../helpers/server.ts';
import {fireAt, start} from '../../helpers/world.ts';

function teacherOf(server) {
	const give = (...words) => server.execute(orderFrom(words));
	const view = async () => (await give('projector', 'monday')).projector;
	return {
		give,
		view,
		marks: async () => (await give('export', 'events')).table.rows,
		/** As a key of the projector does, with a pupil chosen if one is named. */
		async press(type, pupil = undefined) {
			const player = pupil && (await view()).rows.find(({name}) => name === pupil).player;
			return server.execute({type: `lesson ${type}`, name: 'monday', ...(player && {player})});
		},
	};
}

/** A lesson of two games in ten minutes, which waits to be started. `before` prepares the server. */
async function lesson(words = [], before = undefined) {
	const server = await hostedServer({web: {}});
	await before?.(server);
	const order = orderFrom([
		'lesson',
		'monday',
		'--games',
		'2',
		'--minutes',
		'10',
		'--mode',
		'classic-6',
		...words,
	]);
	const {digits: pin} = (await server.execute({...order, waits: true})).projector.pin;
	async function typePin(code = pin, hello = {}) {
		const screen = await WebScreen.open(server.webPort, hello);
		await screen.shows('PIN or pass');
		screen.type(`${code}\r`);
		return screen;
	}

	async function join(nickname) {
		const screen = await typePin();
		await screen.shows('Nickname');
		screen.type(`${nickname}\r`);
		await screen.shows(`You are in, ${nickname}`);
		return screen;
	}

	return {server, pin, typePin, join, teacher: teacherOf(server)};
}

const ticketOf = ({client}) => client.messages.findLast(({type}) => type === 'keepTicket').ticket;

async function fire(screen, cell) {
	screen.type(`${cell.toLowerCase()}\r`);
	await screen.shows(`${cell}: `);
}

test('a browser carries on in a locked room until the lesson ends, and nobody new gets in', async () => {
	const key = newKey();
	const {server, join, typePin, teacher} = await lesson([], async (open) => {
		await (await open.screen('bob', key.secret)).shows('New game');
	});
	const noor = await join('Noor');
	await teacher.give('pin', 'monday', '--lock');
	await teacher.press('start');
	await noor.shows(/Game 1 of 2.*10:00 left/);
	await fire(noor, 'A1');
	noor.drop();

	const ticket = ticketOf(noor);
	const again = await WebScreen.open(server.webPort, {ticket});
	await again.shows('Carry on as Noor?');
	again.type('y');
	await again.shows(/Game 1 of 2.*Missiles +1/s);
	await (await WebScreen.open(server.webPort, {ticket: `${ticket.slice(0, -2)}xx`})).shows('PIN or pass');

	await (await typePin()).shows('The room is locked');
	const bob = await server.screen('bob', key.secret);
	await choose(bob, 'Lesson');
	await bob.shows('The room is locked');
	expect((await teacher.marks()).map(({name}) => name)).toEqual(['Noor']);

	await teacher.give('event', 'close', 'monday');
	await (await WebScreen.open(server.webPort, {ticket})).shows('PIN or pass');
});

test("the teacher's code lets a pupil back in on another device, once and for five minutes", async () => {
	const {server, join, typePin, teacher} = await lesson();
	const first = await join('Noor');
	await teacher.give('pin', 'monday', '--lock');
	const newCode = async () => (await teacher.press('return', 'Noor')).projector.returnCodes[0].digits;
	const stale = await newCode();
	server.clock.skip(301);
	await (await typePin(stale)).shows('That PIN is not open');

	const code = await newCode();
	await (await typePin(code)).shows(/You are in, Noor.*Your pass/s);
	await first.client.closed;
	await (await typePin(code)).shows('That PIN is not open');
	await (await WebScreen.open(server.webPort, {ticket: ticketOf(first)})).shows('PIN or pass');
});

test('the start finds a pupil anywhere, and the end takes them off the board with their mark and place', async () => {
	const {server, join, teacher} = await lesson();
	const [noor, idle] = [await join('Noor'), await join('Idle')];
	noor.type('q');
	await noor.shows(/› +Lesson +monday · about to start/);
	await choose(noor, 'Settings', 'Name');
	noor.type('\u0015Boss\r');
	await noor.shows('Your name stays as it is until monday is over');

	await teacher.press('start');
	await noor.shows('Game 1 of 2');
	expect(await teacher.marks()).toMatchObject([
		{rank: null, meanAdjustedShots: null},
		{rank: null, meanAdjustedShots: null},
	]);
	await server.clock.advance(65);
	await idle.shows('8:55 left');
	await server.clock.advance(535);
	await idle.shows('monday is over. Your mark is 36.0, and you came 1st.');
	expect(await noor.shows('monday is over. Your mark')).toContain('New game');
});

test('in plain lines a pass leads into the lesson, each game follows the last, and the mark comes at the end', async () => {
	const {server, join, teacher} = await lesson();
	const [pass] = /\w{4}-\w{4}-\w{4}/.exec((await join('Noor')).text);
	await teacher.press('start');
	const plain = await server.screen('guest', undefined, {command: '--plain'});
	await plain.shows('PIN or pass');
	plain.type(`${pass}\r`);
	for (const game of [1, 2]) {
		await plain.shows(new RegExp(`Game ${game} of 2, 10:00 left. Your shot: *\\s*$`));
		for (const cell of sweep.trim().split('\n')) {
			plain.type(`${cell}\r`);
			const isOver = (text) =>
				/Game 2 of 2, .*\s*$|played your 2/.exec(text)?.[0].startsWith(game === 1 ? 'Game' : 'played');
			await plain.shows(new RegExp(`${cell}: (HIT|MISS)[^]*(Your shot: *|ends\\.[^]*)\\s*$`));
			if (isOver(plain.text)) {
				break;
			}
		}
	}

	await plain.shows('Your mark and place come when monday ends');
	await server.clock.advance(600);
	await plain.shows(/monday is over\. Your mark is \d+\.\d, and you came 1st/);
	expect(await plain.exited).toBe(0);
});

test('a removed pupil is out of the game and the marks, their name stays out, and the teacher can undo it', async () => {
	const key = newKey();
	const {server, join, typePin, teacher} = await lesson([], async (open) => {
		await (await open.screen('bob', key.secret)).shows('New game');
	});
	await join('Smelly');
	await teacher.press('start');
	const bob = await server.screen('bob', key.secret, {command: 'event monday'});
	await bob.shows('Game 1 of 2');
	await fire(bob, 'A1');
	expect((await teacher.press('return', 'bob')).refused).toContain('of their own');
	await teacher.press('remove', 'Smelly');
	await teacher.press('remove', 'bob');
	expect(await teacher.marks()).toEqual([]);
	const resumed = await server.screen('bob', key.secret, {command: 'resume'});
	await resumed.shows('No saved game to resume');
	await (await server.screen('bob', key.secret, {command: 'event monday'})).shows('removed from monday');

	for (const nickname of ['SMELLY', 'sh1thead']) {
		const again = await typePin();
		await again.shows('Nickname');
		again.type(`${nickname}\r`);
		await again.shows('Choose another nickname');
	}

	await teacher.press('undo');
	await (await server.screen('bob', key.secret, {command: 'event monday'})).shows(/Missiles +1/);
	const [{digits}] = (await teacher.press('undo')).projector.returnCodes;
	await (await typePin(digits)).shows('You are in, Smelly');
	expect((await teacher.marks()).map(({name}) => name).sort()).toEqual(['Smelly', 'bob']);
});

test("a rude name that a player chose is kept off the projector, and the admin's names are never screened", async () => {
	const [rude, given] = [newKey(), newKey()];
	const {server, teacher} = await lesson([], async (open) => {
		await (await open.screen('fuckface', rude.secret)).shows('New game');
		await (await open.screen('rich', given.secret)).shows('New game');
		await open.execute(orderFrom(['rename', 'rich', 'Dick Whittington']));
	});
	await (await server.screen('x', rude.secret, {command: 'event monday'})).shows('That name cannot be used');
	await (await server.screen('x', given.secret, {command: 'event monday'})).shows('You are in');
	expect((await teacher.view()).rows.map(({name}) => name)).toEqual(['Dick Whittington']);
});

test('the usual words are found in disguise, and real names are let through', async () => {
	const rudeOf = async (names) =>
		(await Promise.all(names.map(isRude))).flatMap((is, at) => (is ? names[at] : []));
	const rude = ['Fuck', 'f u c k', 'B1TCH', 'a$$hole', 'Dick Whittington'];
	expect(await rudeOf(rude)).toEqual(rude);
	expect(await rudeOf(['Noor', 'Cassandra', 'Ana L', 'Hassan', 'Titus', 'Zoë', '李明', 'Sam K'])).toEqual([]);
});

test('a wrong PIN is cleared, Persian digits are read, and nicknames can be made up', async () => {
	const {pin, typePin} = await lesson(['--made-up-names']);
	const pupil = await typePin('000000');
	expect(await pupil.shows('That PIN is not open')).not.toContain('000000');
	pupil.type(`${pin.replace(/\d/g, (digit) => '۰۱۲۳۴۵۶۷۸۹'[digit])}\r`);
	await pupil.shows(/You are in, [A-Z][a-z]+ [A-Z][a-z]+/);
	await (await typePin(pin.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]))).shows('You are in');
});

test.each([
	['a stop of five minutes costs the lesson nothing', 300, {phase: 'playing', secondsLeft: 480}],
	['after a stop of two hours the lesson does not open again', 7200, {phase: 'over'}],
])('%s', async (_, downtime, expected) => {
	const {server, teacher} = await lesson();
	await teacher.press('start');
	await server.clock.advance(120);
	await server.close();
	await server.clock.advance(downtime);
	const restarted = await hostedServer({folder: server.folder, clock: server.clock});
	expect(await teacherOf(restarted).view()).toMatchObject(expected);
});

test('twenty unfinished games keep nobody out of an event', async () => {
	const place = administered();
	await place.must('event create', {name: 'week1', games: 1, until: '7d', rules: modes['classic-6']});
	const ada = await place.withKey('ada');
	for (let game = 0; game < 20; game++) {
		await start(ada, {type: 'startSolo', rules: modes['classic-6']});
		await fireAt(ada, 'A1');
	}

	expect((await ada.send({type: 'startSolo', rules: modes['classic-6']})).refused).toContain('20 unfinished');
	await start(ada, {type: 'openEvent', name: 'week1'});
	expect(await fireAt(ada, 'A1')).toBeUndefined();
});

test('an event and a tournament cannot have one name, whichever comes first', async () => {
	const server = await hostedServer();
	const {give} = teacherOf(server);
	const event = (name) => give('event', 'create', name, '--games', '1', '--until', '7d');
	const tournament = (name) => give('tournament', 'create', name, '--format', 'swiss');
	const answers = [
		await event('spring'),
		await tournament('Spring'),
		await tournament('autumn'),
		await event('autumn'),
	];
	expect(answers.map(({refused}) => refused?.includes('already'))).toEqual([
		undefined,
		true,
		undefined,
		true,
	]);
	const atOnce = await Promise.all([event('winter'), tournament('winter')]);
	expect(atOnce.filter(({refused}) => refused)).toHaveLength(1);
});

test.each([
	[80, 24],
	[40, 20],
])('at %ix%i the usual board leaves room for the number of the game and the time left', async (...window) => {
	const server = await hostedServer();
	const key = newKey();
	await (await server.screen('ada', key.secret)).shows('New game');
	await teacherOf(server).give('lesson', 'monday');
	const ada = await server.screen('ada', key.secret, {command: 'event monday', window});
	await ada.shows(/Game 1 of 3.*20:00 left/);
	await fire(ada, 'A1');
	expect(ada.text).toMatch(/Game 1 of 3.*20:00 left/);
});

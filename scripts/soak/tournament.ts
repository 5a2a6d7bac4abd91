import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Row} from '../../source/admin/report.ts';
import type {Random} from '../../source/engine/random/random.ts';
import {seededRandom} from '../../source/engine/random/random.ts';
import {everyCell, shuffled} from '../harness/fleets.ts';
import {inScratch, pipeGame} from '../harness/piped-process.ts';
import {logIn, makeKey, openChannel, runRemotely, serve} from '../harness/ssh.ts';

/** In milliseconds: how long the server lives before a kill, and how long the tournament has to end after the last. */
const lifetime = {shortest: 200, longest: 900, last: 90_000};

async function admin(home: string, ...words: string[]): Promise<string> {
	const {code, stdout, stderr} = await pipeGame(['--data-dir', 'data', 'admin', ...words], home).run();
	assert.equal(code, 0, stderr);
	return stdout;
}

async function exported(home: string, table: string): Promise<Row[]> {
	return JSON.parse(await admin(home, 'export', table, '--json'));
}

/** Plays every game that it is brought to, in plain lines, until the connection ends. Gives all that it was shown. */
async function playOn(port: number, name: string, key: string, random: Random): Promise<string> {
	const channel = await openChannel(await logIn(port, name, key), {command: '--quiet tournament cup'});
	let shown = '';
	let read = 0;
	let cells: string[] = [];
	channel.setEncoding('utf8').on('data', (text: string) => {
		shown += text;
		const lines = shown.slice(read, shown.lastIndexOf('\n') + 1);
		read += lines.length;
		for (const line of lines.split('\n')) {
			if (line.startsWith('Place ')) {
				channel.write('random\n');
			} else if (/^Your turn|ALREADY GUESSED/.test(line)) {
				cells = cells.length > 0 ? cells : shuffled(everyCell('classic-6'), random);
				channel.write(`${cells.pop()}\n`);
			}
		}
	});
	channel.stderr.resume();
	await new Promise((resolve) => channel.on('close', resolve));
	return shown;
}

/** Whatever an earlier export said must still stand. */
function assertKept(before: readonly Row[], now: readonly Row[]): void {
	for (const [index, row] of before.entries()) {
		const decidedSince = row.result === null ? {winner: now[index]?.winner, result: now[index]?.result} : {};
		assert.deepEqual(now[index], {...row, ...decidedSince}, 'A pairing or a result has changed');
	}
}

/** A Swiss over real SSH, whose server is killed at random moments and started again. */
export function soakTournament(players: number, kills: number, seed: string): Promise<string> {
	const random = seededRandom(seed);
	const keys = new Map(Array.from({length: players}, (_, index) => [`player${index + 1}`, makeKey()]));
	return inScratch(async (home) => {
		let pairings: Row[] = [];
		let shown = '';
		let killed = 0;
		let lastSeen: string[] = [];
		for (let starts = 0; starts <= kills; starts++) {
			const {port, process: server} = await serve(home);
			try {
				if (starts === 0) {
					await admin(home, 'tournament', 'create', 'cup', '--format', 'swiss', '--mode', 'classic-6');
					for (const [name, key] of keys) {
						await runRemotely(await logIn(port, name, key), 'tournament cup');
					}

					await admin(home, 'tournament', 'start', 'cup');
				}

				const playing = Promise.all(
					[...keys].map(([name, key]) => playOn(port, name, key, random).catch(() => '')),
				);
				const time =
					starts < kills ? lifetime.shortest + random(lifetime.longest - lifetime.shortest) : lifetime.last;
				killed += await Promise.race([playing.then(() => 0), sleep(time, 1, {ref: false})]);
				await server.kill();
				shown += (await playing).join('');
				lastSeen = (await playing).map((text) => text.slice(-300));
			} finally {
				await server.kill();
			}

			// An export finishes what a kill cut short. Half of the time, that is left to the next start.
			if (starts === kills || random(2) === 0) {
				const now = await exported(home, 'pairings');
				assertKept(pairings, now);
				pairings = now;
			}
		}

		const rounds = Math.ceil(Math.log2(players));
		const meetings = pairings.map(({first, second}) => [first, second].sort().join());
		assert.ok(
			(await exported(home, 'tournaments'))[0]?.finished,
			`The tournament is stuck. The players last saw:\n${lastSeen.join('\n\n')}`,
		);
		assert.equal(pairings.length, rounds * Math.ceil(players / 2), 'the number of pairings');
		assert.equal(new Set(meetings).size, meetings.length, 'Two players met twice');
		const told = [...shown.matchAll(/^Round (\d+): (\S+) beat/gm)];
		for (const [, round, winner] of told) {
			assert.ok(
				pairings.some((row) => row.round === Number(round) && row.winner === winner),
				'A result that was shown is lost',
			);
		}

		const games = await exported(home, 'games');
		const played = pairings.filter(({second}) => second !== null);
		assert.equal(games.length, played.length * 2, 'Each pairing is one game, in the history of both players');
		for (const {game, winner} of played) {
			assert.equal(
				games.find(({id, state}) => id === game && state === 'won')?.name,
				winner,
				`the winner of ${game}`,
			);
		}

		for (const {name, points} of await exported(home, 'tournaments')) {
			assert.equal(points, pairings.filter(({winner}) => winner === name).length, `the points of ${name}`);
		}

		return `${players} players, ${rounds} rounds and ${killed} kills: no round was paired twice, and all ${played.length} results were kept`;
	});
}

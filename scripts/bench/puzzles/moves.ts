import {builtGame} from '../../harness/game-process.ts';
import {PipedProcess} from '../../harness/piped-process.ts';
import {logIn, makeKey, openChannel, serve} from '../../harness/ssh.ts';
import {median, milliseconds} from '../../harness/statistics.ts';
import type {Row} from '../row.ts';
import {Stopwatch} from '../stopwatch.ts';

/** Its last three rows have no given cell. */
const puzzle = 'puzzle --level expert --seed a';
/** Of 24 cells each, so that they leave the longest history that is kept. */
const earlierMoves = 1000;
const timedMoves = 600;
const mostRatio = 1.25;

type Opened = {readonly stopwatch: Stopwatch; close(): unknown};

/** Opens the puzzle in plain lines, for a player with their own saves. */
type Open = (player: string) => Promise<Opened>;

function move({stopwatch}: Opened, turn: number, cells: string): Promise<number> {
	return stopwatch.answer(`${turn % 2 === 0 ? 'water' : 'clear'} ${cells}\n`, /Marked: .*To find: /s);
}

async function compare(way: string, open: Open): Promise<Row> {
	const earlier = await open('regular');
	for (let turn = 0; turn < earlierMoves; turn++) {
		await move(earlier, turn, 'F1-H8');
	}

	await earlier.close();
	const [newcomer, regular] = [await open('newcomer'), await open('regular')];
	const firsts: number[] = [];
	const lasts: number[] = [];
	// In turn, so that a busy moment on the machine falls on both alike.
	for (let turn = 0; turn < timedMoves; turn++) {
		firsts.push(await move(newcomer, turn, 'G5'));
		lasts.push(await move(regular, turn, 'G5'));
	}

	await Promise.all([newcomer.close(), regular.close()]);
	const [first, last] = [median(firsts), median(lasts)];
	return {
		measure: `A puzzle move after the longest history, ${way}`,
		result: `${milliseconds(last)}, ${(last / first).toFixed(2)}x a new puzzle's ${milliseconds(first)}`,
		target: `at most ${mostRatio}x`,
		met: last <= mostRatio * first,
	};
}

function benchLocally(home: string): Promise<Row> {
	return compare('locally', async (player) => {
		const words = [builtGame, ...puzzle.split(' '), '--data-dir', player];
		const game = new PipedProcess(process.execPath, words, home);
		const stopwatch = new Stopwatch((text) => game.child.stdin.write(text));
		game.child.stdout.on('data', (text: string) => stopwatch.hear(text));
		await stopwatch.until('To find: ');
		return {stopwatch, close: () => game.run()};
	});
}

async function benchOverSsh(home: string): Promise<Row> {
	const server = await serve(home);
	const keys = new Map<string, string>();
	try {
		return await compare('over SSH', async (player) => {
			keys.set(player, keys.get(player) ?? makeKey());
			const client = await logIn(server.port, player, keys.get(player));
			const stopwatch = Stopwatch.onChannel(await openChannel(client, {command: puzzle}));
			await stopwatch.until('To find: ');
			return {stopwatch, close: () => client.destroy()};
		});
	} finally {
		await server.process.kill();
	}
}

export async function benchPuzzleMoves(home: string): Promise<Row[]> {
	return [await benchLocally(home), await benchOverSsh(home)];
}

import fs from 'node:fs';
import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {type GameRecord, type Move, placeMove} from '../../source/engine/game/record.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {localPlayer} from '../../source/scoring/scores.ts';
import type {Jobs} from '../../source/solver/types.ts';
import {gameFormat} from '../../source/storage/games/game-format.ts';
import {openFile} from '../../source/storage/games/game-paths.ts';
import {keys} from '../harness/emulator.ts';
import {builtGame} from '../harness/game-process.ts';
import {median, milliseconds} from '../harness/statistics.ts';
import type {Row} from './row.ts';
import {timeProgram} from './stopwatch.ts';

type Game = Jobs['review']['question'];

/** What `load` allows for any key. */
const keyMilliseconds = 50;
/** From seeing that the game is won to pressing the key. */
const reactionMilliseconds = 250;

/** Saves a game without its last shot, and gives that. */
function saveAllButLast({rules, fleet, shots}: Game, folder: string): string {
	const cells = shots.map(({location}) => location);
	const fired = cells.slice(0, -1).map((cell): Move => ({type: 'fire', side: 0, cells: [cell]}));
	const record: GameRecord = {
		id: 'near',
		startedAt: Date.now(),
		updatedAt: Date.now(),
		rules,
		kind: {type: 'solo'},
		contestants: [{kind: 'player', id: localPlayer, name: 'bench'}],
		moves: [placeMove(1, fleet), ...fired],
		notes: [],
	};
	const file = path.join(folder, openFile(record));
	fs.mkdirSync(path.dirname(file), {recursive: true});
	fs.writeFileSync(file, JSON.stringify(gameFormat.encode(record)));
	return cells.slice(-1).map(printLocation).join();
}

/** Wins a game on a pty, and opens its review while the solver is still adjusting its score. */
async function timeFirstScreen(game: Game, scratch: string): Promise<number> {
	const home = fs.mkdtempSync(path.join(scratch, 'home-'));
	const last = saveAllButLast(game, path.join(home, 'data'));
	const {stopwatch, stop} = timeProgram(
		[process.execPath, builtGame, '--data-dir', 'data', 'resume', 'near'],
		home,
	);
	try {
		await stopwatch.until('menu');
		await stopwatch.frame(last, 450);
		await stopwatch.answer(keys.enter, 'review');
		await sleep(reactionMilliseconds);
		return await stopwatch.answer('r', /Going over the shots… \d+%|Verdict/);
	} finally {
		await stop();
	}
}

export async function firstScreens(games: readonly Game[], home: string): Promise<Row> {
	const times: number[] = [];
	for (const game of games) {
		times.push(await timeFirstScreen(game, home));
	}

	const slowest = Math.max(...times);
	return {
		measure: `From the key to a review's first screen, slowest of ${times.length}`,
		result: `${milliseconds(slowest)} (median ${milliseconds(median(times))})`,
		target: `at most ${keyMilliseconds} ms`,
		met: slowest <= keyMilliseconds,
	};
}

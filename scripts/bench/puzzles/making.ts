import {execFileSync} from 'node:child_process';
import path from 'node:path';
import esbuild from 'esbuild';
import {levels} from '../../../source/features/puzzles/rules/puzzle.ts';
import {builtGame} from '../../harness/game-process.ts';
import {median, milliseconds} from '../../harness/statistics.ts';
import {menuEnd} from '../local.ts';
import type {Row} from '../row.ts';
import {timeStart} from '../stopwatch.ts';

const runs = 31;

/** Each puzzle is made in a new process, since a player's first puzzle also pays for compiling the code. */
export async function benchMaking(home: string): Promise<Row[]> {
	const script = path.join(home, 'make-one.cjs');
	await esbuild.build({
		entryPoints: ['scripts/bench/puzzles/make-one.ts'],
		bundle: true,
		platform: 'node',
		outfile: script,
	});
	const starts: number[] = [];
	const times = levels.map((): number[] => []);
	// In turn, so that a busy moment on the machine falls on all of them alike.
	for (let run = 0; run < runs; run++) {
		starts.push(await timeStart([process.execPath, builtGame], home, menuEnd));
		for (const [index, level] of levels.entries()) {
			times[index]?.push(
				Number(execFileSync(process.execPath, [script, level, `bench ${run}`], {encoding: 'utf8'})),
			);
		}
	}

	const start = median(starts);
	return levels.map((level, index) => {
		const time = median(times[index] ?? []);
		return {
			measure: `Making a 10×10 puzzle, ${level}`,
			result: `${milliseconds(time)}, ${(time / start).toFixed(2)}x a start of ${milliseconds(start)}`,
			target: 'at most 2x',
			met: time <= 2 * start,
		};
	});
}

import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import type {GameRecord} from '../../../source/engine/game/record.ts';
import type {Random} from '../../../source/engine/random/random.ts';
import type {Side} from '../../../source/engine/rules/rules.ts';
import {everyCell, shuffled} from '../../harness/fleets.ts';
import {pipeGame} from '../../harness/piped-process.ts';
import {resultLines} from '../stored.ts';
import type {Scenario} from './scenario.ts';

export function script(random: Random): string {
	return `${shuffled(everyCell('classic-6'), random).join('\n')}\n`;
}

/** Asserts that one of the records begins with every result that a side was shown, and gives their number. */
export function assertKept(output: string, records: readonly GameRecord[], reader: Side = 0): number {
	// In a browser a result follows its prompt on the same line.
	const whole = output.slice(0, output.lastIndexOf('\n') + 1).replace(/^(Your shot: )+/gm, '');
	const own = whole.match(/^(SONAR )?[A-J]\d+: (?!ALREADY).*/gm) ?? [];
	const enemy = whole.match(/(?<=^Enemy )(SONAR )?[A-J]\d+: .*/gm) ?? [];
	const shown = reader === 0 ? ([own, enemy] as const) : ([enemy, own] as const);
	const holds = (record: GameRecord): boolean =>
		([0, 1] as const).every((side) => {
			const kept = resultLines(record, side).filter((line) => !line.includes('ALREADY'));
			return shown[side].every((line, index) => line === kept[index]);
		});
	const total = shown[0].length + shown[1].length;
	assert.ok(total === 0 || records.some(holds), `A shot that was shown is lost:\n${shown.flat().join('\n')}`);
	return total;
}

/** Half of the kills are aimed at the last shot, where a game is saved, scored and archived in turn. */
function killMoment(random: Random): RegExp {
	return random(2) === 0 ? /SANK.*SANK/s : new RegExp(`(: (MISS|HIT).*?){${1 + random(9)}}`, 's');
}

export function killLocalGame(words: readonly string[], opening: string): Scenario {
	return async (home, random) => {
		const game = pipeGame(['--data-dir', 'data', ...words, '--mode', 'classic-6'], home);
		game.child.stdin.write(opening + script(random));
		await game.prints(killMoment(random));
		await sleep(random(25));
		const {stdout} = await game.kill();
		return ({added}) => assertKept(stdout, added);
	};
}

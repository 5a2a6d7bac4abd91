import assert from 'node:assert/strict';
import {TrainingStore} from '../../../source/features/training/store.ts';
import {StoredGames} from '../stored.ts';
import {script} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {killWhileSaving, wiredGame} from './tripwire.ts';

/** Training, on the mistakes in whatever games the folder holds. */
export const killDrill: Scenario = async (home, random) => {
	const before = new TrainingStore(new StoredGames(home).folder).progress('local');
	const training = wiredGame(home, ['train']);
	training.child.stdin.write(script(random) + script(random));
	// Before the first position, games are studied; after it, answers are counted.
	await training.prints(random(3) === 0 ? /^BATTLESHIP/ : /^(Right|Wrong): /m);
	const {stdout} = await killWhileSaving(training, home, 1 + random(10));
	return ({stored}) => {
		const after = new TrainingStore(stored.folder).progress('local');
		const shown = {
			answered: stdout.match(/^(Right|Wrong): /gm)?.length ?? 0,
			right: stdout.match(/^Right: /gm)?.length ?? 0,
		};
		for (const total of ['answered', 'right'] as const) {
			// One more may have been saved and not yet shown.
			const unseen = after[total] - before[total] - shown[total];
			assert.ok(unseen === 0 || unseen === 1, `Training's count of ${total} is out by ${unseen}`);
		}

		assert.equal(new Set(after.studied).size, after.studied.length, 'games studied');
		return shown.answered;
	};
};

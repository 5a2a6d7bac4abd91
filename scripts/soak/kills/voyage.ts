import assert from 'node:assert/strict';
import {drawSeed} from '../../../source/engine/random/random.ts';
import {VoyageStore} from '../../../source/features/voyage/store.ts';
import {pipeGame} from '../../harness/piped-process.ts';
import {knownSeas} from '../../harness/voyage.ts';
import {resultLines} from '../stored.ts';
import {killWhileSaving, type Scenario} from './scenario.ts';

const changesPerSave = 6;

/** A voyage is killed about the end of its first sea: at the last shot, the scoring, the choice or the next shot. */
export const killVoyage: Scenario = async (home, random) => {
	const seed = drawSeed(random);
	const [first, second] = knownSeas(seed);
	assert.ok(first && second);
	const game = pipeGame(['--data-dir', 'data', 'voyage', '--seed', seed], home);
	const safe = first.ships.length - 1;
	game.child.stdin.write(`${first.ships.slice(0, safe).join('\n')}\n`);
	await game.prints(new RegExp(`^(.*?: HIT){${safe}}`, 's'));
	const killed = killWhileSaving(game, home, 1 + random(5 * changesPerSave));
	game.child.stdin.end(`${[...first.ships.slice(safe), '1', ...second.ships.slice(0, 2)].join('\n')}\n`);
	const {stdout} = await killed;
	return ({stored, added}) => {
		const {voyages} = stored.folder.shared(VoyageStore).logOf('local');
		const [voyage, twin] = voyages.filter((known) => known.seed === seed);
		assert.ok(voyage && !twin && !voyage.ending, 'The voyage is lost, or there twice');
		const shown = stdout.match(/^[A-J]\d+: HIT/gm)?.length ?? 0;
		const kept = added.flatMap((record) => resultLines(record, 0)).length;
		assert.ok(kept >= shown, `${shown} shots were shown, and ${kept} kept`);
		assert.equal(voyage.legs.length, kept >= first.ships.length ? 1 : 0, 'seas crossed');
		const isChoiceShown = stdout.includes('BATTLESHIP voyage 2/7');
		assert.ok(voyage.legs[0]?.reward === second.reward || !isChoiceShown, 'A reward that was taken is lost');
		return shown;
	};
};

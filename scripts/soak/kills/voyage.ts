import assert from 'node:assert/strict';
import {drawSeed} from '../../../source/engine/random/random.ts';
import {VoyageStore} from '../../../source/features/voyage/store.ts';
import {logIn, makeKey, runRemotely, serve, using} from '../../harness/ssh.ts';
import {knownSeas} from '../../harness/voyage.ts';
import {rebuilding, resultLines, StoredGames} from '../stored.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredGame, wiredServer} from './tripwire.ts';

/** A voyage is killed about the end of its first sea: at the last shot, the scoring, the choice or the next shot. */
export const killVoyage: Scenario = async (home, random) => {
	const seed = drawSeed(random);
	const [first, second] = knownSeas(seed);
	assert.ok(first && second);
	const game = wiredGame(home, ['voyage', '--seed', seed]);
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

/** The seed of a player's only voyage, which a server keeps secret. */
function secretSeed(stored: StoredGames, name: string): string {
	return stored.folder.shared(VoyageStore).logOf(stored.playerNamed(name)).voyages[0]?.seed ?? '';
}

/**
 * A ranked voyage on a server is killed about its last missile, in the second sea. What was fired stays spent,
 * and the voyage comes into the high scores once.
 */
export const killVoyageEnd: Scenario = async (home, random) => {
	const [name, key] = [`sailor${random(1_000_000)}`, makeKey()];
	const ssh = async (port: number, command: string, lines: readonly string[] = []): Promise<string> =>
		(await runRemotely(await logIn(port, name, key), command, `${lines.join('\n')}\n`)).stdout;
	const missilesLeft = (output: string): number[] =>
		[...output.matchAll(/^Missiles left: (\d+)\n/gm)].map(([, left]) => Number(left));
	const {shown, last} = await using(wiredServer(home), async ({port, process: server}) => {
		await ssh(port, 'voyage');
		const [first, second] = knownSeas(secretSeed(new StoredGames(home), name));
		assert.ok(first && second);
		// Misses in the first sea leave fewer missiles than the second has water.
		const wasted = first.water.slice(0, 22 - first.ships.length);
		const crossed = await ssh(port, 'voyage', [...wasted, ...first.ships, '1', 'sonar c3']);
		const water = second.water.slice(0, missilesLeft(crossed).at(-1));
		await ssh(port, 'voyage', water.slice(0, -2));
		const killed = killWhileSaving(server, home, 1 + random(6 * changesPerSave));
		const [output] = await Promise.all([ssh(port, 'voyage', water.slice(-2)), killed]);
		return {shown: output.match(/^[A-J]\d+: MISS/gm)?.length ?? 0, last: water.slice(-2)};
	});
	await using(serve(home), async ({port}) => {
		const isOver = !(await ssh(port, 'history')).includes('unfinished');
		if (!isOver) {
			const resumed = await ssh(port, 'resume');
			const [left = Number.NaN] = missilesLeft(resumed);
			assert.ok(left <= 2 - shown, `A missile has come back:\n${resumed}`);
			await ssh(port, 'resume', last.slice(-left));
		}
	});
	return ({stored}) => {
		const player = stored.playerNamed(name);
		const {top, below} = rebuilding(() => stored.folder.shared(VoyageStore).voyageScores(player));
		const scores = [...top, ...(below ? [below] : [])].filter((score) => score.player === player);
		assert.deepEqual(
			scores.map(({crossed, left}) => ({crossed, left})),
			[{crossed: 1, left: 0}],
			"The voyage's high score",
		);
		return shown;
	};
};

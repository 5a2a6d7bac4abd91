import assert from 'node:assert/strict';
import type {Random} from '../../../source/engine/random/random.ts';
import {everyCell, shuffled} from '../../harness/fleets.ts';
import {logIn, makeKey, openChannel} from '../../harness/ssh.ts';
import {assertKept} from './plain-games.ts';
import type {Scenario} from './scenario.ts';
import {changesPerSave, killWhileSaving, wiredGame, wiredServer} from './tripwire.ts';

const armedTurns = 12;

/** The first turns of `arsenal`, in which its whole stock is used among plain shots. */
export function armedScript(random: Random): string {
	const stock = ['sonar', 'sonar', 'sonar', 'strike', 'strike'];
	const aimed = shuffled(everyCell('arsenal'), random)
		.slice(0, armedTurns - 2)
		.map((cell, turn) => `${stock[turn] ?? ''} ${cell}`.trim());
	const torpedoes = [`torpedo ${'ABCDEFGHIJ'[random(10)]}`, `torpedo ${1 + random(10)}`];
	return `${shuffled([...aimed, ...torpedoes], random).join('\n')}\n`;
}

/** A game of `arsenal`, alone or against the computer. A weapon's results are kept, and so is its use. */
export const killWeapons: Scenario = async (home, random) => {
	const [command, opening] = random(2) === 0 ? ['play', ''] : ['duel --level cadet', 'random\n'];
	const game = wiredGame(home, `${command} --mode arsenal`.split(' '));
	const killed = killWhileSaving(game, home, 1 + random(armedTurns * changesPerSave));
	game.child.stdin.end(opening + armedScript(random));
	const {stdout} = await killed;
	return ({added}) => assertKept(stdout, added);
};

/** A live duel of `arsenal`, in which each side is shown the other's weapons too. */
export const killArmedDuel: Scenario = async (home, random) => {
	const {port, process: server} = await wiredServer(home);
	const tag = random(1_000_000);
	const players = ['host', 'friend'].map((role) => ({name: role + tag, output: ''}));
	const closings: Promise<unknown>[] = [];
	async function enter(index: number, command: string, until: RegExp): Promise<[() => void, string]> {
		const player = players[index];
		assert.ok(player);
		const channel = await openChannel(await logIn(port, player.name, makeKey()), {command});
		closings.push(new Promise((resolve) => channel.on('close', resolve)));
		await new Promise<void>((resolve, reject) => {
			channel.on('close', () => reject(new Error(`${command} ended early:\n${player.output}`)));
			channel.on('data', (bytes: Buffer) => {
				player.output += bytes.toString();
				return until.test(player.output) && resolve();
			});
		});
		return [(): void => void channel.write(`random\n${armedScript(random)}`), player.output];
	}

	try {
		const [playFirst, invitation] = await enter(0, 'host --mode arsenal', /Code: \w+\W/);
		const [playSecond] = await enter(1, `join ${/Code: (\w+)/.exec(invitation)?.[1]}`, /BATTLESHIP/);
		const killed = killWhileSaving(server, home, 1 + random(2 * armedTurns * changesPerSave));
		playFirst();
		playSecond();
		await Promise.all([killed, ...closings]);
	} finally {
		await server.kill();
	}

	return ({added}) =>
		players.reduce((sum, {name, output}) => {
			const duels = added.filter(({contestants}) => contestants.some((one) => one.name === name));
			return sum + assertKept(output, duels, duels[0]?.contestants[1]?.name === name ? 1 : 0);
		}, 0);
};

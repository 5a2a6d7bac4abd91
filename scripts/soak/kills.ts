import assert from 'node:assert/strict';
import {setTimeout as sleep} from 'node:timers/promises';
import {replay, shotsBy} from '../../source/engine/game.ts';
import {type Random, seededRandom} from '../../source/engine/random.ts';
import type {GameRecord} from '../../source/engine/record.ts';
import {everyCell, shuffled} from '../harness/fleets.ts';
import {choose, confirmFleet, quickMatch} from '../harness/menus.ts';
import {inScratch, pipeGame} from '../harness/piped-process.ts';
import {logIn, makeKey, openChannel, RemoteScreen, serve} from '../harness/ssh.ts';
import {resultLines, StoredGames} from './stored.ts';

/** One kill, which gives a check of what had been shown against the games that it added to the folder. */
type Round = (home: string, random: Random) => Promise<(added: readonly GameRecord[]) => number>;

function script(random: Random): string {
	return `${shuffled(everyCell('classic-6'), random).join('\n')}\n`;
}

/** Asserts that one of the records begins with every result in the output, and gives their number. */
function assertKept(output: string, records: readonly GameRecord[]): number {
	const whole = output.slice(0, output.lastIndexOf('\n') + 1);
	const shown = [
		whole.match(/^[A-J]\d+: .*/gm) ?? [],
		whole.match(/(?<=^Enemy )[A-J]\d+: .*/gm) ?? [],
	] as const;
	const holds = (record: GameRecord): boolean =>
		([0, 1] as const).every((side) => {
			const kept = resultLines(record, side);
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

function localRound(words: readonly string[], opening: string): Round {
	return async (home, random) => {
		const game = pipeGame(['--data-dir', 'data', ...words, '--mode', 'classic-6'], home);
		game.child.stdin.write(opening + script(random));
		await game.prints(killMoment(random));
		await sleep(random(25));
		const {stdout} = await game.kill();
		return (added) => assertKept(stdout, added);
	};
}

async function duelOnScreen(
	port: number,
	name: string,
	random: Random,
	isOver: () => boolean,
): Promise<RemoteScreen> {
	const screen = await RemoteScreen.open(await logIn(port, name, makeKey()));
	const fireAway = async (): Promise<void> => {
		await screen.shows((text) => isOver() || text.includes('Place your fleet'));
		screen.type(confirmFleet);
		for (const cell of shuffled(everyCell('classic-10'), random)) {
			await screen.shows((text) => isOver() || text.includes('Your turn'));
			screen.type(`${cell}\r`);
			await screen.shows((text) => isOver() || text.includes(`${cell}: `));
		}
	};

	await choose(screen, ...quickMatch);
	void fireAway();
	return screen;
}

const serverRound: Round = async (home, random) => {
	const {port, process: server} = await serve(home);
	const outputs = ['', '', ''];
	const name = `duellist${random(1_000_000)}`;
	let isOver = false;
	try {
		const screen = await duelOnScreen(port, name, random, () => isOver);
		await duelOnScreen(port, 'rival', random, () => isOver);
		await screen.shows(/Fired [1-9]/);
		const playSolo = async (_: string, index: number): Promise<void> => {
			const channel = await openChannel(await logIn(port, 'solo', makeKey()), {
				command: 'play --mode classic-6',
			});
			channel.on('data', (bytes: Buffer) => {
				outputs[index] += bytes.toString();
			});
			channel.write(script(random));
		};

		await Promise.all(outputs.map(playSolo));
		await sleep(random(400));
		await server.kill();
		await screen.exited;
		const shown = [...screen.text.matchAll(/Fired (\d+)/g)].reduce(
			(sum, [, fired]) => sum + Number(fired),
			0,
		);
		return (added) => {
			const match = added.find(({contestants}) => contestants.some((contestant) => contestant.name === name));
			assert.ok(match, 'The duel is lost');
			assert.ok(
				shotsBy(replay(match), 0).length + shotsBy(replay(match), 1).length >= shown,
				'A shot of the duel is lost',
			);
			return outputs.reduce((sum, output) => sum + assertKept(output, added), shown);
		};
	} finally {
		isOver = true;
		await server.kill();
	}
};

const rounds = [localRound(['play'], ''), localRound(['duel'], 'random\n'), serverRound];
/** A save that has to wait for a dead process's lock to grow old takes ten seconds. */
const blockedAfter = 5000;

/** Kills solo games, duels and the server in turn, all in one data folder, and checks it after each. */
export function soakKills(kills: number, seed: string): Promise<string> {
	return inScratch(async (home) => {
		const random = seededRandom(seed);
		const known = new Set<string>();
		let shots = 0;
		for (let kill = 0; kill < kills; kill++) {
			const check = await rounds[kill % rounds.length]?.(home, random);
			const stored = new StoredGames(home);
			const start = Date.now();
			stored.store.changeProfile('local', {settings: {bell: kill % 2 === 0}});
			assert.ok(Date.now() - start < blockedAfter, 'A stale lock blocked the next save');
			const added = stored.all().filter(({id}) => !known.has(id));
			shots += check?.(added) ?? 0;
			stored.assertScoredOnce();
			for (const {id} of added) {
				known.add(id);
			}
		}

		return `${kills} kills: all ${shots} shots shown were kept, and no score was lost or doubled`;
	});
}

import fs from 'node:fs';
import path from 'node:path';
import {type Emulator, keys} from '../harness/emulator.ts';
import {pipeGame} from '../harness/piped-process.ts';
import {logIn, makeKey, openChannel, RemoteScreen, serve} from '../harness/ssh.ts';
import type {TourOptions} from './lobby.ts';

const others = ['grace', 'alan', 'bob', 'eve', 'margaret', 'linus'];

/** A knock-out and a Swiss as ada sees them, while the admin decides the games. */
export async function tourTournaments(
	{home, columns = 80, rows = 24, environment = {}, background}: TourOptions,
	camera: (name: string, screen: Emulator) => Promise<void>,
): Promise<void> {
	const folder = fs.mkdtempSync(path.join(home, 'server-'));
	const {port, process: server} = await serve(folder);
	const admin = async (words: string): Promise<string> =>
		(await pipeGame(['--data-dir', 'data', 'admin', ...words.split(' ')], folder).run()).stdout;
	const decide = async (name: string, most: number): Promise<void> => {
		const pairings: Record<string, string | null>[] = JSON.parse(await admin('export pairings --json'));
		for (const {first, second} of pairings
			.filter(({tournament, second, winner}) => tournament === name && second && !winner)
			.slice(0, most)) {
			await admin(`tournament result ${name} ${[first, second].sort()[0]}`);
		}
	};

	try {
		const login = await logIn(port, 'ada', makeKey());
		for (const name of others) {
			(await openChannel(await logIn(port, name, makeKey()), {command: 'lobby'})).resume();
		}

		for (const [name, format] of [
			['cup', 'knockout'],
			['spring', 'swiss'],
		] as const) {
			await admin(`tournament create ${name} --format ${format}`);
			const ada = await RemoteScreen.open(login, {
				command: `tournament ${name}`,
				window: [columns, rows],
				term: environment.TERM,
				env: environment.LANG ? {LANG: environment.LANG} : undefined,
			});
			const take = async (stop: string, arrival: string): Promise<void> => {
				await ada.shows(arrival);
				await camera(`${format}-${stop}`, ada);
			};

			ada.background = background;
			await ada.shows('You are in');
			await admin(`tournament add ${name} ${others.slice(0, format === 'swiss' ? 5 : 6).join(' ')}`);
			await take('open', 'margaret');
			await admin(`tournament start ${name}`);
			if (format === 'swiss') {
				await ada.shows('Place your fleet');
				await admin(`tournament result ${name} ada`);
				await ada.shows('You win');
				ada.type('q');
			}

			await decide(name, 1);
			await take('running', 'still on');
			for (let round = 0; round < 3; round++) {
				await decide(name, others.length);
			}

			// A slow machine may have seated her at a game meanwhile.
			ada.type((await ada.shows(/Podium|review/)).includes('Podium') ? '' : 'q');
			await take('podium', 'Podium');
			ada.type(keys.right);
			await take('final', format === 'swiss' ? 'Table ─' : 'Bracket ─');
			ada.channel.close();
		}
	} finally {
		await server.kill();
	}
}

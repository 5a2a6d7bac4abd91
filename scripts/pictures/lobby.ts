import fs from 'node:fs';
import path from 'node:path';
import {type Emulator, keys} from '../harness/emulator.ts';
import type {PtyOptions} from '../harness/game-process.ts';
import {choose, confirmFleet} from '../harness/menus.ts';
import {logIn, makeKey, openChannel, RemoteScreen, serve} from '../harness/ssh.ts';

/** `background` is what the terminal answers when it is asked for that. */
export type TourOptions = PtyOptions & {readonly background?: string};

/** A server's screens, as ada sees them while others come and go in lines. */
export async function tourServer(
	{home, columns = 80, rows = 24, environment = {}, background}: TourOptions,
	camera: (name: string, screen: Emulator) => Promise<void>,
): Promise<void> {
	const {port, process: server} = await serve(fs.mkdtempSync(path.join(home, 'server-')));
	const caller = async (name: string, command: string, key?: string): Promise<(line: string) => void> => {
		const channel = await openChannel(await logIn(port, name, key), {command});
		await new Promise((resolve) => channel.once('data', resolve));
		return (line): void => void channel.resume().write(`${line}\n`);
	};

	try {
		const ada = await RemoteScreen.open(await logIn(port, 'ada', makeKey()), {
			window: [columns, rows],
			term: environment.TERM,
			env: environment.LANG ? {LANG: environment.LANG} : undefined,
		});
		const take = async (name: string, arrival: string | RegExp): Promise<void> => {
			await ada.shows(arrival);
			await camera(name, ada);
		};

		ada.background = background;
		await choose(ada, 'Online');
		await caller('grace', 'match', makeKey());
		await caller('alan', 'match', makeKey());
		const eve = await caller('eve', 'lobby');
		const bob = await caller('bob', 'lobby', makeKey());
		eve('say Is anybody up for a game of sea-battle after this lesson?');
		await ada.shows('lesson');
		ada.type('/In ten minutes\r');
		bob('say I am');
		await take('lobby', 'I am');
		await choose(ada, 'Challenge');
		await take('players', 'By name');
		await choose(ada, 'bob');
		await take('challenge', 'Watchers');
		ada.type('q');
		await choose(ada, 'Private game', 'Start');
		await take('code', 'Code:');
		await choose(ada, 'Give up waiting', 'Quick match', 'Play alone meanwhile', 'New game', 'valencia');
		await ada.shows('Target');
		ada.type('e5\rj4\r');
		await ada.shows('J4: ');
		bob('match');
		await take('offer', 'press +');
		ada.type('+');
		await take('offer-question', '(y/n)');
		ada.type('y');
		await ada.shows('Place your fleet');
		bob('say Good luck\nrandom\na1\nc3\ne5');
		await take('match-placing', 'Good luck');
		ada.type(confirmFleet);
		for (const cell of ['B2', 'D4']) {
			await ada.shows('Your turn');
			ada.type(`${cell}\r`);
			await ada.shows(`${cell}: `);
		}

		await ada.shows('Your turn');
		ada.type('/You will need it more than I shall\r/And');
		await take('chat', 'Say:');
		ada.type(`${keys.ctrlU}\rxy`);
		await take('match-end', 'is kept');
	} finally {
		await server.kill();
	}
}

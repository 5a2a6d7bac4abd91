import fs from 'node:fs';
import path from 'node:path';
import {type Emulator, keys} from '../harness/emulator.ts';
import {everyCell} from '../harness/fleets.ts';
import {choose, confirmFleet, highlight} from '../harness/menus.ts';
import {logIn, makeKey, RemoteScreen, runRemotely, serve} from '../harness/ssh.ts';
import type {TourOptions} from './lobby.ts';

/** Duels in your own time, as ada sees them while bob and grace come and go in lines. */
export async function tourCorrespondence(
	{home, columns = 80, rows = 24, environment = {}, background}: TourOptions,
	camera: (name: string, screen: Emulator) => Promise<void>,
): Promise<void> {
	const {port, process: server} = await serve(fs.mkdtempSync(path.join(home, 'server-')));
	const keyring = {ada: makeKey(), bob: makeKey(), grace: makeKey()};
	const ssh = async (name: keyof typeof keyring, command: string, input?: string): Promise<string> =>
		(await runRemotely(await logIn(port, name, keyring[name]), command, input)).stdout;
	const cells = everyCell('classic-10');
	try {
		await ssh('ada', 'inbox');
		await ssh('grace', 'inbox');
		const [, id] = /Challenge (\w+)/.exec(await ssh('bob', 'challenge ada --days 3')) ?? [];
		await ssh('bob', `resume ${id}`, 'random\n');
		const ada = await RemoteScreen.open(await logIn(port, 'ada', keyring.ada), {
			window: [columns, rows],
			term: environment.TERM,
			env: environment.LANG ? {LANG: environment.LANG} : undefined,
		});
		const take = async (name: string, arrival: string | RegExp): Promise<void> => {
			await ada.shows(arrival);
			await camera(`own-time-${name}`, ada);
		};

		ada.background = background;
		await take('menu', /Resume .*bob/);
		await choose(ada, 'Online', 'Challenge', 'By name');
		ada.type('grace\r');
		await take('challenge', 'Challenge grace');
		await choose(ada, 'Start');
		await take('placing', 'sent to grace');
		ada.type(confirmFleet);
		await take('hidden', /is hidden/);
		ada.type('q');
		await ada.shows('Quick match');
		ada.type('q');
		await choose(ada, 'Resume');
		await take('list', /awaits|waiting/);
		ada.type(keys.enter);
		await take('answer', 'Decline');
		await choose(ada, 'Accept');
		await ada.shows('Place your fleet');
		ada.type(confirmFleet);
		await ada.shows('Your hunt');
		ada.type(`${cells.slice(0, 34).join('\r')}\r`);
		await take('hunt', 'D4: ');
		ada.type('q');
		await ssh('ada', `resume ${id}`, `${cells.slice(34).join('\n')}\n`);
		await ssh('bob', `resume ${id}`, `${cells.toReversed().join('\n')}\n`);
		await highlight(ada, 'Resume');
		await take('ended', 'has ended');
		await choose(ada, 'Resume');
		await ada.shows(/Unfinished games/);
		ada.type(keys.enter);
		await ada.shows(/round 2\d/);

		// A screen is pictured once it is still, so the server is paused.
		server.child.kill('SIGSTOP');
		await camera('own-time-race', ada);
		server.child.kill('SIGCONT');
		ada.type(keys.enter);
		await take('result', /needed/);
	} finally {
		await server.kill();
	}
}

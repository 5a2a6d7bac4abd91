import fs from 'node:fs';
import path from 'node:path';
import {seededRandom} from '../../source/engine/random/random.ts';
import type {Emulator} from '../harness/emulator.ts';
import {everyCell, shuffled} from '../harness/fleets.ts';
import {startGame} from '../harness/game-process.ts';
import {choose} from '../harness/menus.ts';
import {pipeGame} from '../harness/piped-process.ts';
import {logIn, openChannel, RemoteScreen, serve} from '../harness/ssh.ts';
import type {TourOptions} from './lobby.ts';

const animals = 'Otter Heron Marlin Puffin Orca Walrus Tern Narwhal Seal Petrel Turtle Krill Gannet'.split(
	' ',
);

/** A lesson as a pupil sees it, and on the projector with as many others as the window is meant for. */
export async function tourLesson(
	options: TourOptions,
	camera: (name: string, screen: Emulator) => Promise<void>,
): Promise<void> {
	const {columns = 80, rows = 24, background} = options;
	const home = fs.mkdtempSync(path.join(options.home, 'lesson-'));
	const words = ['--web-port', '0', '--web-address', 'http://192.0.2.7:8080'];
	const {port, process: server} = await serve(home, {words});
	const admin = ['admin', '--data-dir', 'data'];
	const projector = startGame([...admin, 'lesson', 'monday', '--games', '1', '--mode', 'classic-6'], {
		...options,
		home,
	});
	const take = async (name: string, screen: Emulator, arrival: string | RegExp): Promise<string> => {
		const text = await screen.shows(arrival, 60_000);
		await camera(name, screen);
		return text;
	};

	try {
		projector.background = background;
		const [, pin] = /PIN (\d{6})/.exec(await projector.shows('0 here')) ?? [];
		const pupil = await RemoteScreen.open(await logIn(port, 'guest'), {window: [columns, rows]});
		pupil.background = background;
		await take('sign-in', pupil, 'PIN');
		pupil.type(`${pin}\rAda`);
		await take('nickname', pupil, 'Ada');
		pupil.type('\r');
		await take('waiting-room', pupil, 'Your pass');

		const names = ['Red', 'Swift', 'Quiet']
			.flatMap((word) => animals.map((animal) => `${word} ${animal}`))
			.slice(0, rows >= 40 ? 39 : 5);
		fs.writeFileSync(path.join(home, 'class.txt'), names.join('\n'));
		const passes: {pass: string}[] = JSON.parse(
			(await pipeGame([...admin, 'class', 'import', 'class.txt', '--json'], home).run()).stdout,
		);
		const channels = await Promise.all(
			passes.map(async ({pass}) =>
				(
					await openChannel(await logIn(port, 'guest'), {
						command: 'event monday',
						env: {BATTLESHIP_PASS: pass},
					})
				).resume(),
			),
		);
		await take('projector-waiting', projector, `${names.length + 1} here`);

		projector.type('s');
		const random = seededRandom('lesson');
		for (const [index, channel] of channels.entries()) {
			channel.write(
				`${shuffled(everyCell('classic-6'), random)
					.slice(0, index < 3 ? 36 : 8 + random(56))
					.join('\n')}\n`,
			);
		}

		await take('projector-playing', projector, / [23] \w+ \w+ +━/);
		await pipeGame([...admin, 'event', 'close', 'monday'], home).run();
		await take('projector-podium', projector, /\d shots/);
		pupil.type('q');
		await choose(pupil, 'Settings');
		await take('account-settings', pupil, 'Sign out');
	} finally {
		await Promise.all([projector.kill(), server.kill()]);
	}
}

import {spawn} from 'node:child_process';
import {once} from 'node:events';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

const pretendTerminal = fileURLToPath(new URL('pretend-terminal.cjs', import.meta.url));
const menuEntry = 'Settings';
const timeout = 60_000;

/** Starts the game that is built in a folder, and throws unless it draws its menu. All that it stores goes in `home`. */
export async function startToMenu(folder, home) {
	const game = spawn(process.execPath, ['--require', pretendTerminal, path.join(folder, 'cli.js')], {
		env: {
			...process.env,
			TERM: 'xterm',
			// Ink must ignore this.
			DEV: 'true',
			BATTLESHIP_DATA_DIR: path.join(home, 'data'),
			// The cache of compiled code is under one of these, by the system.
			HOME: home,
			XDG_CACHE_HOME: home,
			LOCALAPPDATA: home,
		},
		timeout,
		killSignal: 'SIGKILL',
	});
	let screen = '';
	let errors = '';
	game.stdout.on('data', (bytes) => {
		screen += bytes;
		if (screen.includes(menuEntry)) {
			game.kill('SIGKILL');
		}
	});
	game.stderr.on('data', (bytes) => {
		errors += bytes;
	});
	await once(game, 'close');
	if (!screen.includes(menuEntry)) {
		throw new Error(`The built game did not start to its menu.\n${errors}`);
	}
}

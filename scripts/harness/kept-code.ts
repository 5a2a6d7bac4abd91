import fs from 'node:fs';
import path from 'node:path';
import {keys} from './emulator.ts';
import {startGame} from './game-process.ts';
import {inScratch} from './piped-process.ts';

/**
 * Has the built game keep its compiled code in one folder for all later starts, which spares each a third of its time.
 * A benchmark does without, since its baseline could not use that code.
 */
export default async function shareKeptCode(): Promise<void> {
	process.env.BATTLESHIP_KEPT_CODE = path.resolve('.build/kept-code');
	fs.mkdirSync(process.env.BATTLESHIP_KEPT_CODE, {recursive: true});
	await inScratch(async (home) => {
		const game = startGame([], {home});
		await game.shows('New game', 60_000);
		game.type(keys.ctrlC);
		await game.exited;
	});
}

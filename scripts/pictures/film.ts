import path from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import pLimit from 'p-limit';
import type {Wanted} from '../harness/emulator.ts';
import {seededShips} from '../harness/fleets.ts';
import {type PtyOptions, type PtyProcess, startGame} from '../harness/game-process.ts';
import {runProgram} from './camera.ts';
import {darkBackdrop, toSvg} from './svg.ts';

/** In milliseconds: a frame of the game's own animations, and a silence that means that one has ended. */
const frameLength = 80;
const stillness = 250;

/** Keeps every screen that a game shows. Each gets a set time, so that a busy machine makes the same film. */
class Film {
	readonly #game: PtyProcess;
	readonly #frames: {svg: string; milliseconds: number}[] = [];

	constructor(game: PtyProcess) {
		this.#game = game;
	}

	/** Types some keys, films until the screen shows what they lead to and is still, and holds that frame. */
	async shoot(keys: string, wanted: Wanted, hold: number): Promise<void> {
		let [seen, changedAt] = [0, Date.now()];
		const timer = setInterval(() => {
			if (this.#game.received.length !== seen) {
				[seen, changedAt] = [this.#game.received.length, Date.now()];
				void this.#game.settled().then(() => this.#add(frameLength));
			}
		}, frameLength / 4);
		try {
			seen = this.#game.received.length;
			this.#game.type(keys);
			await this.#game.shows(wanted, 60_000);
			do {
				await sleep(frameLength);
			} while (Date.now() - changedAt < stillness);
		} finally {
			clearInterval(timer);
		}

		this.#add(hold);
	}

	async save(file: string, scratch: string): Promise<void> {
		const limit = pLimit(2);
		const words = await Promise.all(
			this.#frames.map(async ({svg, milliseconds}, index) => {
				const png = path.join(scratch, `frame-${index}.png`);
				await limit(() => runProgram('rsvg-convert', ['-o', png], svg));
				return ['-delay', String(milliseconds / 10), png];
			}),
		);
		// Each frame keeps only what has changed.
		await runProgram('convert', [...words.flat(), '+dither', '-layers', 'Optimize', '-loop', '0', file]);
	}

	#add(milliseconds: number): void {
		const svg = toSvg(this.#game, darkBackdrop);
		const last = this.#frames.at(-1);
		if (last?.svg === svg) {
			last.milliseconds = Math.max(last.milliseconds, milliseconds);
		} else {
			this.#frames.push({svg, milliseconds});
		}
	}
}

/** The second half of a game, and its review, as a GIF. */
export async function filmGame(file: string, options: PtyOptions): Promise<void> {
	const ships = seededShips('classic-10', 'golden');
	const water = 'E5 F6 D4 G7 B6 H4 B2 I9 C9 G2 J6 J10 D9 F2 I2 B8 H6 E8'
		.split(' ')
		.filter((cell) => !ships.flat().includes(cell));
	const [first = [], second = [], third = [], ...others] = ships;
	const before = [...water.slice(3), ...others.flat(), ...third.slice(0, 1)];
	const filmed = [...third.slice(1), ...water.slice(0, 2), ...second, ...water.slice(2, 3), ...first];

	const game = startGame('play --mode classic-10 --seed golden --name ada'.split(' '), options);
	const film = new Film(game);
	try {
		await game.shows('help');
		game.type(before.map((cell) => `${cell}\r`).join(''));
		await game.shows(new RegExp(`Missiles +${before.length} `), 60_000);
		await sleep(1000);
		await film.shoot('', 'Target', 900);
		for (const cell of filmed) {
			await film.shoot(cell, new RegExp(`Target +${cell}`), 300);
			await film.shoot('\r', cell === filmed.at(-1) ? /[Ll]uck / : `${cell}: `, 300);
		}

		await film.shoot('', 'review', 2200);
		game.type('r');
		await game.shows(/Shot \d+ of/, 60_000);
		await film.shoot('', 'Review', 3000);
	} finally {
		await game.kill();
	}

	await film.save(file, options.home);
}

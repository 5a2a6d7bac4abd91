import {setTimeout as sleep} from 'node:timers/promises';
import {type Browser, chromium, type Page} from 'playwright-core';
import {keys, matches, type Wanted} from './emulator.ts';
import {findProgram} from './find-program.ts';

/** Without WebGL, xterm.js draws its rows as elements, whose text can be read. */
export function launchChromium(hasWebgl = false): Promise<Browser> {
	return chromium.launch({
		executablePath: findProgram('chromium'),
		args: [
			'--disable-quic',
			...(hasWebgl ? ['--enable-unsafe-swiftshader'] : ['--disable-3d-apis', '--disable-gpu']),
		],
	});
}

const keyNames = new Map<string, string>([
	[keys.up, 'ArrowUp'],
	[keys.down, 'ArrowDown'],
	[keys.escape, 'Escape'],
	[keys.tab, 'Tab'],
]);

/** The game in a browser's tab, read and typed on as a terminal is. */
export class BrowserScreen {
	readonly page: Page;
	/** As last read by `shows`. */
	text = '';
	#typing: Promise<unknown> = Promise.resolve();

	constructor(page: Page) {
		this.page = page;
	}

	/** Takes one named key, or ordinary text. */
	type(text: string): void {
		const [name, {keyboard}] = [keyNames.get(text), this.page];
		this.#typing = this.#typing.then(() => (name ? keyboard.press(name) : keyboard.type(text)));
	}

	async shows(wanted: Wanted, patience = 20_000): Promise<string> {
		await this.#typing;
		for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(20)) {
			const rows = await this.page.locator('.xterm-rows > div').allTextContents();
			this.text = rows.map((row) => row.replaceAll('\u00A0', ' ').trimEnd()).join('\n');
			if (matches(this.text, wanted)) {
				return this.text;
			}
		}

		throw new Error(`The page never showed ${wanted}:\n${this.text}`);
	}

	/** Where on the page a cell of the only board is, up to its ninth column. */
	async pointOfCell([letter, digit = '']: string): Promise<[x: number, y: number]> {
		const lines = this.text.split('\n');
		const header = lines.findIndex((text) => /1 +2 +3 +4/.test(text));
		const row = lines.findIndex((text, index) => index > header && text.trimStart().startsWith(`${letter} `));
		const column = lines[header]?.indexOf(digit) ?? 0;
		const line = await this.page.locator('.xterm-rows > div').nth(row).boundingBox();
		const {x = 0, y = 0, height = 0} = line ?? {};
		const sample = this.page.locator('.xterm-rows span').first();
		const width = ((await sample.boundingBox())?.width ?? 0) / ((await sample.textContent())?.length ?? 1);
		return [x + (column + 0.5) * width, y + height / 2];
	}
}

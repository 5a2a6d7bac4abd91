import {setTimeout as sleep} from 'node:timers/promises';
import {seededRandom} from '../../source/engine/random/random.ts';
import {BrowserScreen, launchChromium} from '../harness/browser.ts';
import {everyCell, shuffled} from '../harness/fleets.ts';
import {choose} from '../harness/menus.ts';
import {loopback, serveWithWeb} from '../harness/ssh.ts';

const view = {viewport: {width: 1200, height: 680}, colorScheme: 'dark'} as const;

function neighboursOf(cell: string): string[] {
	const [row, column] = [cell.charCodeAt(0), Number(cell.slice(1))];
	const at = (down: number, across: number): string => `${String.fromCharCode(row + down)}${column + across}`;
	return [at(0, 1), at(1, 0), at(0, -1), at(-1, 0)];
}

/** Fires round each hit, until two ships are sunk and another is hit. */
async function hunt(screen: BrowserScreen): Promise<void> {
	const open = new Set(shuffled(everyCell('classic-10'), seededRandom('browser')));
	const leads: string[] = [];
	let sunk = 0;
	while (open.size > 0) {
		const [cell = ''] = [...leads.filter((lead) => open.has(lead)), ...open];
		open.delete(cell);
		screen.type(`${cell.toLowerCase()}\r`);
		const text = await screen.shows(`${cell}: `);
		if (text.includes(`${cell}: HIT. `)) {
			sunk++;
			leads.length = 0;
		} else if (text.includes(`${cell}: HIT`)) {
			leads.unshift(...neighboursOf(cell));
			if (sunk >= 2) {
				return;
			}
		}
	}
}

/** A screenshot of a real Chromium, some way into a game. */
export async function browserPicture(file: string, home: string): Promise<void> {
	const {webPort, process: server} = await serveWithWeb(home);
	const browser = await launchChromium(true);
	try {
		const address = `http://${loopback}:${webPort}/`;
		const page = await (await browser.newContext(view)).newPage();
		// The screen's text can be read only without WebGL, so that is how the game is played.
		await page.goto(`${address}?no-webgl`);
		const screen = new BrowserScreen(page);
		await choose(screen, 'New game', 'classic-10');
		await screen.shows('Target');
		await hunt(screen);

		await page.goto(address);
		await page.locator('#keys .enter').waitFor({state: 'attached'});
		await sleep(1500);
		await page.screenshot({path: file});
	} finally {
		await Promise.all([browser.close(), server.kill()]);
	}
}

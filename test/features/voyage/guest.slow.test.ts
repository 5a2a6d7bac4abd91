import {onTestFinished} from 'vitest';
import {BrowserScreen, launchChromium} from '../../../scripts/harness/browser.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {loopback} from '../../../scripts/harness/ssh.ts';
import {testWith} from '../../helpers/programs.ts';
import {hostedServer} from '../../helpers/server.ts';

testWith('chromium')("a guest's voyage in a browser outlasts the page", async () => {
	const {webPort} = await hostedServer({web: {}});
	const browser = await launchChromium();
	onTestFinished(() => browser.close());
	const page = await browser.newPage();
	const screen = new BrowserScreen(page);
	await page.goto(`http://${loopback}:${webPort}/`);
	await screen.shows('New game');
	await choose(screen, 'New game', 'Voyage', 'Set sail');
	await screen.shows('Voyage 1/7');
	screen.type('c3\r');
	await screen.shows(/Missiles left +23/);
	await page.reload();
	await screen.shows(/23 missiles|Missiles left +23/);
});

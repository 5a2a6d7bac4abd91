import {expect, onTestFinished} from 'vitest';
import {BrowserScreen, launchChromium} from '../../../scripts/harness/browser.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {loopback} from '../../../scripts/harness/ssh.ts';
import {testWith} from '../../helpers/programs.ts';
import {hostedServer} from '../../helpers/server.ts';

const test = testWith('chromium');

test('a friend with only a browser keeps a game through a reload, a closed tab and a restart, and takes a name', async () => {
	const before = await hostedServer({web: {}});
	const browser = await launchChromium();
	onTestFinished(() => browser.close());
	const context = await browser.newContext();
	async function openTab(path = '/') {
		const page = await context.newPage();
		await page.goto(`http://${loopback}:${before.webPort}${path}`);
		return new BrowserScreen(page);
	}

	const first = await openTab();
	expect(await first.shows('Your games are kept for a week', 90_000)).not.toMatch(/ssh|terminal/i);
	await choose(first, 'New game', 'classic-6');
	await first.shows('Missiles');
	first.type('b5\r');
	await first.shows(/Missiles +1/);
	await first.page.reload();
	await first.shows(/Missiles +1/);
	await first.page.close();

	const second = await openTab();
	await second.shows(/Resume .*1 missile/);
	await before.close();
	await second.page.getByText('The server has stopped').waitFor();
	await hostedServer({web: {port: before.webPort}, folder: before.folder});
	await second.page.getByText('Connected again').waitFor();
	await choose(second, 'Resume');
	await second.shows(/Missiles +1/);
	second.type('c4\r');
	await second.shows(/Missiles +2/);
	await second.page.close();

	const third = await openTab();
	await third.shows('n choose a name');
	third.type('n');
	await third.shows('Everybody will see it');
	third.type('Noor\r');
	await third.shows(/Your pass.*\w{4}-\w{4}-\w{4}/s);
	await third.page.close();

	const fourth = await openTab();
	await fourth.shows(/Noor\n.*Resume .*2 missiles/s);
	await choose(fourth, 'Settings');
	expect(await fourth.shows('Sign out')).not.toMatch(/ssh|terminal/i);
	await choose(fourth, 'Sign out');
	await fourth.shows('Sign out?');
	fourth.type('y');
	await fourth.shows(/No game under way.*You are a guest/s);
}, 240_000);

import {expect, onTestFinished} from 'vitest';
import {BrowserScreen, launchChromium} from '../../../scripts/harness/browser.ts';
import {startGame} from '../../../scripts/harness/game-process.ts';
import {loopback, serveWithWeb} from '../../../scripts/harness/ssh.ts';
import {adminIn, sweep} from '../../helpers/admin.ts';
import {testWith} from '../../helpers/programs.ts';
import {scratch} from '../../helpers/scratch.ts';

const test = testWith('chromium');
const left = '\u001B[D';

async function serve(home, words = []) {
	const server = await serveWithWeb(home, {words});
	onTestFinished(() => server.process.kill());
	return server;
}

/** Each has storage of its own, which outlasts its tabs. */
async function newPhone(browser, port) {
	const context = await browser.newContext({
		viewport: {width: 390, height: 664},
		hasTouch: true,
		isMobile: true,
	});
	context.setDefaultTimeout(30_000);
	return async function openTab() {
		const page = await context.newPage();
		await page.goto(`http://${loopback}:${port}/`);
		return new BrowserScreen(page);
	};
}

async function fill({page}, label, text) {
	await page.getByLabel(label).fill(text);
	await page.locator('button.enter').tap();
}

/** Fires at each cell in turn, and gives the number of shots once the fleet is sunk. */
async function sink(screen, alreadyFired = 0) {
	const cells = sweep.trim().split('\n');
	const isOver = (text) => /FLEET SUNK|VICTORY|NEW BEST/.test(text);
	for (let fired = alreadyFired + 1; ; fired++) {
		screen.type(`${cells[fired - 1].toLowerCase()}\r`);
		if (
			isOver(await screen.shows((text) => isOver(text) || new RegExp(`Missiles +${fired}\\b`).test(text)))
		) {
			return fired;
		}
	}
}

test('a whole lesson on phones, with a closed tab, a locked room, a removal and a restart', async () => {
	const home = scratch();
	const server = await serve(home);
	const browser = await launchChromium();
	onTestFinished(() => browser.close());
	const projector = startGame('admin --data-dir data lesson monday --games 1 --mode classic-6'.split(' '), {
		home,
		columns: 120,
		rows: 40,
	});
	onTestFinished(() => projector.kill());
	const [, pin] = /Type the PIN (\d{6})/.exec(await projector.shows('0 here'));
	async function join(nickname) {
		const openTab = await newPhone(browser, server.webPort);
		const tab = await openTab();
		await fill(tab, 'PIN', pin);
		await fill(tab, 'Nickname', nickname);
		await tab.shows(`You are in, ${nickname}`);
		return {tab, openTab};
	}

	const [noor, sam, idle, cheat] = [
		await join('Noor'),
		await join('Sam'),
		await join('Idle'),
		await join('Cheat'),
	];
	await projector.shows('4 here');
	projector.type('l');
	await projector.shows('The room is locked');
	const late = await (await newPhone(browser, server.webPort))();
	await fill(late, 'PIN', pin);
	await late.shows('The room is locked');

	projector.type('s');
	await cheat.tab.shows(/Game 1 of 1.*\d:\d\d left/);
	await sink(cheat.tab);
	await projector.shows(/1 Cheat/);
	projector.type(`${left}${left}${left}${left}x`);
	await projector.shows('Remove Cheat?');
	projector.type('y');
	await cheat.tab.page.getByText('You have been removed from monday').waitFor();

	noor.tab.type('a1\r');
	await noor.tab.shows(/Missiles +1\b/);
	await noor.tab.page.close();
	const noorAgain = await noor.openTab();
	await noorAgain.shows('Carry on as Noor?');
	await noorAgain.page.getByRole('button', {name: /yes/i}).tap();
	await noorAgain.shows(/Game 1 of 1.*Missiles +1\b/s);

	const deadline = async () =>
		Date.parse(JSON.parse((await adminIn(home, 'event', 'list', '--json')).stdout)[0].until);
	const before = await deadline();
	server.process.kill('SIGKILL');
	await server.process.exited;
	const killedAt = Date.now();
	await noorAgain.page.locator('body.is-offline').waitFor({state: 'attached'});
	await projector.shows('The server is not running');
	const restartedAt = Date.now();
	await serve(home, ['--web-port', String(server.webPort)]);
	expect(await deadline()).toBeGreaterThanOrEqual(before + restartedAt - killedAt);
	for (const {page} of [noorAgain, sam.tab, idle.tab]) {
		await page.locator('body:not(.is-offline)').waitFor({state: 'attached'});
	}

	await noorAgain.shows(/Game 1 of 1.*Missiles +1\b/s);
	await sam.tab.shows('Game 1 of 1');
	const [noorShots, samShots] = await Promise.all([sink(noorAgain, 1), sink(sam.tab)]);
	await adminIn(home, 'event', 'close', 'monday');

	const exported = async (table) => JSON.parse((await adminIn(home, 'export', table, '--json')).stdout);
	const games = await exported('games');
	const gameOf = (pupil) => games.find(({name}) => name === pupil);
	expect([gameOf('Noor').shots, gameOf('Sam').shots]).toEqual([noorShots, samShots]);
	const expected = {
		Noor: Math.min(36, gameOf('Noor').adjustedShots),
		Sam: Math.min(36, gameOf('Sam').adjustedShots),
		Idle: 36,
	};
	const marks = await exported('events');
	expect(Object.fromEntries(marks.map((row) => [row.name, row.meanAdjustedShots]))).toEqual(expected);
	for (const [pupil, tab] of Object.entries({Noor: noorAgain, Sam: sam.tab, Idle: idle.tab})) {
		const place = 1 + Object.values(expected).filter((mark) => mark < expected[pupil]).length;
		expect(marks.find(({name}) => name === pupil).rank).toBe(place);
		const text = (await tab.shows('monday is over')).replace(/[│\s]+/g, ' ');
		const [, mark, told] = /Your mark is ([\d.]+), and you came (\d)/.exec(text);
		expect([Math.abs(mark - expected[pupil]) < 0.06, Number(told)]).toEqual([true, place]);
	}

	expect(await projector.shows(/over.*Idle/s)).not.toContain('Cheat');
}, 300_000);

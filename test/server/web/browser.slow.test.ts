import {once} from 'node:events';
import http from 'node:http';
import net from 'node:net';
import type {Browser} from 'playwright-core';
import {afterAll, expect, onTestFinished} from 'vitest';
import {BrowserScreen, launchChromium} from '../../../scripts/harness/browser.ts';
import {parseRemote} from '../../../scripts/harness/command-lines.ts';
import {keys} from '../../../scripts/harness/emulator.ts';
import {everyCell} from '../../../scripts/harness/fleets.ts';
import {PtyProcess} from '../../../scripts/harness/game-process.ts';
import {choose, confirmFleet, quickMatch} from '../../../scripts/harness/menus.ts';
import {loopback} from '../../../scripts/harness/ssh.ts';
import {printLocation} from '../../../source/engine/notation/notation.ts';
import {dailySea} from '../../../source/engine/rules/daily.ts';
import {testWith} from '../../helpers/programs.ts';
import {scratch} from '../../helpers/scratch.ts';
import {hostedServer} from '../../helpers/server.ts';
import {makePass, openLesson} from './lesson.ts';

const test = testWith('chromium');
const phone = {viewport: {width: 390, height: 664}, hasTouch: true, isMobile: true};
let browser: Browser | undefined;
afterAll(() => browser?.close());

async function openContext(options = {}) {
	browser ??= await launchChromium();
	const context = await browser.newContext(options);
	context.setDefaultTimeout(20_000);
	onTestFinished(() => context.close());
	return context;
}

/** The test fails if the page throws, or breaks its own security policy. */
async function openTab(context, port, path = '/') {
	const page = await context.newPage();
	const errors = [];
	page.on('pageerror', (error) => errors.push(error.message));
	page.on('console', (message) => /Content.Security/.test(message.text()) && errors.push(message.text()));
	onTestFinished(() => expect(errors).toEqual([]));
	await page.goto(`http://${loopback}:${port}${path}`);
	return new BrowserScreen(page);
}

async function listen(server) {
	await once(server.listen(0, loopback), 'listening');
	onTestFinished(() => void server.close());
	return server.address().port;
}

/** A relay to the server, which can be cut as a network is. */
async function network(port) {
	const sockets = [];
	const state = {isDown: false};
	const relay = net.createServer((near) => {
		const far = net.connect(port, loopback);
		for (const [from, to] of [
			[near, far],
			[far, near],
		]) {
			sockets.push(from.on('error', () => {}).on('close', () => to.destroy()));
			void (state.isDown ? from.destroy() : from.pipe(to));
		}
	});
	return {
		port: await listen(relay),
		setDown(isDown) {
			state.isDown = isDown;
			for (const socket of isDown ? sockets : []) {
				socket.destroy();
			}
		},
	};
}

/** Fires at each cell in turn until the screen shows the end. */
async function fireUntil(screen, cells, end) {
	for (const cell of cells) {
		screen.type(`${cell.toLowerCase()}\r`);
		if (end.test(await screen.shows((text) => text.includes(`${cell}: `) || end.test(text)))) {
			return;
		}
	}

	await screen.shows(end);
}

test('a pupil joins by PIN on a phone, plays by touch, and is forgotten with the tab unless they ask', async () => {
	const server = await hostedServer({web: {}});
	const pin = await openLesson(server);
	const context = await openContext(phone);
	const screen = await openTab(context, server.webPort);
	const {page} = screen;
	const press = (name) => page.getByRole('button', {name}).tap();
	await screen.shows('Sign in');
	await page.locator('#screen').tap();
	await page.keyboard.insertText(pin);
	expect(await page.getByLabel('PIN').inputValue()).toBe(pin);
	await page.locator('button.enter').tap();
	// As a phone's keyboard does, this replaces the whole word.
	await page.getByLabel('Nickname').fill('Zoe');
	await page.getByLabel('Nickname').fill('Zoë');
	await page.keyboard.press('Enter');
	await screen.shows('You are in, Zoë');
	await page.locator('button.enter').tap();
	await screen.shows('Target');

	const cell = await screen.pointOfCell('C4');
	await page.touchscreen.tap(...cell);
	expect(await screen.shows(/Target +C4/)).toMatch(/Missiles 0/);
	await page.touchscreen.tap(...cell);
	await screen.shows(/Missiles 1/);
	await press('→');
	await press('Fire');
	expect(await screen.shows('C5: ')).toMatch(/Missiles 2/);
	expect(screen.text).not.toMatch(/enter fire|pgdn/);
	expect(await page.getByRole('button', {name: 'Water w'}).count()).toBe(1);

	const other = await openTab(context, server.webPort);
	await other.page.getByLabel('PIN').fill(pin);
	await other.page.keyboard.press('Enter');
	await other.page.getByLabel('Nickname').fill('Max');
	await other.page.keyboard.press('Enter');
	await other.page.getByRole('button', {name: /remember/i}).tap();
	await expect.poll(() => other.page.evaluate(() => Object.keys(localStorage).join())).toContain('sign-in');
	await other.page.close();
	expect(await (await openTab(context, server.webPort)).shows('New game')).toContain('Max');
});

test('a large window gets a large board, on which a click aims at the nearest cell and a hint is a button', async () => {
	const server = await hostedServer({web: {}});
	const screen = await openTab(await openContext({viewport: {width: 1200, height: 680}}), server.webPort);
	const {page} = screen;
	await choose(screen, 'New game', 'classic-10');
	await screen.shows('Target');
	const [[x, lower], [, upper]] = [await screen.pointOfCell('G5'), await screen.pointOfCell('F5')];
	expect(lower - upper).toBeGreaterThan(50);
	await page.mouse.click(x, (lower + upper) / 2 + 3);
	await screen.shows(/Target +G5/);
	await page.mouse.click(x, (lower + upper) / 2 - 3);
	await screen.shows(/Target +F5/);
	const {x: left, y: top} = await page.locator('.xterm-rows').getByText('fire').last().boundingBox();
	await page.mouse.click(left + 15, top + 8);
	await screen.shows('F5: ');
});

test("a phone's cells are square, and the row of pixels between two goes to the nearer", async () => {
	const server = await hostedServer({web: {}});
	const screen = await openTab(await openContext(phone), server.webPort);
	await choose(screen, 'New game', 'classic-10');
	await screen.shows('Target');
	const [[x, y], [left, above]] = [await screen.pointOfCell('G5'), await screen.pointOfCell('F4')];
	expect(Math.min(x - left, y - above)).toBeGreaterThanOrEqual(30);
	await screen.page.touchscreen.tap(x, y - 13);
	await screen.shows(/Target +G5/);
	await screen.page.getByRole('button', {name: 'Help'}).tap();
	expect(await screen.shows('Keys here')).not.toMatch(/Space|pgdn|ctrl|backspace|Esc/);
});

test("the page takes the theme's background, and Settings offers only what a browser can use", async () => {
	const server = await hostedServer({web: {}});
	const screen = await openTab(await openContext({colorScheme: 'dark'}), server.webPort);
	const background = () => screen.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
	await choose(screen, 'Settings', 'Theme');
	await screen.shows(/Theme +dark/);
	await choose(screen, 'Theme');
	await expect.poll(background).toBe('rgb(255, 255, 255)');
	await choose(screen, 'Theme');
	await expect.poll(background).toBe('rgb(30, 30, 30)');
	expect(screen.text).not.toMatch(/Mouse|Quiet/);
});

test('a guest plays a whole game, through a reload and a lost network', async () => {
	const server = await hostedServer({web: {}});
	const link = await network(server.webPort);
	const screen = await openTab(await openContext(), link.port);
	const {page} = screen;
	expect(await page.title()).toBe('Battleship');
	await choose(screen, 'New game', 'classic-6');
	await screen.shows('Enemy');
	const cell = await screen.pointOfCell('A1');
	await page.mouse.click(...cell);
	await page.mouse.click(...cell);
	await screen.shows('A1: ');
	await page.reload();
	await screen.shows('A1: ');

	link.setDown(true);
	await page.getByText('Not connected').waitFor();
	await page.keyboard.type('f6\r');
	link.setDown(false);
	await page.getByText('Connected again').waitFor();
	screen.type('a2\r');
	expect(await screen.shows('A2: ')).toMatch(/Missiles +2\b/);

	await fireUntil(screen, everyCell('classic-6').slice(2), /r review/);
	expect(server.log.filter((line) => line.includes('joined'))).toHaveLength(1);
});

test('a pupil signs in with a pass, and copies the result of the daily board', async () => {
	const server = await hostedServer({web: {}});
	const pass = await makePass(server, await openLesson(server), 'Zed');
	const screen = await openTab(await openContext({permissions: ['clipboard-read']}), server.webPort);
	const {page} = screen;
	await screen.shows('PIN or pass');
	screen.type(`${pass}\r`);
	await choose(screen, 'Daily');
	if (!(await screen.shows(/Enemy|Board/)).includes('Enemy')) {
		await choose(screen, 'Board');
	}

	await screen.shows('Enemy');
	const land = dailySea('2030-03-10').rules.islands.map(printLocation);
	const water = everyCell('classic-10').filter((cell) => !land.includes(cell));
	await fireUntil(screen, water, /all sunk/);
	await screen.shows('c copy');
	screen.type('c');
	await page.getByText('Copied.', {exact: true}).waitFor();
	expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
		/^Battleship #\d+\n\d+ missiles.*🟦/s,
	);
});

testWith('chromium', 'ssh')('a browser and a real ssh client meet in one duel', async () => {
	const server = await hostedServer({web: {}});
	const options = ['StrictHostKeyChecking=no', 'UserKnownHostsFile=/dev/null', 'PubkeyAuthentication=no'];
	const words = [
		'-F',
		'none',
		...options.map((option) => `-o${option}`),
		'-p',
		`${server.port}`,
		`ada@${loopback}`,
	];
	const ssh = new PtyProcess('ssh', words, {home: scratch()});
	onTestFinished(() => ssh.kill());
	const tab = await openTab(await openContext(), server.webPort);
	await choose(ssh, ...quickMatch);
	await choose(tab, ...quickMatch);
	await Promise.all([ssh.shows('Place your fleet'), tab.shows('Place your fleet')]);
	ssh.type(confirmFleet);
	tab.type(keys.tab);
	tab.type(keys.enter);
	const [first, second] = (await tab.shows(/(Your|'s) turn/)).includes('Your turn') ? [tab, ssh] : [ssh, tab];
	for (const [shooter, target, cell] of [
		[first, second, 'B5'],
		[second, first, 'C6'],
	]) {
		await shooter.shows('Your turn');
		shooter.type(`${cell.toLowerCase()}\r`);
		await target.shows(`${cell}: `);
	}

	ssh.type('x');
	await ssh.shows(/Resign/);
	ssh.type('y');
	await tab.shows('You win');
});

test("another site's page cannot open the socket", async () => {
	const {webPort, log} = await hostedServer({web: {}});
	const site = await listen(http.createServer((_, response) => response.end('another site')));
	const {page} = await openTab(await openContext(), site);
	const connect = (url) =>
		new Promise((resolve) =>
			Object.assign(new WebSocket(url), {onopen: () => resolve('open'), onerror: () => resolve('refused')}),
		);
	expect(await page.evaluate(connect, `ws://${loopback}:${webPort}/`)).toBe('refused');
	expect(log.join('\n')).toContain(`a page at "http://${loopback}:${site}"`);
});

test('under a path, the game follows the light theme, links to the plain game, and says when it has ended', async () => {
	const server = await hostedServer({web: {address: new URL('https://games.example/sea')}});
	const screen = await openTab(await openContext({colorScheme: 'light'}), server.webPort, '/sea');
	const {page} = screen;
	await choose(screen, 'New game', 'classic-10');
	await screen.shows('Enemy');
	const titleColour = () =>
		page
			.locator('.xterm-rows')
			.getByText('BATTLESHIP', {exact: true})
			.evaluate((span) => getComputedStyle(span).color);
	const onLight = await titleColour();
	await page.emulateMedia({colorScheme: 'dark'});
	await expect.poll(titleColour).not.toBe(onLight);

	await page.keyboard.press('Shift+Tab');
	await Promise.all([page.waitForURL('**/sea?plain'), page.keyboard.press('Enter')]);
	const log = () => page.getByRole('log').innerText();
	await expect.poll(log).toContain('BATTLESHIP');
	await page.getByLabel('Your move').fill('b5');
	await page.keyboard.press('Enter');
	await expect.poll(log).toMatch(/B5: (HIT|MISS)/);
	await page.reload();
	await expect.poll(log).toMatch(/B5: (HIT|MISS)/);
	await page.keyboard.type('quit\n');
	await expect.poll(log).toContain('or type a command');
	const [, suggested] = /a command such as (.*)\./.exec(await log());
	for (const command of suggested.split(/, | or /)) {
		expect(parseRemote(command).code, command).not.toBe(2);
	}

	await page.keyboard.type('whoami\n');
	await expect.poll(log).toMatch(/^guest\nYou are a guest.*or type a command/s);

	await page.getByRole('link', {name: 'full screen'}).click();
	await screen.shows('New game');
	await server.close();
	await page.getByText('The server has stopped').waitFor();
});

import fs from 'node:fs';
import path from 'node:path';
import type {Browser} from 'playwright-core';
import {afterAll, expect, onTestFinished} from 'vitest';
import {BrowserScreen, launchChromium} from '../../../scripts/harness/browser.ts';
import {choose} from '../../../scripts/harness/menus.ts';
import {loopback, makeKey} from '../../../scripts/harness/ssh.ts';
import {testWith} from '../../helpers/programs.ts';
import {hostedServer, inLines} from '../../helpers/server.ts';
import {makePass, openLesson} from '../../server/web/lesson.ts';

const test = testWith('chromium');
let browser: Browser | undefined;
afterAll(() => browser?.close());

/** A server that knows Zed, and a browser. */
async function setUp(options = {}) {
	const server = await hostedServer({web: {}, ...options});
	const pass = await makePass(server, await openLesson(server), 'Zed');
	browser ??= await launchChromium();
	const context = await browser.newContext();
	context.setDefaultTimeout(20_000);
	onTestFinished(() => context.close());
	async function openTab(path = '/') {
		const page = await context.newPage();
		await page.goto(`http://${loopback}:${server.webPort}${path}`);
		return new BrowserScreen(page);
	}

	async function signIn() {
		const tab = await openTab();
		await tab.shows('PIN or pass');
		tab.type(`${pass}\r`);
		await tab.shows('New game');
		return tab;
	}

	return {server, pass, openTab, signIn};
}

const stored = ({page}) => page.evaluate(() => JSON.stringify([{...localStorage}, {...sessionStorage}]));
const ending = ({page}) => page.getByRole('dialog').innerText();

async function agreeTo(tab, entry, question) {
	await choose(tab, 'Settings', entry);
	await tab.shows(question);
	tab.type('y');
}

test('signing out in one tab ends the others, however they signed in, and a reload brings nothing back', async () => {
	const {openTab, signIn} = await setUp();
	const [separate, elsewhere, first] = [await signIn(), await signIn(), await signIn()];
	await elsewhere.page.goto('about:blank');
	await agreeTo(first, 'Remember me', 'Stay signed in');
	await first.shows('remembers you');
	await agreeTo(await openTab(), 'Sign out', 'Sign out?');
	await elsewhere.page.goBack();
	for (const tab of [first, separate, elsewhere]) {
		expect(await ending(tab)).toMatch(/^You have signed out\.\s+Play again$/);
		await tab.page.reload();
		await tab.shows('PIN or pass');
		expect(await stored(tab)).not.toContain('sign-in');
	}
});

test('the page after Quit names the player and signs out, and so does the plain page', async () => {
	const {server, pass, openTab, signIn} = await setUp();
	const tab = await signIn();
	expect(await stored(tab)).not.toContain(pass);
	await choose(tab, 'Quit');
	expect(await ending(tab)).toContain('You are signed in as Zed.');
	await tab.page.getByRole('button', {name: 'Sign out'}).click();
	await tab.page.getByRole('button', {name: 'Play again'}).click();
	await tab.shows('PIN or pass');

	const {page} = await openTab('/?plain');
	const log = () => page.getByRole('log').innerText();
	for (const [prompt, line] of [
		['PIN or pass', pass],
		['BATTLESHIP', 'quit'],
		['You are signed in as Zed', 'sign out'],
		['You have signed out', 'whoami'],
	]) {
		await expect.poll(log).toContain(prompt);
		await page.keyboard.type(`${line}\n`);
	}

	await expect.poll(log).toContain('You are a guest');
	// Only the token of the lesson's first visit is left.
	expect(JSON.parse(fs.readFileSync(path.join(server.folder, 'tokens.json'), 'utf8')).tokens).toHaveLength(1);
});

test('a pass that 1.2.0 remembered is exchanged, and the page is back by itself after a restart', async () => {
	const {server, pass, openTab} = await setUp();
	const old = await openTab();
	await old.page.evaluate((kept) => localStorage.setItem('battleship pass ', kept), pass);
	const tab = await openTab();
	expect(await tab.shows('New game')).toContain('Zed');
	expect(await stored(tab)).not.toContain(pass);

	await server.close();
	await tab.page.getByText('The server has stopped').waitFor();
	await hostedServer({web: {port: server.webPort}, folder: server.folder});
	await tab.page.getByText('Connected again').waitFor();
	expect(await tab.shows('New game')).toContain('Zed');
	expect(await (await openTab()).shows('New game')).toContain('Zed');
});

test('a full server says so, and Play again signs in once there is room', async () => {
	const {server, signIn} = await setUp({limits: {players: 1}});
	const tab = await signIn();
	await choose(tab, 'Quit');
	await ending(tab);
	// A guest would give up the seat.
	const ada = await server.screen('ada', makeKey());
	await ada.shows('New game');
	await tab.page.getByRole('button', {name: 'Play again'}).click();
	await expect.poll(() => ending(tab)).toContain('The server is full');
	await choose(ada, 'Quit');
	await ada.exited;
	await tab.page.getByRole('button', {name: 'Play again'}).click();
	expect(await tab.shows('New game')).toContain('Zed');
});

test('an invitation link leads into the duel, and a reload stays in it', async () => {
	const {server, pass, openTab} = await setUp();
	const ada = await inLines(await server.connect('ada', makeKey()), 'host');
	await ada.prints(/Code: \w{6}/);
	const tab = await openTab(`/?join=${/Code: (\w{6})/.exec(ada.output)[1]}`);
	await tab.shows('PIN or pass');
	tab.type(`${pass}\r`);
	await tab.shows('Place your fleet');
	await tab.page.reload();
	await tab.shows('Place your fleet');
});

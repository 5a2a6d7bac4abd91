import {expect, onTestFinished} from 'vitest';
import {BrowserScreen, launchChromium} from '../../../scripts/harness/browser.ts';
import {loopback} from '../../../scripts/harness/ssh.ts';
import {testWith} from '../../helpers/programs.ts';
import {hostedServer} from '../../helpers/server.ts';

const test = testWith('chromium');

async function setUp(hasWebgl = false) {
	const {webPort} = await hostedServer({web: {}});
	const browser = await launchChromium(hasWebgl);
	onTestFinished(() => browser.close());
	const page = await browser.newPage();
	return {page, screen: new BrowserScreen(page), address: `http://${loopback}:${webPort}/`};
}

test('a page on plain HTTP sends and is sent nothing readable', async () => {
	const {page, screen, address} = await setUp();
	const frames = [];
	const record = ({payload}) => frames.push(payload);
	page.on('websocket', (socket) => socket.on('framesent', record).on('framereceived', record));
	await page.goto(address);
	await screen.shows('New game');
	expect(frames.length).toBeGreaterThan(3);
	expect(frames.filter((frame) => /hello|welcome|Practice/.test(frame))).toEqual([]);
});

test('on a Mac, dragging with Option selects text', async () => {
	const {page, screen, address} = await setUp();
	await page.addInitScript(() => Object.defineProperty(navigator, 'platform', {value: 'MacIntel'}));
	await page.goto(address);
	await screen.shows('New game');
	const {x, y, width, height} = await page
		.locator('.xterm-rows > div', {hasText: 'New game'})
		.first()
		.boundingBox();
	await page.keyboard.down('Alt');
	await page.mouse.move(x + 1, y + height / 2);
	await page.mouse.down();
	await page.mouse.move(x + width - 1, y + height / 2);
	await page.mouse.up();
	const copied = await page.locator('.xterm').evaluate((terminal) => {
		const clipboardData = new DataTransfer();
		terminal.dispatchEvent(new ClipboardEvent('copy', {clipboardData}));
		return clipboardData.getData('text/plain');
	});
	expect(copied).toContain('New game');
});

test('?no-webgl draws without WebGL in a browser that has it', async () => {
	const {page, screen, address} = await setUp(true);
	await page.goto(address);
	expect(await page.locator('.xterm canvas').count()).toBeGreaterThan(0);
	await page.goto(`${address}?no-webgl`);
	await screen.shows('New game');
	expect(await page.locator('.xterm canvas').count()).toBe(0);
});

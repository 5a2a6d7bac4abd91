import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {modes} from '../../source/engine/modes.ts';
import {ControlContext} from '../../source/terminal/control.ts';
import {App} from '../../source/ui/app.tsx';
import {screensFor} from '../../source/ui/run.tsx';
import {finish, fireAt, world} from '../helpers/world.ts';

function show(session, opening = {}) {
	const size = {columns: 80, rows: 24};
	const nothing = () => () => {};
	const terminal = {
		capabilities: {colours: '256', unicode: true},
		size: {get: () => size, subscribe: nothing},
		configure() {},
		holdKeys() {},
		showCursor: nothing,
		listen: nothing,
	};
	const app = (
		<ControlContext value={terminal}>
			<App session={session} screens={screensFor(opening)} leaveBehind={() => {}} />
		</ControlContext>
	);
	const {lastFrame, stdin, rerender, unmount} = render(app);
	onTestFinished(unmount);
	return {
		text: () => stripVTControlCharacters(lastFrame()),
		press(...pressed) {
			for (const key of pressed) {
				stdin.write(key);
				rerender(app);
			}
		},
	};
}

test('the main menu lists its entries, and New game each mode with its rules', async () => {
	const {text, press} = show(await world().local());
	expect(text()).toMatch(/› {2}New game.*Resume.*Daily.*Duel.*High scores.*History.*Settings.*Help.*Quit/s);
	press(keys.enter, keys.up, keys.up);
	expect(text()).toMatch(/valencia +10×10, 5 ships; wrecks are shown; repeats are free/);
	expect(text()).toMatch(/› {2}fog +5×5, 5 ships; a hit sinks; no marks.*A perfect game is 5 shots/s);
});

test('the battle shows the board, the fleet, the counters, the results and the keys', async () => {
	const session = await world().local();
	const seat = await session.games.startSolo({rules: modes.valencia, seed: 'golden'});
	await finish(seat, [
		'a1',
		...seededShips('valencia', 'golden')[4],
		seededShips('valencia', 'golden')[1][0],
	]);
	const {text, press} = show(session, {seat});
	press('j', '1');
	await expect(`${text().replace(/ +$/gm, '')}\n`).toMatchFileSnapshot('../fixtures/battle.txt');
});

test('Resume with nothing saved says so and starts a game', async () => {
	const {text, press} = show(await world().local());
	press(keys.down, keys.enter);
	await expect.poll(text).toMatch(/Enemy waters.*No saved game to resume/s);
});

test('Resume lists several games, latest first, and discards one after asking', async () => {
	const place = world();
	const session = await place.local();
	for (const mode of ['classic-6', 'classic-8']) {
		await fireAt(await session.games.startSolo({rules: modes[mode]}), 'a1');
		await place.clock.advance(60);
	}

	const {text, press} = show(session);
	press('2');
	await expect.poll(text).toMatch(/classic-8 +1 shot, 0\/5 sunk +2030-03-10 12:01.*classic-6/s);
	press('x');
	expect(text()).toContain('Discard this game? (y/N)');
	press('y');
	await expect.poll(text).not.toContain('classic-8');
	expect(text()).toContain('classic-6');
});

test("High scores show the top ten and the player's own record", async () => {
	const session = await world().local('船長');
	const shots = (await finish(await session.games.startSolo({rules: modes['classic-6']}))).waters[1].counters
		.fired;
	const {text, press} = show(session);
	press('5', keys.right);
	await expect.poll(text).toMatch(new RegExp(`1 船長 +${shots} +${(900 / shots).toFixed(1)}% +2030-03-10`));
	expect(text()).toMatch(new RegExp(`Played +1 +█.*Best +${shots}.*Mean +${shots}\\.0`, 's'));
});

test('fog asks whether to show the ships, and then lists them after every shot', async () => {
	const session = await world().local();
	const ships = seededShips('fog', 'x')
		.flat()
		.map((cell) => cell.toLowerCase());
	const {text, press} = show(session, {seat: await session.games.startSolo({rules: modes.fog, seed: 'x'})});
	expect(text()).toContain('Show the ships?');
	press('y');
	await expect.poll(text).toContain(ships.map((cell) => `${cell} up`).join(', '));
	press(...ships[0], keys.enter);
	await expect.poll(text).toContain(`${ships[0]} sunk, ${ships[1]} up`);
});

import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {tipNames} from '../../source/engine/accounts/profile.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {screensFor} from '../../source/ui/run.tsx';
import {showWithInk} from '../helpers/ink.tsx';
import {finish, fireAt, playSolo, start, world} from '../helpers/world.ts';

const show = (session) => showWithInk(session, screensFor({}));

test('the main menu lists its entries, and New game says what each mode is for', async () => {
	const {text, choose, highlight} = show(await world().local());
	expect(text()).toMatch(/› {2}New game.*Resume.*Daily.*Practice.*High scores.*Settings.*Quit/s);
	await choose('New game');
	expect(text()).toMatch(/› {2}Classic +The classic game.*Quick.*Weapons.*Sea Battle.*More +classic-8/s);
	expect(text()).toMatch(/10x10, 5 ships\. You are told which ship/);
	await highlight('fog');
	expect(text()).toMatch(/› {2}fog +A test of memory.*5x5, 5 ships/s);
});

test('the battle shows the board, the fleet, the counters, the results and the keys', async () => {
	const session = await world().local();
	const ships = seededShips('valencia', 'golden');
	await session.send({type: 'changeProfile', choices: {seenTips: tipNames}});
	await start(session, {type: 'startSolo', rules: modes.valencia, seed: 'golden'});
	await finish(session, ['a1', ...ships[4], ships[1][0]]);
	const {text, press} = show(session);
	press('j', '1');
	await expect(`${text().replace(/ +$/gm, '')}\n`).toMatchFileSnapshot('./battle.txt');
});

test('Resume with nothing saved says so and starts a game', async () => {
	const {text, choose} = show(await world().local());
	await choose('Resume');
	await expect.poll(text).toMatch(/Enemy waters.*No saved game to resume/s);
});

test('Resume lists several games, latest first, and discards one after asking', async () => {
	const place = world();
	const earlier = await place.local();
	for (const mode of ['classic-6', 'classic-8']) {
		await start(earlier, {type: 'startSolo', rules: modes[mode]});
		await fireAt(earlier, 'a1');
		await place.clock.advance(60);
	}

	const {text, press, choose} = show(await place.local());
	await choose('Resume');
	await expect.poll(text).toMatch(/2030-03-10 12:01 +classic-8 +1 missile, 0\/5 sunk.*12:00 +Quick/s);
	press('x');
	expect(text()).toContain('Discard this game? (y/N)');
	press('y');
	await expect.poll(text).not.toContain('classic-8');
	expect(text()).toContain('Quick');
});

test("High scores show the top ten and the player's own record", async () => {
	const place = world();
	const shots = (await playSolo(await place.local('船長'))).waters[1].counters.fired;
	const {text, choose} = show(await place.local('船長'));
	await choose('High scores');

	await expect.poll(text).toMatch(`船長: ${shots} missiles, on 2030-03-10`);
	expect(text()).toMatch(new RegExp(`Played +1\\s.*Best +${shots}.*Mean +${shots}\\.0`, 's'));
});

test('fog asks whether to show the ships, and then lists them after every shot', async () => {
	const session = await world().local();
	const ships = seededShips('fog', 'x')
		.flat()
		.map((cell) => cell.toLowerCase());
	await start(session, {type: 'startSolo', rules: modes.fog, seed: 'x'});
	const {text, press} = show(session);
	expect(text()).toMatch(/^(?!.*Target).*Before you begin.*Show the ships\?/s);
	press('y');
	await expect.poll(text).toContain(ships.map((cell) => `${cell} up`).join(', '));
	press(...ships[0], keys.enter);
	await expect.poll(text).toContain(`${ships[0]} sunk, ${ships[1]} up`);
});

import {describe, expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseRules} from '../../source/engine/rules/setup.ts';
import {openApp} from '../helpers/app.tsx';
import {cell} from '../helpers/cells.ts';
import {markAt, narrow, openDuel, openSolo} from '../helpers/games.ts';
import {placeDraft} from '../helpers/matches.ts';
import {withCup} from '../helpers/tournaments.ts';

// With the seed `golden`, the Battleship lies on A1 to A4 or A2 to A5, and the Destroyer on E5 and F5.
const plain = {mode: 'arsenal', colours: 'none', ...narrow};
const marks = (app, cells) =>
	cells
		.split(' ')
		.map((each) => markAt(app, each)[1])
		.join('');

function clickOn({screen}, word) {
	const lines = screen.text.split('\n');
	const y = lines.findLastIndex((line) => line.includes(word));
	const at = `${lines[y].indexOf(word) + 1};${y + 1}`;
	return `\u001B[<0;${at}M\u001B[<0;${at}m`;
}

describe('alone', () => {
	test('one key goes round the weapons, and the reach of each follows the cursor', async () => {
		const app = await openSolo(plain);
		await app.press('vc3', /Sonar {2}C3.*\[Sonar 3\]/s);
		expect(marks(app, 'B2 B3 D4 E3')).toBe('○○○·');
		await app.press(`v${keys.down}`, /Strike {2}D3/);
		expect(marks(app, 'C3 C2 D4 E3')).toBe('×·××');
		await app.press('v', '[Torpedo 2→]');
		expect(marks(app, 'D1 D10 C3')).toBe('►►·');
		await app.press('v', /Torpedo {2}3$/m);
		expect(marks(app, 'A3 J3 D1')).toBe('▼▼·');
		await app.press('v', 'Target  D3');
		expect(marks(app, 'A3 D3')).toBe('··');
	});

	test('a click arms a weapon, turns it and puts it away', async () => {
		const app = await openSolo(plain);
		await app.press('a10\rb10\r', '2 B10: ');
		await app.press(clickOn(app, 'Torpedo 2'), '[Torpedo 2→]');
		await app.press(clickOn(app, 'Torpedo 2'), '[Torpedo 2↓]');
		await app.press(clickOn(app, 'Strike 2'), '[Strike 2]');
		await app.press(clickOn(app, 'Strike 2'), 'Target');
	});

	test("a sonar's number counts down as its ships are hit, and its own cell can still be fired at", async () => {
		const app = await openSolo(plain);
		await app.press('vf5\rj1', /Target {2}J1.*Sonar 2.*Missiles 1 .*1 SONAR F5: 2/s);
		expect(markAt(app, 'F5')).toBe('‹2›');
		await app.press('e5\rj1', /Target {2}J1.*2 E5: HIT/s);
		expect(markAt(app, 'F5')).toBe('‹1›');
		await app.press('f5\rj1', /Target {2}J1.*3 F5: /s);
		expect(markAt(app, 'F5').slice(1)).toBe('H0');
	});

	test('a strike is one missile and one entry of the log, with any ship that it sank', async () => {
		const app = await openSolo({mode: 'arsenal'});
		const text = await app.press('vve5\rj1\r', '2 J1: ');
		expect(text).toMatch(/Strike 1.*Missiles +2 .*1 STRIKE E5: HIT E5 F5\n.*F5: HIT. YOU SANK MY Destroyer/s);
	});

	test('a use that is refused costs nothing, and leaves the weapon armed', async () => {
		const app = await openSolo({...plain, rules: parseRules({...modes.arsenal, islands: [cell('c1')]})});
		expect(markAt(app, 'C1')).toBe('▲▲▲');
		expect(await app.press('vvvc5\r', 'would reach no new cell')).toContain('[Torpedo 2→]');
	});

	test.each([
		['sonar', 'vh8\r', 2, '(·)'],
		['strike', 'vvh8\r', 1, '\\M/'],
		['torpedo', 'vvvj8\r', 0, '=M>'],
	])(
		'the %s has an animation that reads without colour, and holds up no key',
		async (_, typed, frames, seen) => {
			const app = await openSolo({...plain, settings: {animation: true}});
			await app.press(`${typed}b9`, /Target {2}B9.*Missiles 1 /s);
			for (let frame = 0; frame < frames; frame++) {
				await app.clock.advance(0.08);
				await app.press(frame % 2 ? 'b9' : 'b8', frame % 2 ? 'Target  B9' : 'Target  B8');
			}

			await app.shows(seen);
		},
	);

	test('a limit on missiles is counted down to an ending of its own', async () => {
		const app = await openSolo({rules: parseRules({...modes['classic-6'], missiles: 2})});
		await app.press('a1\r', /Missiles left +1 /);
		expect(await app.press('a2\r', 'OUT OF MISSILES')).not.toMatch(/GAME OVER|Out of missiles/);
	});
});

describe('in a duel', () => {
	test('placing says which ship carries what, and a ship on an island cannot begin', async () => {
		const app = await openDuel({rules: parseRules({...modes.arsenal, islands: [cell('a1')]})});
		await app.shows(/Destroyer .* torpedo.*Submarine .* sonar/s);
		await app.press('a1', /island/);
		expect(markAt(app, 'A1')).toBe('!X!');
	});

	test("a weapon that is typed during the computer's turn waits for the player's", async () => {
		const app = await openDuel({mode: 'arsenal', computerPause: 500});
		await app.press('\r', /'s turn|Your turn/);
		await app.press('j1\rvf5\rj2\r', 'Target  J2');
		await expect
			.poll(async () => {
				await app.clock.advance(1);
				return app.session.game.get().waters[1].shots.map(({result}) => result);
			})
			.toEqual(['miss', 'sounding', 'miss']);
	});

	test("the opponent and a watcher see a sonar's number, and what is left", async () => {
		const place = await withCup(['ada', 'bob'], {rules: modes.arsenal});
		await place.cup('start');
		const both = Object.values(place.sessions);
		await Promise.all(both.map(placeDraft));
		const [mover, waiter] = both[0].game.get().turn === both[0].game.get().side ? both : both.toReversed();
		const watcher = await place.guest('eve');
		await watcher.send({type: 'watch', game: mover.game.get().id});
		const [first, second, eve] = [mover, waiter, watcher].map((session) => openApp(session));
		await first.press('ve5\r', /You +SONAR E5: \d/);
		await second.shows(/v {2}Sonar 3.*Theirs Sonar 2.*SONAR E5: \d/s);
		expect(await eve.shows(/‹\d›.*SONAR E5: \d/s)).toMatch(/: Sonar 2.*: Sonar 3|: Sonar 3.*: Sonar 2/s);
	});

	test('in a salvo a weapon is the whole turn, and takes back the cells that were marked', async () => {
		const app = await openDuel({mode: 'arsenal', house: 'salvo'});
		await app.press('\r', 'Your turn');
		await app.press('j1\r', 'more shot');
		expect(await app.press('vf5\r', /Your turn: aim \d shots.*Missiles 1 /s)).toContain('Sonar 2');
	});
});

test('a hint arms the weapon that it advises, and Enter uses it', async () => {
	const app = await openSolo({rules: parseRules({...modes['classic-6'], weapons: {strike: 2}})});
	await app.press('t', /\[Strike 2\].*The strike [A-F]\d is worth more/s);
	await app.press('\r', /Strike 1.*1 STRIKE [A-F]\d: /s);
});

test('the review steps over a weapon as one missile', async () => {
	const app = await openSolo({rules: parseRules({...modes['classic-6'], weapons: {strike: 1}})});
	await app.press('vc3\ra1\rxy', 'GAME OVER');
	await app.press('r', /Shot \d of 2/);
	await app.press(`a${keys.home}`, /Shot 1 of 2 +STRIKE C3 .*It made \d hit/s);
	await app.press(keys.right, /Shot 2 of 2 +A1: /);
});

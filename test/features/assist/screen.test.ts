import {createElement} from 'react';
import {expect, test} from 'vitest';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {Assistant} from '../../../source/features/assist/assistant.ts';
import {Assist} from '../../../source/features/assist/screens/assist.tsx';
import {openApp} from '../../helpers/app.tsx';
import {narrow, ownRules} from '../../helpers/games.ts';
import {world} from '../../helpers/world.ts';

async function assist(rules, terminal) {
	const place = world();
	const solver = place.pool.solver();
	const assistant = await Assistant.start({rules, level: 'admiral', solver, random: seededRandom('x')});
	const app = openApp(await place.local(), {root: createElement(Assist, {assistant})}, terminal);
	await app.shows('Fire at');
	return app;
}

test('the assistant takes answers for the cell under the cursor, and refuses impossible ones', async () => {
	const app = await assist(modes.valencia);
	await app.shows(/Fire at [EF][56].*30,093,975,536 layouts/s);
	await app.press('a1s', 'No ship can sink at A1');
	await app.press('a1xa3xa2s', /Which ship sank.*Seminole State Ship A1-A3.*Deland High School A2-A3/s);
	await app.press('\r', /A\W+S\W+S\W+S\W.*A2: HIT\. YOU SANK MY.*Seminole State Ship/s);
	await app.press('u', (text) => !text.includes('A2: '));
	await app.press('a2mb1m', 'That cannot be true');
});

test('h3 aims and records nothing, half a cell takes no answer, and Caps Lock makes no difference', async () => {
	const app = await assist(modes['classic-8']);
	expect(await app.press('h3', 'Target  H3')).not.toContain('HIT');
	await app.press('hm', 'No answer was taken: H is only half of a cell');
	await app.press('H3M', '1 H3: MISS');
	await app.press('A1XA2S', /3 A2: .*SANK/);
});

test('in a narrow window the advice is whole, the answers lead the key line, and Enter names them all', async () => {
	const app = await assist(modes['classic-6'], narrow);
	expect(app.screen.text).toMatch(/Fire at ([A-F]\d) .*% +Target {2}\1.*\n m miss · x hit · /s);
	await app.press('\r', /m for a miss, x for\s+a\s+hit\s+or\s+s\s+for\s+a\s+sinking/);
});

test('where M and N are rows, other keys give a miss and a new game', async () => {
	const app = await assist(ownRules(15, 15, '3,2'));
	expect(app.screen.text).toMatch(/w miss · x hit · s sunk · u undo · r new/);
	await app.press('\r', 'w for a miss');
	await app.press('m3wn4x', /2 N4: HIT.*1 M3: MISS/s);
});

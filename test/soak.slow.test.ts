import {expect, test} from 'vitest';
import {churn} from '../scripts/soak/churn.ts';
import {soakCommands} from '../scripts/soak/commands.ts';
import {soakCrowd} from '../scripts/soak/crowd.ts';
import {soakFuzz} from '../scripts/soak/fuzz.ts';
import {scenarioNames, soakKills} from '../scripts/soak/kills.ts';
import {soakMonkey} from '../scripts/soak/monkey.ts';
import {soakOversized} from '../scripts/soak/oversized.ts';
import {soakTenfold} from '../scripts/soak/tenfold.ts';

// Short, seeded runs of `npm run soak`. Each throws at the first broken promise.

test('kill -9 loses no shot that was shown and doubles no score', {timeout: 300_000}, async () => {
	expect(await soakKills(scenarioNames.length, 'test')).toMatch(/all [1-9]\d+ shots/);
});

test('processes finishing games at once are all counted', async () => {
	expect(await soakCrowd(8, 1, 'test')).toContain('all 8 games');
});

test('a steady player keeps getting frames while connections come and go', {timeout: 300_000}, async () => {
	const {waits, kept} = await churn(100, 'test');
	expect(waits.length).toBeGreaterThanOrEqual(5);
	expect(kept).toBeGreaterThan(0);
});

test('the parsers take anything', () => {
	expect(soakFuzz(1500, 'test')).toContain('no fault');
});

test('the host takes any command', async () => {
	expect(await soakCommands(40, 'test')).toContain('every stored game is sound');
});

test('random keys and resizes break no screen', {timeout: 180_000}, async () => {
	expect(await soakMonkey(60, 1, 'test')).toContain('no crash');
});

test('a full folder is served in little memory', async () => {
	expect(await soakTenfold(220, {everyGame: 60, usual: 60})).toMatch(/a whole game over SSH: \d/);
});

test('oversized files and lines are refused in little memory', async () => {
	expect(await soakOversized(64)).toContain('each refused');
});

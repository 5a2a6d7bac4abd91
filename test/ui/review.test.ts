import {expect, test} from 'vitest';
import {keys} from '../../scripts/harness/emulator.ts';
import {seededShips} from '../../scripts/harness/fleets.ts';
import {printLocation} from '../../source/engine/notation/notation.ts';
import {modes} from '../../source/engine/rules/modes.ts';
import {parseRules} from '../../source/engine/rules/setup.ts';
import {printReview} from '../../source/plain/analysis/review.ts';
import {shots} from '../helpers/app.tsx';
import {narrow, openDuel, openSolo} from '../helpers/games.ts';

const fleet = seededShips('classic-6', 'golden').flat();

test.each([{}, narrow])(
	'a review asks before it tells, and keeps every shot behind a key, in %j',
	async (size) => {
		const app = await openSolo({mode: 'classic-6', ...size});
		await app.press(shots(['c3', 'c3']), 'already');
		await app.press(`\r${shots(fleet.filter((cell) => cell !== 'C3'))}`, 'you beat');
		const text = await app.press(
			'r',
			/Verdict.* play: .*Costliest moments.*shot \d+ +\+[\d.]+ missile.*One habit/is,
		);
		expect(text).not.toMatch(/likel|Chance|mistake/);
		const {review} = await app.session.work({type: 'review', game: app.session.game.get().id, side: 0});
		const best = printLocation(review.shots[review.moments[0].shots[0]].best);
		expect(await app.press('\r', /Moment 1 of.*Where would you fire\?/s)).not.toContain('Chance');
		await app.press(`${best}\r`, new RegExp(`Right: ${best}.*In the game: .* cost`, 's'));
		await app.press('n', /Moment 2 of.*Where would you fire\?/s);
		expect(await app.press('\t', 'In the game: ')).not.toMatch(/Right|Not the best/);
		await app.press('q', 'Verdict');
		await app.press(`a${keys.home}`, /Shot 1 of.*Chance at C3 31\.3%/s);
		await app.press(keys.end, /Shot (\d+) of \1\b/);
	},
);

test('a past game can be reviewed', async () => {
	const app = await openSolo({mode: 'classic-6'});
	await app.press(`${shots(fleet)}q`, 'Quit');
	await app.openPastGames();
	await app.press('\r', /Shot \d of 9.*Verdict/);
});

test('a badly aimed weapon is a moment, and is tried again as that weapon', async () => {
	const app = await openSolo({rules: parseRules({...modes['classic-6'], weapons: {strike: 1}})});
	await app.press('vf6\rxy', 'GAME OVER');
	await app.press('r', /Shot 1 +\+[\d.]+ missile.*Aim weapons/s);
	await app.press('\r', 'Where would you aim the strike?');
	await app.press('c3\r', /Right: C3.*In the game: strike F6/s);
});

test('the chart shows that a shot was both a hit and a mistake', async () => {
	const app = await openSolo({mode: 'classic-6'});
	await app.press(`${shots(fleet)}r`, 'of 9');
	await app.press('s', /(H +){8}H *\n[ ?!]*[?!][ ?!]*\n.*! blunder/);
});

test('either side of a duel can be reviewed', async () => {
	const app = await openDuel({mode: 'classic-6', house: 'shoot-again'});
	await app.press(`\r${shots(fleet)}`, 'You win');
	await app.press('r', /ada's shots.*Shot \d of 9/s);
	await app.press('\t', /cadet's shots.*No shots were fired/s);
});

test('a review whose figures are rough says so, on the screen and in lines', async () => {
	const app = await openSolo({mode: 'classic-6'});
	// Only a game that takes the solver many seconds is really rough.
	const work = app.session.work.bind(app.session);
	app.session.work = async (...asked) => {
		const answer = await work(...asked);
		return {...answer, review: {...answer.review, isRough: true}};
	};
	await app.press(`${shots(fleet)}r`, 'The figures are rough');
	const game = await app.session.send({type: 'finished'});
	const answer = await app.session.work({type: 'review', game: game.id, side: 0});
	expect(printReview(game, answer, {shots: 20, isRough: false}).at(-1)).toMatch(/^The figures are rough/);
});

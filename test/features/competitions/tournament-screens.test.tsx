import {describe, expect, test} from 'vitest';
import {keys} from '../../../scripts/harness/emulator.ts';
import {cellsOf} from '../../../source/engine/fleet/fleet.ts';
import {allLocations} from '../../../source/engine/location.ts';
import {printLocation} from '../../../source/engine/notation/notation.ts';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {parseRules} from '../../../source/engine/rules/setup.ts';
import {viewTournament} from '../../../source/features/competitions/host/tournaments/views.ts';
import {withSeeding} from '../../../source/features/competitions/scoring/tournaments/entries.ts';
import {withNextRound} from '../../../source/features/competitions/scoring/tournaments/next-round.ts';
import {withResult} from '../../../source/features/competitions/scoring/tournaments/results.ts';
import {
	isUndecided,
	tournamentFormats,
} from '../../../source/features/competitions/scoring/tournaments/tournament.ts';
import {sideBySide, widthOf} from '../../../source/features/competitions/screens/tournaments/columns.ts';
import {tournamentScreen} from '../../../source/features/competitions/screens/tournaments/entry.tsx';
import {pagesOf} from '../../../source/features/competitions/screens/tournaments/pages.ts';
import {isOwnTurn} from '../../../source/protocol/games/views.ts';
import {openApp} from '../../helpers/app.tsx';
import {placeDraft} from '../../helpers/matches.ts';
import {names, withCup} from '../../helpers/tournaments.ts';
import {fireAt} from '../../helpers/world.ts';

/** A view of each stage of a tournament that the better seed always wins. */
function stagesOf(format, players) {
	const random = seededRandom('pages');
	const entrants = players.map((player) => ({player, state: 'playing'}));
	const stages = [
		{
			name: 'cup',
			format,
			rules: modes['classic-6'],
			pace: {type: 'live', turnSeconds: 60},
			entrants,
			rounds: [],
		},
	];
	for (let now = withSeeding(stages[0], []); !now.ending; ) {
		now = withNextRound(now, random, 0);
		stages.push(now);
		const games = now.rounds.at(-1).filter(isUndecided);
		now = games.reduce(
			(before, game) =>
				withResult(before, game, {winner: Number(game.second < game.first), reason: 'played'}),
			now,
		);
	}

	return stages.map((stage) =>
		viewTournament(stage, {revision: 0, nameOf: (player) => player, hasBegun: () => true}),
	);
}

const draw = (page, room) => sideBySide(page.columns(room), room.rows, () => 0);
const textOf = (rows) =>
	rows.map((row) =>
		row
			.map(({text}) => text)
			.join('')
			.trimEnd(),
	);

test('every page fits its room, whatever the field and its names', () => {
	const rooms = [
		{columns: 38, rows: 12},
		{columns: 78, rows: 17},
		{columns: 120, rows: 36},
	];
	const nameOf = (_, index) =>
		[`p${index}`, `${index}`.padEnd(20, 'w'), `選手選手選手選手${index}`][index % 3];
	for (const format of tournamentFormats) {
		for (const size of [2, 3, 9, format === 'round-robin' ? 12 : 70]) {
			const pages = stagesOf(format, Array.from({length: size}, nameOf)).flatMap((view) =>
				pagesOf({view, own: 1}).slice(0, 3),
			);
			for (const [page, room] of pages.flatMap((one) => rooms.map((other) => [one, other]))) {
				const rows = draw(page, room);
				expect(rows.length).toBeGreaterThan(1);
				expect(Math.max(...rows.map(widthOf)), `${format} ${size} ${page.name}`).toBeLessThanOrEqual(
					room.columns,
				);
			}
		}
	}
});

test('a bracket is drawn with room between its lines if there is any', () => {
	const [bracket] = pagesOf({view: stagesOf('knockout', names.slice(0, 3))[2]});
	expect(textOf(draw(bracket, {columns: 38, rows: 8})).slice(1)).toEqual([
		'ada ───╮',
		'       ├ ada ───╮',
		'bye ───╯        │',
		'                ├ ──────',
		'bob ───╮        │',
		'       ├ bob ───╯',
		'cy ────╯',
	]);
	expect(textOf(draw(bracket, {columns: 38, rows: 5})).slice(1)).toEqual([
		'ada ───┬ ada ───┬ ──────',
		'bye ───╯        │',
		'bob ───┬ bob ───╯',
		'cy ────╯',
	]);
});

describe('the winner of a final', () => {
	const banner = /▼ ▼ ▼.*\n.*█ {3}█ ▀█▀.*\n.*▀▄ ▄▀.*\n.*▀ {3}▀▀▀/;

	async function winFinal(rules) {
		const {sessions, cup, host} = await withCup(['ada', 'bob'], {format: 'knockout', rules});
		const {ada, bob} = sessions;
		const app = openApp(ada);
		await cup('start');
		await Promise.all([ada, bob].map(placeDraft));
		const [adas, bobs] = [ada, bob].map((session) => {
			const {waters, side} = session.game.get();
			return waters[side].fleet.flatMap(cellsOf).map(printLocation);
		});
		const misses = allLocations(rules)
			.map(printLocation)
			.filter((cell) => !adas.includes(cell));
		while (bobs.length > 0) {
			await (isOwnTurn(ada.game.get()) ? fireAt(ada, bobs.pop()) : fireAt(bob, misses.pop()));
		}

		await app.shows(/luck saved you.*You came 1st/s);
		const announce = (text) => {
			host().players.announce(text);
			return app.shows(text.slice(-10));
		};
		return {app, announce};
	}

	test('has only the latest news of it, and the whole banner above five rows of messages', async () => {
		const {app, announce} = await winFinal(modes['classic-10']);
		expect(app.screen.text).not.toContain('You beat bob');
		expect(await announce(`${'Well played. '.repeat(8)}And go home.`)).toMatch(banner);
	});

	test('never has a part of the banner', async () => {
		const {app, announce} = await winFinal(parseRules({...modes['classic-10'], rows: 12, columns: 11}));
		expect(app.screen.text).toMatch(banner);
		await announce(`${'Well played. '.repeat(8)}Now pack up.`);
		expect(await announce(`${'Well played. '.repeat(8)}And go home.`)).not.toContain('▼ ▼');
	});
});

describe.each([
	[80, 24],
	[40, 20],
])('at %ix%i', (columns, rows) => {
	test('a player joins from the menu, is brought to their board, and comes back to the table and the podium', async () => {
		const {connect, cup, playRound} = await withCup(['bob', 'cy', 'dee']);
		const app = openApp(await connect('ada'), {}, {columns, rows});
		await app.choose('Online', 'Tournaments');
		await app.shows('Press Enter to join.');
		await app.press('\r', 'You are in.');
		await cup('start');
		await app.shows('Place your fleet');
		await playRound();
		await app.shows('Place your fleet');
		await playRound();
		expect(await app.press('q', 'You came 1st of 4')).toMatch(/ada.*1st.*2 points/s);
		expect(await app.press(keys.right, 'Tie-break')).toMatch(/1 ada +2 +2/);
		await app.press(keys.right, /ada +beat/);
	});

	test('a tournament that is deleted says so, and asks nobody to join', async () => {
		const {connect, cup} = await withCup(['bob']);
		const app = openApp(await connect('ada'), {above: tournamentScreen('cup')}, {columns, rows});
		await app.shows('Press Enter to join.');
		await cup('delete');
		expect(await app.shows('has deleted this')).not.toContain('join');
	});

	test("a final's board says that it is the final", async () => {
		const {sessions, cup, playRound} = await withCup(names.slice(0, 4), {format: 'knockout'});
		await cup('start');
		expect(sessions.ada.game.get().policy.arrangedFor).toBe('cup, semi-finals');
		await playRound();
		expect(sessions.ada.game.get().policy.arrangedFor).toBe('cup, final');
	});

	test('by days, Enter opens the game that waits', async () => {
		const {sessions, cup} = await withCup(['ada', 'bob'], {days: 3});
		const app = openApp(sessions.ada, {above: tournamentScreen('cup')}, {columns, rows});
		await app.shows('Swiss, Quick, 3 days a round');
		await cup('start');
		await app.shows('You play bob, in your own time');
		await app.press('\r', 'Place your fleet');
	});

	test('a guest follows a knock-out, and watches a game', async () => {
		const {guest, cup} = await withCup(names.slice(0, 4), {format: 'knockout'});
		const app = openApp(await guest(), {above: tournamentScreen('cup')}, {columns, rows});
		await app.shows('A guest can watch');
		await cup('start');
		await app.shows(/ada ─+╮/);
		await app.press('w', /bob v cy|cy v bob/);
		await app.press('\r', /(ada|dee)'s waters/);
	});
});

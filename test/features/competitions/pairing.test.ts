import {describe, expect, test} from 'vitest';
import {seededRandom} from '../../../source/engine/random/random.ts';
import {modes} from '../../../source/engine/rules/modes.ts';
import {
	withAccountNews,
	withEntry,
	withSeeding,
	withWithdrawal,
} from '../../../source/features/competitions/scoring/tournaments/entries.ts';
import {firstShotLeads} from '../../../source/features/competitions/scoring/tournaments/first-shots.ts';
import {withNextRound} from '../../../source/features/competitions/scoring/tournaments/next-round.ts';
import {withResult, withRuling} from '../../../source/features/competitions/scoring/tournaments/results.ts';
import {
	pointsOf,
	tournamentStandings,
} from '../../../source/features/competitions/scoring/tournaments/standings.ts';
import {
	isGame,
	isUndecided,
	pairedEntrants,
	roundsToMeetAll,
	winnerOf,
} from '../../../source/features/competitions/scoring/tournaments/tournament.ts';

const range = (length) => Array.from({length}, (_, index) => index);
const sizes = range(63).map((index) => index + 2);
const random = seededRandom('examples');

function opened(format, size, plannedRounds = undefined) {
	const entrants = range(size).map((index) => ({player: `p${index}`, state: 'playing'}));
	const pace = {type: 'live', turnSeconds: 60};
	return {
		id: 'cup',
		name: 'cup',
		format,
		rules: modes['classic-6'],
		pace,
		createdAt: 0,
		plannedRounds,
		entrants,
		rounds: [],
	};
}

const started = (...terms) => withNextRound(withSeeding(opened(...terms), []), random, 0);
const playing = ({entrants}) => range(entrants.length).filter((index) => entrants[index].state === 'playing');
const meeting = (pairing) =>
	pairedEntrants(pairing)
		.sort((a, b) => a - b)
		.join();
const betterSeedWins = ({first, second}) => ({winner: first < second ? 0 : 1, reason: 'played'});

function decided(tournament, resultOf = betterSeedWins) {
	const games = tournament.rounds.at(-1).filter(isUndecided);
	return games.reduce((before, game) => withResult(before, game, resultOf(game)), tournament);
}

/** Plays a whole tournament. `check` sees it before and after each pairing. With `upsets`, players leave and miss games. */
function playOut(open, {seed = '', upsets = false, check = () => {}} = {}) {
	const draw = seededRandom(`${open.format} ${open.entrants.length} ${seed}`);
	const resultOf = () => {
		const odd = upsets && draw(12) === 0;
		return odd
			? {winner: [0, 1, undefined][draw(3)], reason: 'no-show'}
			: {winner: draw(2), reason: 'played'};
	};

	let tournament = withSeeding(open, []);
	while (!tournament.ending) {
		const before = tournament;
		tournament = withNextRound(before, draw, 0);
		check(before, tournament);
		if (upsets && !tournament.ending && draw(2) === 0) {
			tournament = withWithdrawal(tournament, draw(tournament.entrants.length), 'withdrawn');
			const entered = withEntry(tournament, `p${draw(open.entrants.length + 3)}`);
			tournament = entered.refused ? tournament : entered;
		}

		tournament = decided(tournament, resultOf);
	}

	return tournament;
}

/** Every way to pair these players with no second meeting and no second bye. */
function* allRounds(players, met) {
	const [one, ...rest] = players;
	if (one === undefined) {
		yield [];
		return;
	}

	const partners = players.length % 2 === 1 ? [undefined, ...rest] : rest;
	for (const other of partners.filter((second) => !met.has(meeting({first: one, second})))) {
		for (const round of allRounds(
			rest.filter((player) => player !== other),
			met,
		)) {
			yield [{first: one, second: other}, ...round];
		}
	}
}

function expectNoRepeats({rounds}) {
	const meetings = rounds.flat().map(meeting);
	expect(new Set(meetings).size).toBe(meetings.length);
}

describe('Swiss', () => {
	/** The bye's points, then the gaps in points, then the unevenness of first shots, as one number. */
	function costOf(before, round) {
		const [points, leads] = [pointsOf(before), firstShotLeads(before)];
		const costs = round.map(({first, second}) =>
			second === undefined
				? points[first] * 1e8 + leads[first] ** 2
				: (points[first] - points[second]) ** 2 * 1e4 +
					(Math.min(leads[first], leads[second]) + 1) ** 2 +
					(Math.max(leads[first], leads[second]) - 1) ** 2,
		);
		return costs.reduce((sum, cost) => sum + cost, 0);
	}

	test('in small fields, each round is the best of all that could be paired, and it ends only if none could', () => {
		const endings = new Set();
		const check = (before, after) => {
			const rounds = [...allRounds(playing(before), new Set(before.rounds.flat().map(meeting)))];
			if (after.ending) {
				endings.add(after.ending.reason?.split(' ')[0]);
				const mustEnd =
					before.rounds.length === before.plannedRounds || playing(before).length < 2 || rounds.length === 0;
				expect(mustEnd).toBe(true);
			} else {
				expect(costOf(before, after.rounds.at(-1))).toBe(
					Math.min(...rounds.map((round) => costOf(before, round))),
				);
			}
		};

		for (const size of sizes.slice(0, 8)) {
			for (const seed of range(size === 9 ? 60 : 20)) {
				expectNoRepeats(
					playOut(opened('swiss', size, roundsToMeetAll(size)), {seed, upsets: seed % 2 === 1, check}),
				);
			}
		}

		expect(endings).toEqual(new Set([undefined, 'no', 'fewer']));
	});

	test('with 2 to 64 players who come and go, all who are playing are paired once a round, and never twice alike', () => {
		const check = (before, after) => {
			const paired = after.rounds
				.at(-1)
				.flatMap(pairedEntrants)
				.sort((a, b) => a - b);
			expect(after.ending ? playing(before) : paired).toEqual(playing(before));
		};

		for (const size of sizes) {
			const tournament = playOut(opened('swiss', size, Math.min(7, roundsToMeetAll(size))), {
				upsets: true,
				check,
			});
			expectNoRepeats(tournament);
			expect(Math.max(...firstShotLeads(tournament).map(Math.abs))).toBeLessThanOrEqual(3);
			expect(size < 20 || tournament.rounds.length === 7).toBe(true);
		}
	});

	test('ties go by the points of opponents, and those who are still level share a rank', () => {
		const won = (first, second) => ({first, second, game: 'g', result: {winner: 0, reason: 'played'}});
		const rounds = [
			[won(0, 3), won(1, 4), won(2, 5)],
			[won(0, 1), won(3, 2), won(4, 5)],
		];
		expect(
			tournamentStandings({...opened('swiss', 6), rounds}).map((row) => Object.values(row).join(' ')),
		).toEqual(['0 2 2 1', '1 1 3 2', '3 1 3 2', '2 1 1 4', '4 1 1 4', '5 0 2 6']);
	});

	test('too many rounds, or too few players, are refused at the start', () => {
		expect(withSeeding(opened('swiss', 4, 4), []).refused).toMatch(/^4 players can play at most 3 rounds/);
		expect(withSeeding(opened('swiss', 9, 9), []).plannedRounds).toBe(9);
		expect(withSeeding(opened('swiss', 1), []).refused).toMatch(/at least 2 players/);
	});

	test('latecomers can join until halfway', () => {
		const second = withNextRound(decided(started('swiss', 8, 4)), random, 0);
		expect(withEntry(second, 'late').entrants).toHaveLength(9);
		expect(withEntry(withNextRound(decided(second), random, 0), 'late').refused).toMatch(/past halfway/);
	});
});

describe('round robin', () => {
	test('with 2 to 64 players, everybody meets everybody once, and first shots are even', () => {
		for (const size of sizes) {
			const tournament = playOut(opened('round-robin', size));
			const games = (size * (size - 1)) / 2;
			expectNoRepeats(tournament);
			expect(tournament.rounds.flat().filter(isGame)).toHaveLength(games);
			expect(pointsOf(tournament).reduce((sum, points) => sum + points)).toBe(games);
			expect(Math.max(...firstShotLeads(tournament).map(Math.abs))).toBe(size % 2 === 0 ? 1 : 0);
		}
	});

	test('those who are away are left out, and all the others are paired', () => {
		const check = (before, after) => {
			const paired = after.rounds
				.at(-1)
				.flatMap(pairedEntrants)
				.sort((a, b) => a - b);
			expect(after.ending ? playing(before) : paired).toEqual(playing(before));
		};

		for (const size of sizes) {
			const {rounds} = playOut(opened('round-robin', size), {upsets: true, check});
			expectNoRepeats({rounds: rounds.map((round) => round.filter(isGame))});
		}
	});
});

describe('knock-out', () => {
	test('with 2 to 64 players, the top seeds have the byes, and the best two meet in the final', () => {
		for (const size of sizes) {
			let tournament = started('knockout', size);
			const byes = tournament.rounds[0].filter((pairing) => !isGame(pairing)).map(winnerOf);
			expect(byes.sort((a, b) => a - b)).toEqual(range(2 ** tournament.plannedRounds - size));
			while (!tournament.ending) {
				tournament = withNextRound(decided(tournament), random, 0);
			}

			expect(tournament.rounds.at(-1).map(meeting)).toEqual(['0,1']);
			expect(
				tournamentStandings(tournament)
					.slice(0, 4)
					.map(({rank}) => rank),
			).toEqual([1, 2, 3, 3].slice(0, size));
		}
	});

	test('whoever leaves or stays away, exactly the winners who are still there go on', () => {
		const check = (before, after) => {
			const through = before.rounds.at(-1)?.flatMap((pairing) => winnerOf(pairing) ?? []) ?? playing(before);
			const left = through.filter((entrant) => before.entrants[entrant].state !== 'withdrawn').sort();
			if (before.rounds.length < before.plannedRounds) {
				expect(after.ending ? [] : after.rounds.at(-1).flatMap(pairedEntrants).sort()).toEqual(left);
			}
		};

		for (const size of sizes) {
			expect(playOut(opened('knockout', size), {upsets: true, check}).ending).toBeDefined();
		}
	});

	test('seeds follow ratings, and a player with none counts as a newcomer', () => {
		const {entrants} = withSeeding(opened('knockout', 3), [1100, undefined, 1300]);
		expect(entrants.map(({player}) => player)).toEqual(['p2', 'p1', 'p0']);
	});

	test('a corrected winner takes the place in the next round, until that game is decided', () => {
		const final = withNextRound(decided(started('knockout', 4)), random, 0);
		const [corrected] = withRuling(final, 3, 1, random).tournament.rounds[1];
		expect(meeting(corrected)).toBe('1,3');
		expect(corrected.game).not.toBe(final.rounds[1][0].game);
		expect(withRuling(decided(final), 3, 1, random).refused).toMatch(/round 1 must stand/);
	});
});

describe('accounts', () => {
	const news = (tournament, account, player, isBanned = false) =>
		withAccountNews(tournament, [{account, player, isBanned}], random);

	test('a banned player loses their game and is withdrawn', () => {
		const after = news(started('swiss', 2), 'p0', 'p0', true);
		expect([after.entrants[0].state, pointsOf(after)]).toEqual(['removed', [0, 1]]);
	});

	test('a joined account plays on as its new player, in a new game', () => {
		const before = started('swiss', 2);
		const after = news(before, 'p0', 'other');
		expect(after.entrants[0]).toEqual({player: 'other', state: 'playing'});
		expect(after.rounds[0][0].game).not.toBe(before.rounds[0][0].game);
	});

	test('of two entrants who become one player, one is left', () => {
		expect(playing(news(started('swiss', 4), 'p0', 'p1'))).toEqual([1, 2, 3]);
		expect(news(opened('swiss', 2), 'p0', 'p1').entrants).toEqual([{player: 'p1', state: 'playing'}]);
		const {entrants} = news(decided(started('knockout', 4)), 'p0', 'p3');
		expect([entrants[0], entrants[3].state]).toEqual([{player: 'p3', state: 'playing'}, 'merged']);
	});
});

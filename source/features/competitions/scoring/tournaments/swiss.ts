// A Swiss round is the cheapest way to match all the players, where the bye is one more player.

import match from 'edmonds-blossom-fixed';
import type {Random} from '../../../../engine/random/random.ts';
import {fairGame, firstShotLeads} from './first-shots.ts';
import {pointsOf} from './standings.ts';
import type {Pairing, Round, Tournament} from './tournament.ts';
import {byeFor} from './tournament.ts';

/** What is wrong with a pair, gravest first: any saving in one cost outweighs all the costs after it. */
type Costs = readonly [byePoints: number, pointsApart: number, sameFirstShots: number, seeding: number];
type Edge = {readonly from: number; readonly to: number; readonly costs: Costs};

/** Turns the costs of each edge into one weight, which is greater for a better pair. */
function weigh(edges: readonly Edge[], pairs: number): [number, number, number][] {
	const units = [0, 0, 0, 0];
	let ceiling = 1;
	for (const level of [3, 2, 1, 0] as const) {
		units[level] = ceiling;
		ceiling *= pairs * edges.reduce((most, {costs}) => Math.max(most, costs[level]), 0) + 1;
	}

	const total = (costs: Costs): number =>
		costs.reduce((sum, cost, level) => sum + cost * (units[level] ?? 0), 0);
	const dearest = edges.reduce((most, {costs}) => Math.max(most, total(costs)), 0);
	return edges.map(({from, to, costs}) => [from, to, dearest + 1 - total(costs)]);
}

type Contender = {
	readonly entrant: number;
	readonly points: number;
	readonly lead: number;
	readonly isTopHalf: boolean;
};

/** Those who are playing, by points. Among equals, each seed of the top half stands beside one of the bottom half. */
function lineUp(tournament: Tournament, leads: readonly number[]): Contender[] {
	const points = pointsOf(tournament);
	const playing = [...points.keys()].filter((entrant) => tournament.entrants[entrant]?.state === 'playing');
	return [...new Set(points)]
		.sort((a, b) => b - a)
		.flatMap((score) => {
			const group = playing.filter((entrant) => points[entrant] === score);
			const half = Math.ceil(group.length / 2);
			return [...group.entries()]
				.sort(([a], [b]) => (a % half) - (b % half))
				.map(([place, entrant]) => ({
					entrant,
					points: score,
					lead: leads[entrant] ?? 0,
					isTopHalf: place < half,
				}));
		});
}

function pairCosts(one: Contender, other: Contender): Costs {
	// Of two players who are both owed a first shot, or both a second, one must go without.
	const sameFirstShots =
		one.lead * other.lead > 0 ? 2 * Math.min(Math.abs(one.lead), Math.abs(other.lead)) : 0;
	// Among those with the same points, the better seeds meet the worse.
	const seeding = Number(one.isTopHalf === other.isTopHalf);
	return [0, (one.points - other.points) ** 2, sameFirstShots, seeding];
}

/** A bye does nothing to even out first shots. */
function byeCosts({points, lead, isTopHalf}: Contender): Costs {
	return [points, 0, Math.abs(lead), Number(isTopHalf)];
}

/** The pairs that have not met yet, by their places among the players. The bye comes after the last player. */
function possiblePairs(tournament: Tournament, players: readonly Contender[]): Edge[] {
	const bye = -1;
	const met = tournament.entrants.map(() => new Set<number>());
	for (const {first = bye, second = bye} of tournament.rounds.flat()) {
		met[first]?.add(second);
		met[second]?.add(first);
	}

	// A pair that is further apart than this could always swap partners with a pair between them, and be no further
	// apart in points. Leaving such pairs out makes a large field several times quicker.
	const reach = 4 * tournament.rounds.length + 8;
	const edges: Edge[] = [];
	for (const [from, one] of players.entries()) {
		for (const [to, other] of players.entries()) {
			if (to > from && to <= from + reach && !met[one.entrant]?.has(other.entrant)) {
				edges.push({from, to, costs: pairCosts(one, other)});
			}
		}

		if (players.length % 2 === 1 && !met[one.entrant]?.has(bye)) {
			edges.push({from, to: players.length, costs: byeCosts(one)});
		}
	}

	return edges;
}

/** Pairs the next round. Gives nothing if somebody would have to meet an opponent again, or have a second bye. */
export function pairSwiss(tournament: Tournament, random: Random): Round | undefined {
	const leads = firstShotLeads(tournament);
	const players = lineUp(tournament, leads);
	const edges = possiblePairs(tournament, players);
	const partners = match(weigh(edges, Math.ceil(players.length / 2)), true);
	const games: Pairing[] = [];
	const byes: Pairing[] = [];
	for (const [place, {entrant}] of players.entries()) {
		const partner = partners[place] ?? -1;
		const opponent = players[partner];
		if (partner < 0) {
			return undefined;
		}

		if (!opponent) {
			byes.push(byeFor(entrant));
		} else if (partner > place) {
			games.push(fairGame(entrant, opponent.entrant, leads, random));
		}
	}

	return [...games, ...byes];
}

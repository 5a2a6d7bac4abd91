import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {isAgainstSelf} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {printDay} from '../../engine/notation/notation.ts';
import {otherSide} from '../../engine/rules/rules.ts';

export const firstRating = 1200;
const ratedPerPairPerDay = 3;
/** Elo's K: the most that one game can move a rating. */
const stake = 32;

export type RatedPlayer = {
	readonly player: string;
	readonly name: string;
	readonly rating: number;
	readonly wins: number;
	readonly losses: number;
};

type RatedGame = {
	readonly game: string;
	readonly day: string;
	readonly pair: string;
	readonly points: number;
};

/** `recent` holds the day's rated games: it limits a pair, and stops a retry from rating one twice. */
export type Ladder = {readonly ratedPlayers: readonly RatedPlayer[]; readonly recent: readonly RatedGame[]};

export const emptyLadder: Ladder = {ratedPlayers: [], recent: []};

type Rival = {readonly id: string; readonly name: string};
export type RatedResult = {
	readonly game: string;
	readonly time: number;
	readonly winner: Rival;
	readonly loser: Rival;
};

export function ratedResultOf(record: GameRecord): RatedResult | undefined {
	const isRated = policyOf(record.kind).match?.forRating && !record.isStruck && !isAgainstSelf(record);
	const side = isRated ? replay(record).ending?.winner : undefined;
	const [winner, loser] =
		side === undefined ? [] : [record.contestants[side], record.contestants[otherSide(side)]];
	return winner?.kind === 'player' && loser?.kind === 'player'
		? {game: record.id, time: record.updatedAt, winner, loser}
		: undefined;
}

export function pointsFor({recent}: Ladder, game: string): number | undefined {
	return recent.find((rated) => rated.game === game)?.points;
}

/**
 * Rates results in the order given, but for those rated already or past their pair's limit. A game of an
 * earlier day is remembered only while it `mayReturn`.
 */
export function withResults(
	ladder: Ladder,
	results: readonly RatedResult[],
	mayReturn: (game: string) => boolean,
): Ladder {
	const ratedPlayers = new Map(ladder.ratedPlayers.map((ratedPlayer) => [ratedPlayer.player, ratedPlayer]));
	const rated = new Map(ladder.recent.map((entry) => [entry.game, entry]));
	const meetings = new Map<string, number>();
	const meet = ({day, pair}: Pick<RatedGame, 'day' | 'pair'>): number => {
		const times = (meetings.get(`${day} ${pair}`) ?? 0) + 1;
		meetings.set(`${day} ${pair}`, times);
		return times;
	};
	const ratedPlayerOf = ({id, name}: Rival): RatedPlayer =>
		ratedPlayers.get(id) ?? {player: id, name, rating: firstRating, wins: 0, losses: 0};

	ladder.recent.forEach(meet);
	let today = '';
	for (const {game, time, winner, loser} of results) {
		const meeting = {day: printDay(time), pair: [winner.id, loser.id].sort().join(' ')};
		if (!rated.has(game) && meet(meeting) <= ratedPerPairPerDay) {
			const [up, down] = [ratedPlayerOf(winner), ratedPlayerOf(loser)];
			const points = Math.round(stake / (1 + 10 ** ((up.rating - down.rating) / 400)));
			ratedPlayers.set(up.player, {...up, rating: up.rating + points, wins: up.wins + 1});
			ratedPlayers.set(down.player, {...down, rating: down.rating - points, losses: down.losses + 1});
			rated.set(game, {game, ...meeting, points});
			today = meeting.day;
		}
	}

	return today === ''
		? ladder
		: {
				ratedPlayers: [...ratedPlayers.values()].sort((a, b) => b.rating - a.rating),
				recent: [...rated.values()].filter(({game, day}) => day >= today || mayReturn(game)),
			};
}

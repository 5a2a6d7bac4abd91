import {replay, shotsBy} from '../engine/game.ts';
import {type GameRecord, sideOf, unrankedReason} from '../engine/record.ts';
import {efficiency, otherSide} from '../engine/rules.ts';

export type Score = {
	readonly player: string;
	readonly game: string;
	readonly name: string;
	readonly shots: number;
	readonly efficiency: number;
	readonly time: number;
};

/** The score of a ranked solo game that was played to the end. */
export function scoreOf(record: GameRecord): Score | undefined {
	const {id, rules, duel, contestants, updatedAt} = record;
	const [contestant] = contestants;
	const game = replay(record);
	if (duel || contestant?.kind !== 'player' || game.ending?.reason !== 'sunk' || unrankedReason(record)) {
		return undefined;
	}

	const shots = shotsBy(game, 0).length;
	return {
		player: contestant.id,
		game: id,
		name: contestant.name,
		shots,
		efficiency: efficiency(rules, shots),
		time: updatedAt,
	};
}

/** How a counted duel went for one of its players, and against the computer's level or `people`. */
export function duelResultOf(
	record: GameRecord,
	player: string,
): {against: string; won: boolean} | undefined {
	const winner = replay(record).ending?.winner;
	const side = sideOf(record, player);
	const opponent = record.contestants[otherSide(side)];
	return opponent && winner !== undefined && !unrankedReason(record)
		? {against: opponent.kind === 'computer' ? opponent.name : 'people', won: winner === side}
		: undefined;
}

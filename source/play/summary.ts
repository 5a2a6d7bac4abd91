import {type Game, replay, shotsBy} from '../engine/game.ts';
import {count} from '../engine/notation.ts';
import {type GameRecord, unrankedReason} from '../engine/record.ts';
import {type DuelTerms, otherSide, type Side} from '../engine/rules.ts';

/** A game as a line in a list. */
export type GameSummary = {
	readonly id: string;
	readonly title: string;
	readonly progress: string;
	readonly time: number;
	readonly unranked: string | undefined;
	readonly daily: string | undefined;
	readonly duel: DuelTerms | undefined;
};

function describeProgress(game: Game, side: Side): string {
	const shots = count(shotsBy(game, side).length, 'shot');
	const {ending, duel, rules} = game;
	if (!ending) {
		const sunk = game.waters[otherSide(side)]?.fleet.filter((ship) => ship.sunk).length ?? 0;
		return `${shots}, ${sunk}/${rules.fleet.length} sunk`;
	}

	if (ending.winner === undefined) {
		return 'void';
	}

	const won = ending.winner === side;
	return duel ? `${won ? 'won' : 'lost'}, ${shots}` : won ? shots : 'given up';
}

export function summarize(record: GameRecord, side: Side): GameSummary {
	const {id, rules, daily, duel, contestants} = record;
	const opponent = contestants[otherSide(side)];
	return {
		id,
		title: daily ? `daily ${daily}` : opponent ? `${rules.key} v ${opponent.name}` : rules.key,
		progress: describeProgress(replay(record), side),
		time: record.updatedAt,
		unranked: unrankedReason(record),
		daily,
		duel,
	};
}

export function discardQuestion({daily, duel}: Pick<GameSummary, 'daily' | 'duel'>): string {
	return `Discard this game?${daily ? " That spends the day's attempt." : duel ? ' That is resigning.' : ''}`;
}

import {timeoutsToForfeit} from '../engine/game.ts';
import {count, printPercent} from '../engine/notation.ts';
import {efficiency, otherSide, type Side} from '../engine/rules.ts';
import type {SeatView} from './seat.ts';

function describeRank({unranked, outcome, daily, rules}: SeatView): string {
	const place = outcome?.place;
	if (unranked) {
		return `unranked (${unranked})`;
	}

	if (!place) {
		return outcome ? 'outside the top 100' : 'see the high scores';
	}

	return place.isThisGame
		? `${place.rank} ${daily ? 'on the daily board' : `in ${rules.key}`}`
		: `${place.rank}, by your best of ${count(place.shots, 'shot')}`;
}

/** What follows GAME OVER in a solo game. */
export function soloFigures(view: SeatView): [label: string, value: string][] {
	const {fired} = view.waters[1].counters;
	if (view.ending?.reason !== 'sunk') {
		return [['Given up', `after ${count(fired, 'shot')}`]];
	}

	return [
		['Guesses', String(fired)],
		['Efficiency', printPercent(efficiency(view.rules, fired))],
		['Rank', describeRank(view)],
	];
}

export function describeSaveProblem({saveProblem}: SeatView): string | undefined {
	return saveProblem && `Warning: this game is not being saved, and is unranked: ${saveProblem}.`;
}

function nameOf(view: SeatView, side: Side): string {
	return side === view.side ? 'You' : (view.names[side] ?? '');
}

/** `You win`, `You lose`, `ada wins`, or that the duel is void. */
export function describeWinner(view: SeatView): string {
	const winner = view.ending?.winner;
	if (winner === undefined) {
		return 'The game is void';
	}

	return view.side === undefined
		? `${view.names[winner]} wins`
		: winner === view.side
			? 'You win'
			: 'You lose';
}

/** How a duel ended, and what it did to the rating. */
export function describeEnding(view: SeatView): string {
	const {reason, winner} = view.ending ?? {reason: 'void'};
	if (winner === undefined || reason === 'void') {
		return 'Both players stayed away.';
	}

	const loser = nameOf(view, otherSide(winner));
	const how = {
		sunk: `${nameOf(view, winner)} sank the fleet in ${count(view.waters[otherSide(winner)].counters.fired, 'shot')}.`,
		resigned: `${loser} resigned.`,
		timeouts: `${loser} let ${timeoutsToForfeit} turns in a row run out.`,
		abandoned: `${loser} did not come back in time.`,
	}[reason];
	const points = view.outcome?.points;
	if (view.side === undefined || !view.match?.forRating) {
		return how;
	}

	return points === undefined
		? `${how} Not rated.`
		: `${how} Rating ${winner === view.side ? '+' : '-'}${points}.`;
}

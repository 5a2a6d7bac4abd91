import type {Ending} from '../../engine/game/ending.ts';
import {timeoutsToForfeit} from '../../engine/game/game.ts';
import {count, printPercent} from '../../engine/notation/notation.ts';
import {efficiency, otherSide, type Side} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {localTableSize} from '../../scoring/scores.ts';
import type {RulesNamer} from './rules.ts';

/** The full screen counts missiles. Plain lines, which programs read, say shots. */
export type Unit = 'missile' | 'shot';

function describeRank(view: GameView, unit: Unit, nameRules: RulesNamer): string {
	const {unranked, outcome, isScoring, isAdjusting, policy, rules} = view;
	const place = outcome?.place;
	if (unranked) {
		return `unranked (${unranked})`;
	}

	if (!outcome || (policy.day && !place)) {
		return isScoring || isAdjusting ? 'being worked out' : 'see the high scores';
	}

	if (!place) {
		return `outside the top ${localTableSize}`;
	}

	return place.isThisGame
		? `${place.rank} ${policy.day ? 'on the daily board' : `in ${nameRules(rules)}`}`
		: `${place.rank}, by your best of ${count(place.shots, unit)}`;
}

/** What follows GAME OVER in a solo game. */
export function soloFigures(
	view: GameView,
	unit: Unit,
	nameRules: RulesNamer,
): [label: string, value: string][] {
	const {fired} = view.waters[1].counters;
	if (view.ending?.reason !== 'sunk') {
		return [
			[
				view.ending?.reason === 'out-of-missiles' ? 'Out of missiles' : 'Given up',
				`after ${count(fired, unit)}`,
			],
		];
	}

	if (view.policy.stage) {
		return [['Missiles left', String((view.rules.missiles ?? fired) - fired)]];
	}

	return [
		['Guesses', String(fired)],
		['Efficiency', printPercent(efficiency(view.rules, fired))],
		['Rank', describeRank(view, unit, nameRules)],
	];
}

export function hasBeatenTarget({toBeat = 0, ending, waters}: GameView): boolean {
	return ending?.reason === 'sunk' && waters[1].counters.fired < toBeat;
}

/** How a solo game that sank the fleet did against its number to beat. */
export function describeTarget(view: GameView): string | undefined {
	const {toBeat, ending, waters} = view;
	const {fired} = waters[1].counters;
	if (toBeat === undefined || ending?.reason !== 'sunk') {
		return undefined;
	}

	const missiles = count(fired, 'missile');
	if (fired > toBeat) {
		return view.policy.stage
			? `${missiles}. An expert needs ${toBeat}.`
			: `${missiles} (to beat: ${toBeat}).`;
	}

	return `${missiles}: ${fired < toBeat ? 'you beat' : 'you tied with'} ${toBeat}.`;
}

/** The best that a finished solo game has beaten, if it has beaten one. */
export function beatenBest({outcome, waters}: GameView): number | undefined {
	const best = outcome?.otherBest;
	return best !== undefined && waters[1].counters.fired < best ? best : undefined;
}

export function describeSaveProblem({saveProblem}: GameView): string | undefined {
	return saveProblem && `Warning: this game is not being saved, and is unranked: ${saveProblem}.`;
}

/** The side that is spoken to as "you". A watcher has none, and nor do two people at one keyboard. */
export function addressedSide({side, policy}: GameView): Side | undefined {
	return policy.sharesKeyboard ? undefined : side;
}

export function nameOf(view: GameView, side: Side): string {
	return side === addressedSide(view) ? 'You' : (view.names[side] ?? '');
}

/** `You win`, `You lose`, `ada wins`, or that the duel is void. */
export function describeWinner(view: GameView): string {
	const [winner, side] = [view.ending?.winner, addressedSide(view)];
	if (winner === undefined) {
		return 'The game is void';
	}

	if (side === undefined) {
		return `${view.names[winner]} wins`;
	}

	return winner === side ? 'You win' : 'You lose';
}

function describePoints({side, policy, outcome, ending}: GameView): string {
	if (side === undefined || !policy.match?.forRating) {
		return '';
	}

	if (outcome?.points === undefined) {
		return outcome ? ' Not rated.' : ' The rating will follow.';
	}

	return ` Rating ${ending?.winner === side ? '+' : '-'}${outcome.points}.`;
}

function describeSinking(view: GameView, winner: Side, unit: Unit): string {
	const [shots, others] = [otherSide(winner), winner].map((owner) => view.waters[owner].counters.fired);
	const sank = `${nameOf(view, winner)} sank the fleet in ${count(shots ?? 0, unit)}.`;
	const needed = others === shots ? 'as many, but fired second' : others;
	return view.policy.correspondence ? `${sank} ${nameOf(view, otherSide(winner))} needed ${needed}.` : sank;
}

/** How a duel ended, and what it did to the rating. */
export function describeEnding(view: GameView, unit: Unit = 'missile'): string {
	const {reason, winner} = view.ending ?? {reason: 'void'};
	const loser = nameOf(view, otherSide(winner ?? 0));
	const shortfall = view.placed.every(Boolean) ? 'had not sunk the fleet' : 'had hidden no fleet';
	const sentences: Readonly<Record<Ending['reason'], string>> = {
		sunk: describeSinking(view, winner ?? 0, unit),
		'out-of-missiles': `${loser} ran out of missiles.`,
		resigned: `${loser} resigned.`,
		timeouts: `${loser} let ${timeoutsToForfeit} turns in a row run out.`,
		abandoned: `${loser} did not come back in time.`,
		decided: 'The admin decided it.',
		deadline:
			winner === undefined
				? 'Neither hunt was finished by the deadline.'
				: `${loser} ${shortfall} by the deadline.`,
		declined: `${nameOf(view, 1)} declined the challenge.`,
		withdrawn: `${nameOf(view, 0)} took the challenge back.`,
		lapsed: 'The challenge was not answered in time.',
		void: 'It was not played out, and counts for nobody.',
	};
	return sentences[reason] + (winner === undefined ? '' : describePoints(view));
}

/** `Good luck saved you 11 missiles.` */
export function describeLuck(view: GameView, unit: Unit = 'missile'): string | undefined {
	if (!view.adjustedScore) {
		return undefined;
	}

	const {side, shots, adjustedShots, isChosen, isRough} = view.adjustedScore;
	const saved = Math.round(adjustedShots) - shots;
	const who = side === addressedSide(view) ? 'you' : view.names[side];
	const amount = `${isChosen || isRough ? 'about ' : ''}${count(Math.abs(saved), unit)}`;
	return saved === 0
		? 'Luck played no part.'
		: `${saved > 0 ? 'Good luck saved' : 'Bad luck cost'} ${who} ${amount}.`;
}

/** What nemesis says after a duel. */
export function describeRemarks({remarks}: GameView): string | undefined {
	return (
		remarks &&
		(remarks.length === 0
			? 'Nemesis has noticed no habit of yours yet.'
			: `Nemesis has noticed: ${remarks.join('; ')}.`)
	);
}

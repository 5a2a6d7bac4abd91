import type {GameStore} from '../../client/game-store.ts';
import {raceLength} from '../../client/race.ts';
import {describeFirstShot, describeTimeTo} from '../../client/text/correspondence.ts';
import {nameOf} from '../../client/text/results.ts';
import {printLocalTime} from '../../common/time-zones.ts';
import {byMissile, type Shot} from '../../engine/game/shot.ts';
import {printShot, printUse} from '../../engine/notation/notation.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';

/** What a player is told on opening a correspondence duel. */
export function printTerms(view: GameView, {clock, today}: GameStore): string[] {
	const {dueBy = 0, ending} = view;
	const due = `${printLocalTime(today.get().timeZone, dueBy)} (${describeTimeTo(dueBy, clock.now())})`;
	return [
		describeFirstShot(view),
		...(ending ? [] : [`Play in your own time, by ${due}. Leaving costs nothing.`]),
	];
}

function printMissile({rules}: GameView, missile: readonly [Shot, ...Shot[]]): string {
	const [{use, result}] = missile;
	const answers = missile.map((shot) => printShot(rules, shot)).join(', ');
	return use && result !== 'sounding' ? `${printUse(use)} (${answers})` : answers;
}

/** A line for each round, up to the missile that wins. */
export function printRace(view: GameView): string[] {
	const first = view.policy.duel?.first ?? 0;
	const shooters = view.shooters.slice(0, raceLength(view));
	const turns = [first, otherSide(first)].map((side) => {
		const fired = shooters.filter((shooter) => shooter === side).length;
		const missiles = byMissile(view.waters[otherSide(side)].shots.slice(0, fired));
		return missiles.map((missile) => `${nameOf(view, side)} ${printMissile(view, missile)}`);
	});
	return (turns[0] ?? []).map(
		(_, round) => `Round ${round + 1}: ${turns.flatMap((own) => own[round] ?? []).join('; ')}`,
	);
}

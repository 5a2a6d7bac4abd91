import type {GameStore} from '../../client/game-store.ts';
import {raceLength} from '../../client/race.ts';
import {describeFirstShot, describeTimeTo} from '../../client/text/correspondence.ts';
import {nameOf} from '../../client/text/results.ts';
import {printLocalTime} from '../../common/time-zones.ts';
import {printShot} from '../../engine/notation/notation.ts';
import {otherSide, sides} from '../../engine/rules/rules.ts';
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

/** A line for each round, up to the shot that wins. */
export function printRace(view: GameView): string[] {
	const left = sides.map((side) => [...view.waters[otherSide(side)].shots]);
	const shots = view.shooters.slice(0, raceLength(view)).flatMap((side) => {
		const shot = left[side]?.shift();
		return shot ? `${nameOf(view, side)} ${printShot(view.rules, shot)}` : [];
	});
	return Array.from(
		{length: Math.ceil(shots.length / 2)},
		(_, round) => `Round ${round + 1}: ${shots.slice(2 * round, 2 * round + 2).join('; ')}`,
	);
}

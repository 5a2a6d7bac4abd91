import type {Clock} from '../../common/clock.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import type {Player} from '../accounts/player.ts';
import {mutesOf} from './mutes.ts';

export const challengeMinutes = 2;
/** Within that time, of challenges that led to no duel: from one player to another, from one, and to one. */
export const mostChallenges = {between: 2, from: 6, to: 4};

/** Counts the recent challenges to a live duel that came to nothing, so that nobody can be pestered. */
export class Challenges {
	readonly #clock: Clock;
	#recent: {readonly from: string; readonly to: string; readonly at: number}[] = [];

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	/** Counts a challenge, unless it is one too many. */
	admit(challenger: Player, challenged: Player): Refusal | undefined {
		const {name} = challenged.view;
		const now = this.#clock.elapsed();
		this.#recent = this.#recent.filter(({at}) => now - at < challengeMinutes * 60_000);
		const made = this.#recent.filter(({from}) => from === challenger.handle);
		const had = this.#recent.filter(({to}) => to === challenged.handle);
		const later = `try again in ${challengeMinutes} minutes`;
		if (mutesOf(challenged).has(challenger)) {
			return refuse(`${name} is not taking your challenges`);
		}

		if (
			had.length >= mostChallenges.to ||
			made.filter((one) => had.includes(one)).length >= mostChallenges.between
		) {
			return refuse(`${name} has been challenged enough for now; ${later}`);
		}

		if (made.length >= mostChallenges.from) {
			return refuse(`You have made enough challenges for now; ${later}`);
		}

		this.#recent.push({from: challenger.handle, to: challenged.handle, at: now});
		return undefined;
	}

	/** These two have begun a duel. */
	forget(players: readonly Player[]): void {
		const handles = players.map(({handle}) => handle);
		this.#recent = this.#recent.filter(({from, to}) => !handles.includes(from) || !handles.includes(to));
	}
}

import type {Clock} from '../../../common/clock.ts';
import {type GameRecord, playerIdAt} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import {mostCorrespondence} from '../views.ts';

const challengeMinutes = 2;
/** Within that time, of challenges that led to no duel: from one player to another, from one, and to one. */
const mostChallenges = {between: 2, from: 6, to: 4};

/** Somebody who can be challenged, online or not. */
type Challenged = {readonly handle: string; readonly name: string};

/** Counts the recent challenges, of either pace, that came to nothing, so that nobody can be pestered. */
export class Challenges {
	readonly #clock: Clock;
	#recent: {readonly from: string; readonly to: string; readonly at: number}[] = [];

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	/** Counts a challenge, unless it is one too many. Players are known by their handles. */
	admit(challenger: string, {handle, name}: Challenged): Refusal | undefined {
		const now = this.#clock.elapsed();
		this.#recent = this.#recent.filter(({at}) => now - at < challengeMinutes * 60_000);
		const made = this.#recent.filter(({from}) => from === challenger);
		const had = this.#recent.filter(({to}) => to === handle);
		const later = `try again in ${challengeMinutes} minutes`;
		if (
			had.length >= mostChallenges.to ||
			made.filter((one) => had.includes(one)).length >= mostChallenges.between
		) {
			return refuse(`${name} has been challenged enough for now; ${later}`);
		}

		if (made.length >= mostChallenges.from) {
			return refuse(`You have made enough challenges for now; ${later}`);
		}

		this.#recent.push({from: challenger, to: handle, at: now});
		return undefined;
	}

	/** These two have begun a duel. */
	forget(handles: readonly string[]): void {
		this.#recent = this.#recent.filter(({from, to}) => !handles.includes(from) || !handles.includes(to));
	}
}

// The limits that only a duel in the players' own time has. They follow from stored duels, so they outlast a restart.

const day = 24 * 60 * 60_000;

/** One player, and the duels on their list. */
export type Challenger = {readonly id: string; readonly name: string; readonly duels: readonly GameRecord[]};

export function isFull({duels}: Challenger): boolean {
	const counted = duels.map(replay).filter(({ending, policy}) => !ending && policy.arrangedFor === undefined);
	return counted.length >= mostCorrespondence;
}

export const ownListIsFull = refuse(
	`You have ${mostCorrespondence} duels in your own time, the most allowed; finish, decline or discard one first`,
);

export function challengeProblem(
	from: Challenger,
	to: Challenger | undefined,
	now: number,
): Refusal | undefined {
	if (isFull(from)) {
		return ownListIsFull;
	}

	if (!to) {
		return undefined;
	}

	const unaccepted = from.duels.filter((record) => {
		const {isAccepted, ending} = replay(record);
		const isRecent = !ending || Math.abs(now - record.startedAt) < day;
		return playerIdAt(record, 1) === to.id && !isAccepted && isRecent;
	});
	if (unaccepted.length >= mostChallenges.between) {
		return refuse(`${to.name} has been challenged enough for now; wait for an answer, or try again tomorrow`);
	}

	return isFull(to)
		? refuse(`${to.name} has ${mostCorrespondence} duels in their own time, the most allowed`)
		: undefined;
}

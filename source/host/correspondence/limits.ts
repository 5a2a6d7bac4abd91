// The limits that only a duel in the players' own time has. They are worked out from stored duels, so they
// outlast a restart.

import {replay} from '../../engine/game/game.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {playerIdAt} from '../../engine/game/record.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {refuse} from '../../engine/refusal.ts';
import {mostCorrespondence} from '../../protocol/correspondence/views.ts';
import {mostChallenges} from '../lobby/challenges.ts';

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

	const inVain = from.duels.filter((record) => {
		const {isAccepted, ending} = replay(record);
		const isRecent = !ending || Math.abs(now - record.startedAt) < day;
		return playerIdAt(record, 1) === to.id && !isAccepted && isRecent;
	});
	if (inVain.length >= mostChallenges.between) {
		return refuse(`${to.name} has been challenged enough for now; wait for an answer, or try again tomorrow`);
	}

	return isFull(to)
		? refuse(`${to.name} has ${mostCorrespondence} duels in their own time, the most allowed`)
		: undefined;
}

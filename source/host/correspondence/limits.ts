// What keeps a player from being pestered with challenges. It is all worked out from stored duels, so it
// outlasts a connection and a restart.

import {replay} from '../../engine/game/game.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {playerIdAt, playersOf} from '../../engine/game/record.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {refuse} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import {mostCorrespondence} from '../../protocol/correspondence/views.ts';
import {challengeMinutes, mostChallenges} from '../lobby/challenges.ts';

const minute = 60_000;
const day = 24 * 60 * minute;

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
	if (isFull(from) || !to) {
		return isFull(from) ? ownListIsFull : undefined;
	}

	const unaccepted = ({id, duels}: Challenger, side: Side): GameRecord[] =>
		duels.filter(
			(record) =>
				playerIdAt(record, side) === id && playersOf(record).length === 2 && !replay(record).isAccepted,
		);
	const isRecent = ({startedAt}: GameRecord): boolean => now - startedAt < challengeMinutes * minute;
	const between = unaccepted(from, 0).filter(
		(record) => playerIdAt(record, 1) === to.id && (!replay(record).ending || now - record.startedAt < day),
	);
	const later = `try again in ${challengeMinutes} minutes`;
	if (between.length >= mostChallenges.between) {
		return refuse(`${to.name} has been challenged enough for now; wait for an answer, or try again tomorrow`);
	}

	if (unaccepted(to, 1).filter(isRecent).length >= mostChallenges.to) {
		return refuse(`${to.name} has been challenged enough for now; ${later}`);
	}

	if (unaccepted(from, 0).filter(isRecent).length >= mostChallenges.from) {
		return refuse(`You have made enough challenges for now; ${later}`);
	}

	return isFull(to)
		? refuse(`${to.name} has ${mostCorrespondence} duels in their own time, the most allowed`)
		: undefined;
}

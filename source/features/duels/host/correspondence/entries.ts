import type {Ending} from '../../../../engine/game/ending.ts';
import type {GameRecord} from '../../../../engine/game/record.ts';
import {playerIdAt} from '../../../../engine/game/record.ts';
import {replay} from '../../../../engine/game/replay.ts';
import type {View} from '../../../../engine/game/view.ts';
import {viewGame} from '../../../../engine/game/view.ts';
import type {Side} from '../../../../engine/rules/rules.ts';
import {otherSide} from '../../../../engine/rules/rules.ts';
import type {CorrespondenceEntry, Need} from '../../views.ts';
import {codeOf} from '../../views.ts';

function needOf({phase, isAccepted, placed}: View, side: Side): Need | undefined {
	switch (phase) {
		case 'placing':
			if (!isAccepted && side === 1) {
				return 'answer';
			}

			return placed[side] ? undefined : 'fleet';
		case 'battle':
			return 'shots';
		case 'waiting':
		case 'over':
			return undefined;
	}
}

function resultFor({winner}: Ending, side: Side): CorrespondenceEntry['result'] {
	if (winner === undefined) {
		return 'void';
	}

	return winner === side ? 'won' : 'lost';
}

/** A duel's code, for as long as somebody can join with it. */
export function openCodeOf(record: GameRecord, {ending}: Pick<View, 'ending'>): string | undefined {
	return !ending && playerIdAt(record, 1) === undefined ? codeOf(record.id) : undefined;
}

/** Made from the side's own view of the game, so that it cannot tell of the other's shots. */
export function entryOf(record: GameRecord, side: Side, dueBy: number, isSeen = false): CorrespondenceEntry {
	const view = viewGame(replay(record), side);
	const {policy, ending, isAccepted} = view;
	const other = record.contestants[otherSide(side)];
	const opponent = other?.kind === 'player' ? other.name : undefined;
	return {
		id: record.id,
		opponent,
		code: openCodeOf(record, view),
		rules: record.rules,
		days: policy.correspondence?.days ?? 0,
		arrangedFor: policy.arrangedFor,
		startedAt: record.startedAt,
		dueBy,
		firesFirst: policy.duel?.first === side,
		isAccepted,
		hasFinished: view.phase === 'waiting',
		needs: needOf(view, side),
		result: ending && resultFor(ending, side),
		isSeen,
	};
}

function groupOf({needs, result, isSeen}: CorrespondenceEntry): number {
	if (result) {
		return isSeen ? 3 : 2;
	}

	return needs ? 0 : 1;
}

/** Those that need something come first, the soonest due at their head. Results come last, the latest first. */
export function byUrgency(one: CorrespondenceEntry, other: CorrespondenceEntry): number {
	return (
		groupOf(one) - groupOf(other) || (one.result ? other.startedAt - one.startedAt : one.dueBy - other.dueBy)
	);
}

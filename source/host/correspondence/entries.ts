import {replay} from '../../engine/game/game.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import type {View} from '../../engine/game/view.ts';
import {viewGame} from '../../engine/game/view.ts';
import type {Side} from '../../engine/rules/rules.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {CorrespondenceEntry, Need} from '../../protocol/correspondence/views.ts';
import {codeOf} from '../../protocol/correspondence/views.ts';

function needOf({phase, isAccepted, placed}: View, side: Side): Need | undefined {
	switch (phase) {
		case 'placing':
			return !isAccepted && side === 1 ? 'answer' : placed[side] ? undefined : 'fleet';
		case 'battle':
			return 'shots';
		case 'waiting':
		case 'over':
			return undefined;
	}
}

/** Made from the side's own view of the game, so that it cannot tell of the other's hunt. */
export function entryOf(record: GameRecord, side: Side, dueBy: number, isSeen = false): CorrespondenceEntry {
	const view = viewGame(replay(record), side);
	const {policy, ending, isAccepted} = view;
	const other = record.contestants[otherSide(side)];
	const opponent = other?.kind === 'player' ? other.name : undefined;
	return {
		id: record.id,
		opponent,
		code: opponent === undefined && !ending ? codeOf(record.id) : undefined,
		rules: record.rules,
		days: policy.correspondence?.days ?? 0,
		arrangedFor: policy.arrangedFor,
		startedAt: record.startedAt,
		dueBy,
		firesFirst: policy.duel?.first === side,
		isAccepted,
		hasFinished: view.phase === 'waiting',
		needs: needOf(view, side),
		result: ending && (ending.winner === undefined ? 'void' : ending.winner === side ? 'won' : 'lost'),
		isSeen,
	};
}

/** Those that need something come first, the soonest due at their head. Results come last, the latest first. */
export function byUrgency(one: CorrespondenceEntry, other: CorrespondenceEntry): number {
	const groupOf = ({needs, result, isSeen}: CorrespondenceEntry): number =>
		needs ? 0 : result ? 2 + Number(isSeen) : 1;
	return (
		groupOf(one) - groupOf(other) || (one.result ? other.startedAt - one.startedAt : one.dueBy - other.dueBy)
	);
}

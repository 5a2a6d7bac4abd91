import {giveUp} from '../../../client/actions.ts';
import {describeEntry, describeState, describeTimeTo} from '../../../client/text/correspondence.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {CorrespondenceEntry} from '../../../protocol/correspondence/views.ts';
import {ChallengeToAnswer} from '../lobby/invitation.tsx';
import type {Feature, MenuContext, Unfinished} from '../menu/feature.ts';

function rowOf(entry: CorrespondenceEntry, {session, navigation, openGame}: MenuContext): Unfinished {
	const {id, opponent = 'anybody', rules, arrangedFor, needs, result, dueBy, startedAt} = entry;
	const left = result ? [] : [describeTimeTo(dueBy, session.clock.now())];
	return {
		id,
		time: startedAt,
		title: `${arrangedFor ?? titleOf(rules)} v ${opponent}`,
		shortTitle: `v ${opponent}`,
		state: [describeState(entry), ...left].join(', '),
		summary: describeEntry(entry),
		isUnranked: false,
		discard: result ? undefined : giveUp(session, entry),
		open: (): void =>
			needs === 'answer'
				? navigation.push(<ChallengeToAnswer entry={entry} />)
				: openGame({type: 'resume', game: id}),
	};
}

/** Only a live duel, whose clock is running, comes before a correspondence duel that waits for the player. */
function comesFirst({needs, result}: CorrespondenceEntry, {overview}: MenuContext): boolean {
	return (needs ?? result) !== undefined && !overview?.unfinished.some(({policy}) => policy.match);
}

function duelsWhere(isFirst: boolean): Feature<Unfinished> {
	return (context) =>
		(context.overview?.correspondence ?? [])
			.filter((entry) => comesFirst(entry, context) === isFirst)
			.map((entry) => rowOf(entry, context));
}

/** These stand before the player's own games under Resume. */
export const urgentDuels: Feature<Unfinished> = duelsWhere(true);
/** These stand after them. */
export const otherDuels: Feature<Unfinished> = duelsWhere(false);

import {type Action, givingUpQuestions} from '../../../client/actions.ts';
import type {GameStore} from '../../../client/game-store.ts';
import {capitalize} from '../../../client/text/coach.ts';
import {describeTimeTo} from '../../../client/text/correspondence.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import type {EntrySource, MenuContext, Unfinished} from '../../../ui/menu/entry.ts';
import {shownName} from '../../../ui/mode-names.ts';
import {describeEntry, describeState} from '../text.ts';
import type {CorrespondenceEntry, Need} from '../views.ts';
import {ChallengeToAnswer} from './invitation.tsx';

const shortStates: Readonly<Record<Need | 'result' | 'nothing', string>> = {
	answer: 'challenge',
	fleet: 'to place',
	shots: 'to hunt',
	result: 'result',
	nothing: 'waiting',
};

function giveUp(session: GameStore, {id, isAccepted}: CorrespondenceEntry): Action {
	return {
		question: isAccepted ? givingUpQuestions.loses : givingUpQuestions.unaccepted,
		run: (): Promise<Refusal | undefined> => session.send({type: 'giveUp', game: id}),
	};
}

function rowOf(
	entry: CorrespondenceEntry,
	{session, navigation, isNarrow, openGame}: MenuContext,
): Unfinished {
	const {id, opponent = 'anybody', rules, arrangedFor, needs, result, dueBy, startedAt} = entry;
	const short = shortStates[needs ?? (result ? 'result' : 'nothing')];
	const headline = isNarrow ? `${capitalize(short)} · ${opponent}` : describeEntry(entry);
	const left = result ? [] : [describeTimeTo(dueBy, session.clock.now())];
	return {
		id,
		time: startedAt,
		title: `${arrangedFor ?? shownName(rules)} v ${opponent}`,
		shortTitle: `v ${opponent}`,
		state: [isNarrow ? short : describeState(entry), ...left].join(' · '),
		summary: (needs ?? result) ? `● ${headline}` : headline,
		isUnranked: false,
		discard: result || entry.hasFinished ? undefined : giveUp(session, entry),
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

export const unfinishedDuels: EntrySource<Unfinished> = (context) =>
	(context.overview?.correspondence ?? []).map((entry) => ({
		...rowOf(entry, context),
		priority: comesFirst(entry, context) ? 'high' : 'low',
	}));

import {type ComponentProps, type ReactElement, useMemo, useState} from 'react';
import {missileNumber} from '../../../client/text/analysis.ts';
import {describeMoment} from '../../../client/text/coach.ts';
import type {Side} from '../../../engine/rules/rules.ts';
import type {Reviewed} from '../../../protocol/analysis.ts';
import type {Answer} from '../../../protocol/commands.ts';
import {useShell} from '../../context.ts';
import {shownName} from '../../mode-names.ts';
import {positionAt} from './position.ts';
import {Quiz} from './quiz.tsx';

/** One side's shots in a finished game. */
export type ReviewedSide = {readonly game: string; readonly side: Side; readonly reviewed: Reviewed};

type Props = ReviewedSide &
	Pick<ComponentProps<typeof Quiz>, 'title' | 'nextLabel' | 'played' | 'onNext'> & {
		/** Counted from 0. */
		readonly shot: number;
	};

function ShotQuiz({game, side, reviewed: {evidence, review}, shot, ...rest}: Props): ReactElement {
	const {session} = useShell();
	const known = review.shots[shot]?.known ?? shot;
	const weapon = evidence.shots[shot]?.use?.weapon;
	const position = useMemo(() => positionAt(evidence, shot, known), [evidence, shot, known]);
	return (
		<Quiz
			{...position}
			{...rest}
			note={shownName(evidence.rules)}
			heading={`Shot ${missileNumber(review, shot)}`}
			question={weapon ? `Where would you aim the ${weapon}?` : 'Where would you fire?'}
			judge={(cell): Promise<Answer<'retry'>> => session.work({type: 'retry', game, side, shot, cell})}
		/>
	);
}

/** Another go at one shot of a finished game, as often as the player likes. */
export function Retry(props: ReviewedSide & {readonly shot: number}): ReactElement {
	const [tries, setTries] = useState(0);
	return (
		<ShotQuiz
			key={tries}
			{...props}
			title="Retry"
			nextLabel="try again"
			onNext={(): void => setTries(tries + 1)}
		/>
	);
}

/** The costliest moments in turn. Each asks for a shot before it shows the answer. */
export function MomentQuiz({
	first,
	...side
}: ReviewedSide & {readonly first: number}): ReactElement | undefined {
	const {navigation} = useShell();
	const [place, setPlace] = useState(first);
	const {review} = side.reviewed;
	const moment = review.moments[place];
	const judgement = moment && review.shots[moment.shots[0]];
	const isLast = place === review.moments.length - 1;
	return (
		judgement && (
			<ShotQuiz
				key={place}
				{...side}
				shot={moment.shots[0]}
				title={`Moment ${place + 1} of ${review.moments.length}`}
				played={{judgement, story: `In the game: ${describeMoment(review, moment)}`}}
				nextLabel={isLast ? 'done' : 'next moment'}
				onNext={(): void => (isLast ? navigation.back() : setPlace(place + 1))}
			/>
		)
	);
}

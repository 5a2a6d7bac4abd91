import {type ReactElement, useMemo, useState} from 'react';
import {missileNumber} from '../../../client/text/analysis.ts';
import type {Side} from '../../../engine/rules/rules.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {Reviewed} from '../../../protocol/analysis/views.ts';
import type {Answer} from '../../../protocol/commands.ts';
import {useShell} from '../../context.ts';
import {positionAt} from './position.ts';
import {Quiz} from './quiz.tsx';

type Props = {
	readonly game: string;
	readonly side: Side;
	readonly reviewed: Reviewed;
	/** Counted from 0. */
	readonly shot: number;
};

/** Another go at one shot of a finished game, as often as the player likes. */
export function Retry({game, side, reviewed: {evidence, review}, shot}: Props): ReactElement {
	const {session} = useShell();
	const [tries, setTries] = useState(0);
	const known = review.shots[shot]?.known ?? shot;
	const position = useMemo(() => positionAt(evidence, shot, known), [evidence, shot, known]);
	return (
		<Quiz
			key={tries}
			{...position}
			title="Retry"
			note={titleOf(evidence.rules)}
			heading={`Shot ${missileNumber(review, shot)}`}
			question="Where would you fire now?"
			nextLabel="try again"
			judge={(cell): Promise<Answer<'retry'>> => session.work({type: 'retry', game, side, shot, cell})}
			onNext={(): void => setTries(tries + 1)}
		/>
	);
}

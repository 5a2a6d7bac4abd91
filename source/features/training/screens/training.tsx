import {type ReactElement, useMemo, useState} from 'react';
import {classicEvidence} from '../../../client/classic-names.ts';
import type {Judgement} from '../../../client/text/analysis.ts';
import {capitalize} from '../../../client/text/coach.ts';
import type {Location} from '../../../engine/location.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import {meterPieces, Progress} from '../../../ui/components/bars.tsx';
import {Panel} from '../../../ui/components/panel.tsx';
import {PieceRows} from '../../../ui/components/pieces.tsx';
import {blankRow, wrapped} from '../../../ui/components/rows.ts';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {useShell} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useJob} from '../../../ui/hooks/use-work.ts';
import {Quiz} from '../../../ui/screens/review/quiz.tsx';
import type {GradedDrill, RoundSummary} from '../protocol.ts';
import {roundLength} from '../protocol.ts';
import {describeRound, describeStanding, topicNames} from '../text.ts';

function DrillQuiz({onDone}: {onDone(summary: RoundSummary | undefined): void}): ReactElement {
	const {session} = useShell();
	const drill = useJob({type: 'drill'});
	const [graded, setGraded] = useState<GradedDrill>();
	// One of the player's own mistakes may come from a daily board.
	const evidence = useMemo(
		() => (typeof drill === 'number' || isRefusal(drill) ? undefined : classicEvidence(drill.evidence)),
		[drill],
	);
	if (typeof drill === 'number' || isRefusal(drill)) {
		return (
			<Screen title="Practice" helpTopic="Practice">
				<Progress doing="Finding a position" state={drill} />
			</Screen>
		);
	}

	async function judge(cell: Location): Promise<Judgement | Refusal> {
		const answer = await session.work({type: 'answerDrill', cell});
		setGraded(isRefusal(answer) ? undefined : answer);
		return isRefusal(answer) ? answer : answer.judgement;
	}

	return (
		<Quiz
			title="Practice"
			note={describeStanding((graded ?? drill).standing)}
			heading={`${drill.number} of ${roundLength}`}
			question={`${capitalize(topicNames[drill.topic])}. Where would you fire?`}
			evidence={evidence ?? drill.evidence}
			nextLabel="next"
			judge={judge}
			onNext={(): void => onDone(graded?.summary)}
		/>
	);
}

function RoundOver({summary, onNext}: {summary: RoundSummary; onNext(): void}): ReactElement {
	const {keyboard} = useShell();
	const {columns} = usePage();
	const [score, ...rest] = describeRound(summary);
	useKeys(
		{again: {keys: ['enter', 'n'], hint: 'another round', help: 'Start the next round.'}},
		{again: (): unknown => keyboard.isEcho || onNext()},
	);
	return (
		<Screen title="Practice" helpTopic="Practice">
			<Panel title="Round over" width={columns}>
				<PieceRows
					rows={[
						...wrapped(score, columns - 4, 'strong'),
						meterPieces({share: summary.right / roundLength, tone: 'good'}, 3 * roundLength),
						...rest.flatMap((sentence) => [blankRow, ...wrapped(sentence, columns - 4)]),
					]}
				/>
			</Panel>
		</Screen>
	);
}

export default function TrainScreen(): ReactElement {
	const [{step, summary}, setState] = useState<{step: number; summary?: RoundSummary}>({step: 0});
	const goOn = (next?: RoundSummary): void => setState({step: step + 1, summary: next});
	return summary ? <RoundOver summary={summary} onNext={goOn} /> : <DrillQuiz key={step} onDone={goOn} />;
}

import {type ReactElement, useMemo, useState} from 'react';
import {classicReviewed, hasSetRules} from '../../../client/classic-names.ts';
import {describeSurvival} from '../../../client/text/analysis.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import type {GameSummary} from '../../../protocol/games/views.ts';
import {Progress} from '../../components/bars.tsx';
import {shownTitle} from '../../components/game-list.tsx';
import {Screen} from '../../components/screen.tsx';
import {useKeys} from '../../hooks/use-input.ts';
import {useJob} from '../../hooks/use-work.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {Lessons} from './lessons.tsx';

const sideKeys = {
	swap: {keys: ['tab', 'back-tab'], hint: 'other side', help: "Review the other side's shots."},
} satisfies KeyTable;

const noShots = refuse('No shots were fired, so there is nothing to review.');

type Shooter = GameSummary['shooters'][number];

/** The verdict on where one side of a duel put its ships, once it has been worked out. */
function usePlacing({id, policy}: GameSummary, shooter: Shooter | undefined): string | undefined {
	const survival = useJob(policy.duel && shooter && {type: 'survival', game: id, side: shooter.side});
	return typeof survival === 'number' || isRefusal(survival)
		? undefined
		: describeSurvival(survival, 'the best computer');
}

function SideReview({game, index}: {game: GameSummary; index: number}): ReactElement {
	const shooter = game.shooters[index];
	const answer = useJob(shooter && {type: 'review', game: game.id, side: shooter.side});
	const reviewed = useMemo(
		() =>
			typeof answer === 'object' && !isRefusal(answer) && hasSetRules(game.policy)
				? classicReviewed(answer)
				: answer,
		[answer, game],
	);
	const placing = usePlacing(game, index === 0 || game.policy.sharesKeyboard ? shooter : undefined);
	const frame = {
		title: game.shooters.length > 1 ? `Review of ${shooter?.name}'s shots` : `Review of ${shownTitle(game)}`,
		helpTopic: 'Review',
	};
	const isWaiting = typeof reviewed === 'number' || isRefusal(reviewed);
	if (!shooter || isWaiting || reviewed.review.shots.length === 0) {
		return (
			<Screen {...frame}>
				<Progress doing="Going over the shots" state={shooter && isWaiting ? reviewed : noShots} />
			</Screen>
		);
	}

	return <Lessons frame={frame} game={game.id} side={shooter.side} reviewed={reviewed} placing={placing} />;
}

export function ReviewScreen({game}: {game: GameSummary}): ReactElement {
	const [index, setIndex] = useState(0);
	useKeys(sideKeys, {swap: game.shooters.length > 1 && ((): void => setIndex(1 - index))});
	return <SideReview key={index} game={game} index={index} />;
}

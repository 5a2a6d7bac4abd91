import {Box} from 'ink';
import {type ReactElement, useEffect, useState} from 'react';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import type {Answer} from '../../../play/commands.ts';
import type {GameSummary} from '../../../play/views.ts';
import {meterPieces} from '../../components/bars.tsx';
import {Pieces} from '../../components/pieces.tsx';
import {Screen} from '../../components/screen.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell, useTerminal} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import type {KeyTable} from '../../keys/keyboard.ts';
import {Replay} from './replay.tsx';

const sideKeys = {
	swap: {keys: ['tab', 'back-tab'], hint: 'other side', help: "Review the other side's shots."},
} satisfies KeyTable;

const noShots = refuse('No shots were fired, so there is nothing to review.');

type Shooter = GameSummary['shooters'][number];

/** The review, or the share of it that is done. Closing the screen drops the work. */
function useReview(game: string, shooter: Shooter | undefined): Answer<'review'> | number {
	const {session} = useShell();
	const terminal = useTerminal();
	const [state, setState] = useState<Answer<'review'> | number>(0);
	useEffect(() => {
		const stop = new AbortController();
		if (shooter) {
			session
				.work(
					{type: 'review', game, side: shooter.side},
					{
						signal: stop.signal,
						onProgress: (done: number): void => setState(Math.floor(done * 20) / 20),
					},
				)
				.then(
					(answer) => setState(isRefusal(answer) || answer.evidence.shots.length > 0 ? answer : noShots),
					(error: unknown) => terminal.fail(error),
				);
		} else {
			setState(noShots);
		}

		return (): void => stop.abort();
	}, [session, game, terminal, shooter]);
	return state;
}

function SideReview({game, shooter}: {game: GameSummary; shooter: Shooter | undefined}): ReactElement {
	const review = useReview(game.id, shooter);
	const isDuel = game.shooters.length > 1;
	const frame = {
		title: isDuel ? `Review of ${shooter?.name}'s shots` : `Review of ${game.title}`,
		note: game.id,
		helpTopic: 'Review',
	};
	if (typeof review === 'object' && !isRefusal(review) && shooter) {
		return <Replay frame={frame} {...review} />;
	}

	return (
		<Screen {...frame}>
			<Box flexDirection="column" alignItems="center" marginTop={6}>
				{isRefusal(review) && <Span tone="accent">{review.refused}</Span>}
				{typeof review === 'number' && (
					<>
						<Line>Counting the layouts… {Math.round(review * 100)}%</Line>
						<Pieces pieces={meterPieces({share: review, tone: 'accent'}, 30)} />
					</>
				)}
			</Box>
		</Screen>
	);
}

export function ReviewScreen({game}: {game: GameSummary}): ReactElement {
	const [side, setSide] = useState(0);
	useKeys(sideKeys, {swap: game.shooters.length > 1 && ((): void => setSide(1 - side))});
	return <SideReview key={side} game={game} shooter={game.shooters[side]} />;
}

import {Box} from 'ink';
import {type ReactElement, useEffect, useState} from 'react';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Review} from '../../../play/analysis.ts';
import type {FinishedGame, Shooter} from '../../../play/finished.ts';
import type {Seat} from '../../../play/seat.ts';
import {meterPieces} from '../../components/bars.tsx';
import {Pieces} from '../../components/pieces.tsx';
import {Screen} from '../../components/screen.tsx';
import {Line, Span} from '../../components/text.tsx';
import {useShell, useTerminal} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {Replay} from './replay.tsx';

/** The review, or the share of it that is done. Closing the screen drops the work. */
function useReview(shooter: Shooter | undefined): Review | Refusal | number {
	const {analysis} = useShell().session;
	const terminal = useTerminal();
	const [state, setState] = useState<Review | Refusal | number>(0);
	useEffect(() => {
		const stop = new AbortController();
		if (shooter && shooter.question.shots.length > 0) {
			analysis
				.review(shooter, {
					signal: stop.signal,
					onProgress: (done: number): void => setState(Math.floor(done * 20) / 20),
				})
				.then(setState, (error: unknown) => terminal.fail(error));
		} else {
			setState(refuse('No shots were fired, so there is nothing to review.'));
		}

		return (): void => stop.abort();
	}, [analysis, terminal, shooter]);
	return state;
}

function SideReview({game, shooter}: {game: FinishedGame; shooter: Shooter | undefined}): ReactElement {
	const review = useReview(shooter);
	const isDuel = game.shooters.length > 1;
	const frame = {
		title: isDuel ? `Review of ${shooter?.name}'s shots` : `Review of ${game.title}`,
		note: game.id,
		keys: isDuel ? 'tab other side' : '',
		helpTopic: 'Review',
	};
	if (typeof review === 'object' && !isRefusal(review) && shooter) {
		return <Replay frame={frame} evidence={shooter.question} review={review} />;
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

export function ReviewScreen({game}: {game: FinishedGame}): ReactElement {
	const [side, setSide] = useState(0);
	useKey((key) => (key === 'tab' || key === 'back-tab') && game.shooters.length > 1 && setSide(1 - side));
	return <SideReview key={side} game={game} shooter={game.shooters[side]} />;
}

/** Lets `r` open the review of a seat's game, once that is over. */
export function useReviewKey(seat: Seat): void {
	const {navigation} = useShell();
	useKey((key) => {
		const game = key === 'r' && seat.finished();
		if (game) {
			navigation.push(<ReviewScreen game={game} />);
		}
	});
}

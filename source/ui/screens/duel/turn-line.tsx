import type {ReactElement} from 'react';
import {count} from '../../../engine/notation.ts';
import {otherSide, sides} from '../../../engine/rules.ts';
import {timeoutsToForfeit} from '../../../play/match-terms.ts';
import {describeWinner} from '../../../play/verdict.ts';
import {type GameView, isOwnTurn} from '../../../play/views.ts';
import {Countdown} from '../../components/countdown.tsx';
import {Line, Span} from '../../components/text.tsx';

function describeTurn(view: GameView, aimed: number): string {
	const {
		phase,
		side,
		placed,
		names,
		turn,
		shotsDue,
		policy: {duel},
	} = view;
	if (phase === 'placing') {
		if (side === undefined) {
			return 'The fleets are being placed';
		}

		return placed[side] ? `Waiting for ${names[otherSide(side)]} to place` : 'Place your fleet';
	}

	if (!isOwnTurn(view)) {
		return `${names[turn]}'s turn`;
	}

	return duel?.house === 'salvo'
		? `Your turn: aim ${count(shotsDue - aimed, aimed > 0 ? 'more shot' : 'shot')}`
		: 'Your turn';
}

/** Whose turn it is and how long they have, or who is away, or who won. */
export function TurnLine({view, aimed = 0}: {view: GameView; aimed?: number}): ReactElement {
	if (view.phase === 'over') {
		return (
			<Line>
				<Span tone="cursor"> GAME OVER </Span> <Span tone="accent">{describeWinner(view)}</Span>
			</Line>
		);
	}

	const away = sides.find((side) => view.timing?.awayUntil[side] !== undefined);
	const missed = sides.filter((side) => view.timeouts[side]);
	const isMine =
		isOwnTurn(view) || (view.phase === 'placing' && view.side !== undefined && !view.placed[view.side]);
	return (
		<Line>
			<Span tone={isMine ? 'cursor' : 'muted'}> {describeTurn(view, aimed)} </Span>{' '}
			{view.timing?.deadline !== undefined && <Countdown until={view.timing.deadline} />}
			{away === undefined ? (
				missed.map((side) => (
					<Span key={side} tone="bad">
						{'  '}
						{side === view.side ? 'You' : view.names[side]} ran out of time ({view.timeouts[side]}/
						{timeoutsToForfeit})
					</Span>
				))
			) : (
				<Span tone="bad">
					{'  '}
					{view.names[away]} is away: <Countdown until={view.timing?.awayUntil[away] ?? 0} /> to come back
				</Span>
			)}
		</Line>
	);
}

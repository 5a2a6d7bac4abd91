import type {ReactElement} from 'react';
import {describeLeavingLive} from '../../../client/text/match.ts';
import {describeWinner, nameOf} from '../../../client/text/results.ts';
import {count} from '../../../engine/notation/notation.ts';
import {otherSide, sides} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {isOwnTurn, mustPlace, timeoutsToForfeit} from '../../../protocol/games/views.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {Countdown} from '../../components/countdown.tsx';
import {Line, Span} from '../../components/text.tsx';

function describePlacing({side, placed, names, isAccepted, policy}: GameView): string {
	if (side === undefined) {
		return 'The fleets are being placed';
	}

	if (placed[side]) {
		return isAccepted ? `Waiting for ${names[otherSide(side)]} to place` : 'Waiting for an answer';
	}

	return policy.sharesKeyboard ? `${names[side]}: place your fleet` : 'Place your fleet';
}

function describeTurn(view: GameView, aimed: number): string {
	const {phase, names, turn, shotsDue, policy} = view;
	if (phase === 'placing') {
		return describePlacing(view);
	}

	if (policy.correspondence) {
		return phase === 'waiting' ? 'Your hunt is over' : 'Your hunt';
	}

	const whose = isOwnTurn(view) && !policy.sharesKeyboard ? 'Your turn' : `${names[turn]}'s turn`;
	return isOwnTurn(view) && policy.duel?.house === 'salvo'
		? `${whose}: aim ${count(shotsDue - aimed, aimed > 0 ? 'more shot' : 'shot')}`
		: whose;
}

/** Whose turn it is and how long they have, or who won. */
export function TurnLine({
	view,
	aimed = 0,
	isRacing = false,
	note,
}: {
	view: GameView;
	aimed?: number;
	isRacing?: boolean;
	note?: string;
}): ReactElement {
	const text = isRacing
		? `The race: round ${Math.max(1, ...view.waters.map(({counters}) => counters.fired))}`
		: describeTurn(view, aimed);
	// A salvo's count, or a long name, leaves a narrow line no room for the note.
	const hasRoom = view.phase === 'over' || textWidth(text) <= (view.timing ? 14 : 18);
	const aside = note && hasRoom && <Span tone="muted"> {note}</Span>;
	if (view.phase === 'over') {
		const isLost =
			view.ending?.winner !== undefined &&
			view.ending.winner !== view.side &&
			view.side !== undefined &&
			!view.policy.sharesKeyboard;
		return (
			<Line>
				<Span tone={isLost ? 'hit' : 'cursor'}> {describeWinner(view)} </Span> {aside}
			</Line>
		);
	}

	return (
		<Line>
			<Span tone={isRacing || isOwnTurn(view) || mustPlace(view) ? 'cursor' : 'muted'}> {text} </Span>{' '}
			{view.timing?.deadline !== undefined && <Countdown until={view.timing.deadline} />}
			{aside}
		</Line>
	);
}

/** Whatever is wrong with a duel between people: a fault of the server's, an absence, or turns that ran out. */
export function Trouble({view}: {view: GameView}): ReactElement | null {
	const {timing, names, timeouts} = view;
	const away = sides.find((side) => timing?.awayUntil[side] !== undefined);
	if (!timing) {
		return null;
	}

	if (timing.pause === 'stopping') {
		return <Span tone="bad">{describeLeavingLive(view)}</Span>;
	}

	if (timing.pause === 'disk') {
		return <Span tone="bad">The server cannot save just now, so the clock is stopped.</Span>;
	}

	if (away === undefined) {
		const missed = sides
			.filter((side) => timeouts[side])
			.map((side) => `${nameOf(view, side)} ran out of time (${timeouts[side]}/${timeoutsToForfeit})`);
		return <Span tone="bad">{missed.join('  ') || null}</Span>;
	}

	return (
		<Span tone="bad">
			{timing.pause === 'restart' && 'The server restarted. '}
			{names[away]} is away: <Countdown until={timing.awayUntil[away] ?? 0} /> to come back
			{timing.pause === 'restart' && ', or the game is void'}
		</Span>
	);
}

import {otherSide} from '../../../engine/rules.ts';
import {comeBackSeconds} from '../../../play/match-clock.ts';
import type {Seat, SeatView} from '../../../play/seat.ts';
import {useShell} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';

/** What the placing and the battle say in the frame around them. */
export function duelHeading({rules, names, side, match, unranked}: SeatView): {
	title: string;
	note?: string;
	helpTopic: string;
} {
	const title =
		side === undefined ? `Watching ${names.join(' v ')}` : `${rules.key} v ${names[otherSide(side)]}`;
	const note = unranked ? `not counted (${unranked})` : match?.forRating ? 'rated' : undefined;
	return {title, note: side === undefined ? undefined : note, helpTopic: 'Duels'};
}

/** Lets `x` resign, and gives the way back, which asks first while another person is waiting. */
export function useDuelExit(seat: Seat): () => void {
	const {status, navigation} = useShell();
	const run = useCommand();
	const {side, phase, match, hasBegun} = seat.get();
	const isPlaying = side !== undefined && phase !== 'over' && hasBegun;
	useKey((key) => {
		if (key === 'x' && isPlaying) {
			status.ask('Resign this duel?', () => run(seat.submit({type: 'resign'})));
		}
	});
	return () =>
		isPlaying && match
			? status.ask(
					`Leave? You forfeit unless you resume within ${comeBackSeconds / 60} minutes.`,
					navigation.back,
				)
			: navigation.back();
}

import {otherSide} from '../../../engine/rules.ts';
import {titleOf} from '../../../engine/setup.ts';
import {giveUp} from '../../../play/actions.ts';
import {comeBackMinutes} from '../../../play/match-terms.ts';
import type {GameView} from '../../../play/views.ts';
import {useShell} from '../../context.ts';
import {useKey} from '../../hooks/use-input.ts';
import {useAction} from '../../hooks/use-work.ts';

/** What the placing and the battle say in the frame around them. */
export function duelHeading({rules, names, side, policy: {match}, unranked}: GameView): {
	title: string;
	note?: string;
	helpTopic: string;
} {
	const title =
		side === undefined ? `Watching ${names.join(' v ')}` : `${titleOf(rules)} v ${names[otherSide(side)]}`;
	const note = unranked ? `not counted (${unranked})` : match?.forRating ? 'rated' : undefined;
	return {title, note: side === undefined ? undefined : note, helpTopic: 'Duels'};
}

/** Lets `x` resign, and gives the way back, which asks first while another person is waiting. */
export function useDuelExit(view: GameView): () => void {
	const {session, status, navigation} = useShell();
	const act = useAction();
	const {
		side,
		phase,
		policy: {match},
		hasBegun,
	} = view;
	const isPlaying = side !== undefined && phase !== 'over' && hasBegun;
	useKey((key) => {
		if (key === 'x' && isPlaying) {
			act(giveUp(session, view));
		}
	});
	return () =>
		isPlaying && match
			? status.ask(
					`Leave? You forfeit unless you resume within ${comeBackMinutes} minutes.`,
					navigation.leaveGame,
				)
			: navigation.leaveGame();
}

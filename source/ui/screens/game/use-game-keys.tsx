import {giveUp} from '../../../client/actions.ts';
import type {LiveView} from '../../../client/live-view.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {comeBackMinutes} from '../../../protocol/games/views.ts';
import {useShell} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useAction, useCommand} from '../../hooks/use-work.ts';
import {gameKeys} from '../../keys/tables.ts';
import {nextLevel} from '../duel/ending.ts';
import {ReviewScreen} from '../review/review.tsx';

/** Giving up, and what follows the end. Gives the way back, which asks first while another person is waiting. */
export function useGameKeys(view: LiveView, isReplay = false): () => void {
	const {session, status, navigation} = useShell();
	const run = useCommand();
	const act = useAction();
	const {id, side, phase, policy, timing} = view;
	const whole = view.latest.get();
	const isPlaying = side !== undefined && phase !== 'over' && !isReplay;
	const hasPlayed = side !== undefined && phase === 'over';

	async function review(): Promise<unknown> {
		const game = await session.send({type: 'finished', game: id});
		return isRefusal(game) ? game : navigation.push(<ReviewScreen game={game} />);
	}

	const level = nextLevel(whole);
	async function playAgain(): Promise<unknown> {
		const refusal = await session.send({type: 'playAgain', game: id, level});
		if (level && !refusal) {
			await session.send({type: 'changeProfile', choices: {opponent: level}});
		}

		return refusal;
	}

	const hasOpponentLeft = view.isPresent?.includes(false) === true;
	const again = hasPlayed && policy.hasNextGame && !hasOpponentLeft && ((): void => run(playAgain()));
	const quit = isPlaying && ((): void => act(giveUp(session, view.latest.get())));
	useKeys(gameKeys, {
		review: hasPlayed && whole.waters.some(({counters}) => counters.fired > 0) && ((): void => run(review())),
		...(policy.duel
			? {[level ? 'nextLevel' : 'rematch']: again, resign: whole.hasBegun && phase !== 'waiting' && quit}
			: {again, discard: quit}),
	});
	const {putAside} = session;
	if (putAside && !isPlaying) {
		return () =>
			run(
				session
					.send({type: 'resume', game: putAside})
					.then((answer) => isRefusal(answer) && navigation.leaveGame()),
			);
	}

	return () =>
		isPlaying && policy.match && timing?.pause !== 'restart' && timing?.pause !== 'stopping'
			? status.ask(
					`Leave? You forfeit unless you resume within ${comeBackMinutes} minutes.`,
					navigation.leaveGame,
				)
			: navigation.leaveGame({toOpener: phase === 'placing' && !policy.isShared});
}

import {type ReactElement, useLayoutEffect, useState} from 'react';
import {classicView, hasSetRules} from '../../../client/classic-names.ts';
import {liveView, steadyView} from '../../../client/live-view.ts';
import {derived} from '../../../common/observable.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {useShell, useWatch} from '../../context.ts';
import {Handover} from '../duel/handover.tsx';
import {Placing} from '../duel/placing.tsx';
import {RaceOrDuel} from '../duel/race.tsx';
import {RevealQuestion, Solo} from '../solo/solo.tsx';

function withShownNames(game: GameView | null): GameView | null {
	const isWatched = game?.policy.match && game.side === undefined;
	return game && (hasSetRules(game.policy) || isWatched) ? classicView(game) : game;
}

/** The game that the host has seated this connection at. */
export function GameScreen(): ReactElement | null {
	const {session, status, navigation} = useShell();
	const [game] = useState(() => derived(session.game, withShownNames));
	const [steady] = useState(() => steadyView(game));
	const view = useWatch(steady);
	// The host takes a game away when its time is up.
	useLayoutEffect(() => {
		if (!view) {
			navigation.leaveGame();
		}
	}, [navigation, view]);
	// A question about the game, such as whether to resign, ends with its phase.
	// biome-ignore lint/correctness/useExhaustiveDependencies: the phase is the trigger
	useLayoutEffect(() => status.dropQuestion(), [status, view?.phase]);
	if (view?.asksReveal) {
		return <RevealQuestion view={view} />;
	}

	if (!view?.policy.duel) {
		return view && <Solo key={view.id} view={liveView(view, game)} />;
	}

	if (view.handover !== undefined) {
		return <Handover key={view.handover} view={view} next={view.handover} />;
	}

	return view.phase === 'placing' && view.side !== undefined ? (
		<Placing key={`${view.id} ${view.side}`} view={view} />
	) : (
		<RaceOrDuel key={`${view.id} ${view.side}`} view={view} />
	);
}

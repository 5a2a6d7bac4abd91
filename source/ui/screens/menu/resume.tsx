import {type ReactElement, useCallback, useState} from 'react';
import {giveUp} from '../../../client/actions.ts';
import type {GameSummary} from '../../../protocol/games/views.ts';
import {GameList, gamesPerPage} from '../../components/game-list.tsx';
import {useShell} from '../../context.ts';
import {useAction, useLoaded} from '../../hooks/use-work.ts';
import {useOpenGame} from '../game/use-open-game.ts';

export function Resume(): ReactElement {
	const {session, status} = useShell();
	const act = useAction();
	const open = useOpenGame();
	const [skip, setSkip] = useState(0);
	const [remaining, setRemaining] = useState<readonly GameSummary[]>();
	const loaded = useLoaded(useCallback(() => session.send({type: 'unfinished'}), [session]));
	const games = remaining ?? loaded;

	async function reload(): Promise<void> {
		const left = await session.send({type: 'unfinished'});
		setRemaining(status.showRefusal(left) ? [] : left);
		setSkip(0);
	}

	return (
		<GameList
			title="Resume"
			heading="Unfinished games"
			verb="resume"
			empty="No unfinished games."
			page={games && {games: games.slice(skip, skip + gamesPerPage), total: games.length}}
			skip={skip}
			onTurn={setSkip}
			onSelect={({id}): void => open({type: 'resume', game: id})}
			onDiscard={(game): void => act(giveUp(session, game), reload)}
		/>
	);
}

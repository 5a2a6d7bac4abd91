import {type ReactElement, useCallback, useState} from 'react';
import {discardQuestion, type GameSummary} from '../../play/summary.ts';
import {GameList, gamesPerPage} from '../components/game-list.tsx';
import {useShell} from '../context.ts';
import {useCommand, useLoaded} from '../hooks/use-work.ts';
import {useOpenGame} from './game.tsx';

export function Resume(): ReactElement {
	const {session, status} = useShell();
	const run = useCommand();
	const open = useOpenGame('replace');
	const [skip, setSkip] = useState(0);
	const [remaining, setRemaining] = useState<readonly GameSummary[]>();
	const loaded = useLoaded(useCallback(() => session.unfinished(), [session]));
	const games = remaining ?? loaded;

	async function discard({id}: GameSummary): Promise<void> {
		status.showRefusal(await session.discard(id));
		setRemaining(await session.unfinished());
		setSkip(0);
	}

	return (
		<GameList
			title="Resume"
			heading="Unfinished games"
			keys="enter resume, x discard"
			empty="No unfinished games."
			page={games && {games: games.slice(skip, skip + gamesPerPage), total: games.length}}
			skip={skip}
			onTurn={setSkip}
			onSelect={({id}): void => open(session.resume(id))}
			onKey={(game, key): void => {
				if (key === 'x' || key === 'delete') {
					status.ask(discardQuestion(game), () => run(discard(game)));
				}
			}}
		/>
	);
}

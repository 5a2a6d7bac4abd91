import {type ReactElement, useCallback, useState} from 'react';
import {keepsGames} from '../../../client/text/player.ts';
import {howToGetAKey} from '../../../protocol/accounts/views.ts';
import {GameList, gamesPerPage} from '../../components/game-list.tsx';
import {useShell} from '../../context.ts';
import {useChanges, useLoaded} from '../../hooks/use-work.ts';
import {ReviewScreen} from '../review/review.tsx';

export function HistoryScreen(): ReactElement {
	const {session, navigation} = useShell();
	const [skip, setSkip] = useState(0);
	const change = useChanges('adjustedScoresChanged');
	const page = useLoaded(
		// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
		useCallback(() => session.send({type: 'history', skip, take: gamesPerPage}), [session, skip, change]),
	);
	return (
		<GameList
			title="History"
			heading="Finished games"
			verb="review"
			empty={keepsGames(session) ? 'No finished games yet.' : howToGetAKey}
			page={page}
			skip={skip}
			onTurn={setSkip}
			onSelect={(game): void => navigation.push(<ReviewScreen game={game} />)}
		/>
	);
}

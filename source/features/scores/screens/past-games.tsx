import {type ReactElement, useCallback, useContext, useState} from 'react';
import {GameList, gameRow, gamesPerPage} from '../../../ui/components/game-list.tsx';
import {LayerContext, useShell} from '../../../ui/context.ts';
import {useChanges, useLoaded} from '../../../ui/hooks/use-work.ts';
import {ReviewScreen} from '../../../ui/screens/review/review.tsx';

/** The player's finished games, each of which opens its review. */
export function PastGames(): ReactElement | undefined {
	const {session, navigation} = useShell();
	const {memory} = useContext(LayerContext);
	const [skip, setSkip] = useState(memory.skip ?? 0);
	const change = useChanges('adjustedScoresChanged');
	// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
	const load = useCallback(
		() => session.send({type: 'history', skip, take: gamesPerPage}),
		[session, skip, change],
	);
	const page = useLoaded(load);
	function turn(next: number): void {
		memory.skip = next;
		setSkip(next);
	}

	return (
		page && (
			<GameList
				heading="Your past games"
				verb="review"
				rows={page.games.map((game) => ({
					...gameRow(game),
					open: (): void => navigation.push(<ReviewScreen game={game} />),
				}))}
				total={page.total}
				skip={skip}
				onTurn={turn}
			/>
		)
	);
}

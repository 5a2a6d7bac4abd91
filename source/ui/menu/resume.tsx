import {type ReactElement, useCallback, useState} from 'react';
import {GameList, gamesPerPage} from '../components/game-list.tsx';
import {Screen} from '../components/screen.tsx';
import {useShell} from '../context.ts';
import {useChanges, useLoaded} from '../hooks/use-work.ts';
import {useFeatures} from '../screens-part.ts';
import {unfinishedOf} from './entries.tsx';
import {useMenuContext} from './use-menu-context.ts';

export function Resume(): ReactElement {
	const {session} = useShell();
	const [skip, setSkip] = useState(0);
	const [discards, setDiscards] = useState(0);
	const change = useChanges('gamesChanged');
	// biome-ignore lint/correctness/useExhaustiveDependencies: each discard or change is a reason to load again
	const load = useCallback(() => session.send({type: 'overview'}), [session, discards, change]);
	const overview = useLoaded(load);
	const rows = unfinishedOf(useFeatures(), useMenuContext(overview));
	function reload(): void {
		setDiscards(discards + 1);
		setSkip(0);
	}

	return (
		<Screen title="Resume">
			{overview && (
				<GameList
					heading="Unfinished games"
					verb="resume"
					rows={rows.slice(skip, skip + gamesPerPage)}
					total={rows.length}
					skip={skip}
					onTurn={setSkip}
					onDiscarded={reload}
				/>
			)}
		</Screen>
	);
}

import {setImmediate as nextTurn} from 'node:timers/promises';
import {useEffect, useLayoutEffect, useState} from 'react';
import {cancelAll} from '../../common/clock.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {Overview} from '../../protocol/overview.ts';
import {usePage} from '../components/screen.tsx';
import {useIsActive, useShell, useTerminal, useWatch} from '../context.ts';
import {useChanges} from '../hooks/use-work.ts';
import {useOpenGame} from '../screens/game/use-open-game.ts';
import {useFeatures} from '../screens-part.ts';
import {entriesOf, sourcesOf} from './entries.tsx';
import type {Entry, MenuContext, MenuSection} from './entry.ts';

/** The player's overview, loaded again whenever the screen comes back on show. Neither keys nor the first frame wait for it. */
export function useOverview(): Overview | undefined {
	const {session} = useShell();
	const terminal = useTerminal();
	const isActive = useIsActive();
	const {day} = useWatch(session.today);
	const change = useChanges('gamesChanged');
	const [overview, setOverview] = useState<Overview>();
	// biome-ignore lint/correctness/useExhaustiveDependencies: a new day, or a change to the player's games, is a reason to load again
	useEffect(() => {
		let isWanted = isActive;
		async function load(): Promise<void> {
			// Locally the store is in this thread, so the frame is let out first.
			await nextTurn().then(nextTurn);
			const loaded = isWanted && (await session.send({type: 'overview'}));
			if (loaded && isWanted && !isRefusal(loaded)) {
				setOverview(loaded);
			}
		}

		load().catch((error: unknown) => terminal.fail(error));
		return (): void => {
			isWanted = false;
		};
	}, [session, terminal, isActive, day, change]);
	return overview;
}

function useMenuViews(section: MenuSection | undefined): void {
	const {session} = useShell();
	const features = useFeatures();
	const [, redraw] = useState({});
	useLayoutEffect(() => {
		const shown = features.filter(({menu}) => section === undefined || menu?.[section]);
		const names = shown.flatMap(({menuViews = []}) => menuViews);
		const stops = names.map((name) => session.view(name).subscribe(() => redraw({})));
		return cancelAll(stops);
	}, [session, features, section]);
}

/** A screen that lists only one section is not rendered for the news of features that have nothing in it. */
export function useMenuContext(overview: Overview | undefined, onlySection?: MenuSection): MenuContext {
	const {session, navigation} = useShell();
	useMenuViews(onlySection);
	const features = useFeatures();
	const context: MenuContext = {
		session,
		navigation,
		overview,
		isNarrow: usePage().columns < 60,
		openGame: useOpenGame(),
		entriesIn: (section): Entry[] => entriesOf(sourcesOf(section, features), context),
	};
	return context;
}

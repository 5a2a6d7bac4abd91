import {derived, still, type Watchable} from '../common/observable.ts';
import type {GameView, SteadyView} from '../protocol/games/views.ts';

/** A game as a screen is given it. The rows that show shots follow `latest`, so most shots render nothing in React. */
export type LiveView = SteadyView & {readonly latest: Watchable<GameView>};

/** Views are plain data: objects, arrays and simple values. */
function isSameData(a: unknown, b: unknown, ignored?: ReadonlySet<string>): boolean {
	if (a === b) {
		return true;
	}

	if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
		return false;
	}

	for (const key in a) {
		if (!ignored?.has(key) && !isSameData(a[key as keyof object], b[key as keyof object])) {
			return false;
		}
	}

	for (const key in b) {
		if (!(key in a)) {
			return false;
		}
	}

	return true;
}

const shotFields = new Set<Exclude<keyof GameView, keyof SteadyView>>([
	'waters',
	'shooters',
	'hasBegun',
	'isSaved',
]);

/** Whether a solo game that is still going on has changed in nothing but its shots. */
function isOnlyFiredAt(before: GameView, after: GameView): boolean {
	// A fleet that is on show is listed in words too, with what has sunk.
	const isHunt = after.phase === 'battle' && !after.policy.duel && !after.revealed;
	return isHunt && isSameData(before, after, shotFields);
}

/** A view that stays the same object for as long as only shots come. */
export function steadyView(game: Watchable<GameView | null>): Watchable<GameView | null> {
	let steady: GameView | null = null;
	return derived(game, (now) => {
		if (!steady || !now || !isOnlyFiredAt(steady, now)) {
			steady = now;
		}

		return steady;
	});
}

/** Follows one game, and keeps its last view once the player has moved on. */
export function liveView(view: GameView, game: Watchable<GameView | null>): LiveView {
	let last = view;
	function get(): GameView {
		const now = game.get();
		if (now?.id === view.id) {
			last = now;
		}

		return last;
	}

	return {...view, latest: {get, subscribe: game.subscribe}};
}

/** For a screen that is given each new view whole. */
export function stillView(view: GameView): LiveView {
	return {...view, latest: still(view)};
}

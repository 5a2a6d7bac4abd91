import {useEffect, useRef, useState} from 'react';
import {allowHints} from '../../client/actions.ts';
import type {LiveView} from '../../client/live-view.ts';
import type {Odds} from '../../client/text/analysis.ts';
import {explainHint} from '../../client/text/coach.ts';
import type {Location} from '../../engine/location.ts';
import {printUse} from '../../engine/notation/notation.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {WeaponUse} from '../../engine/rules/weapons.ts';
import {useShell, useTerminal, useWatchPart} from '../context.ts';
import {useAction} from '../hooks/use-work.ts';

export type Hints = {
	/** The map to draw. While the solver is counting it is the one before, so that the board does not blink. */
	readonly map: {readonly odds: Odds; readonly fired: readonly Location[]} | undefined;
	readonly isCounting: boolean;
	toggleMap(): void;
	seekBest(): void;
	stopSeeking(): void;
	/** The best cell, if it has been asked for and is still on its way. */
	pendingBest(): Promise<Location | undefined> | undefined;
};

/** The heat map and the best shot. Both are worked out in the background, and dropped once stale. */
export function useHints(
	view: LiveView,
	enemy: Side,
	aimed: readonly Location[],
	aimAt: (cell: Location, use: WeaponUse | undefined) => void,
): Hints {
	const {session, status} = useShell();
	const terminal = useTerminal();
	const act = useAction();
	const [wantsMap, setWantsMap] = useState(false);
	const [counted, setCounted] = useState<Hints['map'] & {after: number}>();
	const [isSeeking, setIsSeeking] = useState(false);
	const search = useRef<{stop: AbortController; best: Promise<Location | undefined>}>(undefined);
	const isMapOn = wantsMap && view.phase === 'battle';
	// With no map, a shot is no reason to render.
	const fired = useWatchPart(view.latest, ({waters}) => (isMapOn ? waters[enemy].counters.fired : 0));

	useEffect(() => {
		if (!isMapOn) {
			return undefined;
		}

		const stop = new AbortController();
		session
			.work({type: 'odds', game: view.id}, {signal: stop.signal})
			.then(
				(odds) =>
					!stop.signal.aborted &&
					(status.showRefusal(odds)
						? setWantsMap(false)
						: setCounted({
								after: fired,
								odds: odds.odds,
								fired: odds.evidence.shots.map(({location}) => location),
							})),
			)
			.catch((error: unknown) => terminal.fail(error));
		return (): void => stop.abort();
	}, [session, status, terminal, view.id, isMapOn, fired]);
	useEffect(() => (): void => search.current?.stop.abort(), []);

	const withConsent = (next: () => void): void => act(allowHints(session, view.latest.get()), next);

	function stopSeeking(): void {
		if (search.current) {
			search.current.stop.abort();
			search.current = undefined;
			setIsSeeking(false);
		}
	}

	async function findBest(signal: AbortSignal): Promise<Location | undefined> {
		const advice = await session.work({type: 'advise', game: view.id, aimed}, {signal});
		if (signal.aborted) {
			return undefined;
		}

		stopSeeking();
		if (status.showRefusal(advice)) {
			return undefined;
		}

		const {cell, use} = advice;
		aimAt(use?.cell ?? cell, use);
		// In a salvo the likeliest cell may be aimed at already.
		const whyCell = view.shotsDue === 1 && explainHint(view.rules, advice.odds, cell);
		const reason = use ? `The ${printUse(use)} is worth more than a plain missile here.` : whyCell;
		if (reason) {
			status.say(reason, 'plain');
		}

		return use?.cell ?? cell;
	}

	function seek(): void {
		stopSeeking();
		const stop = new AbortController();
		const best = findBest(stop.signal);
		best.catch((error: unknown) => terminal.fail(error));
		search.current = {stop, best};
		setIsSeeking(true);
	}

	return {
		isCounting: isSeeking || (isMapOn && counted?.after !== fired),
		stopSeeking,
		map: isMapOn ? counted : undefined,
		toggleMap: (): void => (isMapOn ? setWantsMap(false) : withConsent(() => setWantsMap(true))),
		seekBest: (): void => withConsent(seek),
		pendingBest: (): Promise<Location | undefined> | undefined => search.current?.best,
	};
}

import {useEffect, useRef, useState} from 'react';
import {allLocations, includesLocation, type Location} from '../../engine/location.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {chanceAt, hintNeedsConsent, hintWarning, markHinted, type Odds} from '../../play/analysis.ts';
import type {Seat} from '../../play/seat.ts';
import {useShell, useTerminal} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';

export type Hints = {
	/** The map to draw. While the solver is counting it is the one before, so that the board does not blink. */
	readonly odds: Odds | undefined;
	readonly isCounting: boolean;
	toggleMap(): void;
	seekBest(): void;
	stopSeeking(): void;
	/** The best cell, if it has been asked for and is still on its way. */
	pendingBest(): Promise<Location | undefined> | undefined;
};

function bestCell(seat: Seat, odds: Odds, aimed: readonly Location[]): Location | undefined {
	const {rules, shots} = seat.evidence();
	const taken = [...aimed, ...shots.map((shot) => shot.location)];
	const open = allLocations(rules).filter((cell) => !includesLocation(taken, cell));
	return open.sort((a, b) => chanceAt(rules, odds, b) - chanceAt(rules, odds, a))[0];
}

/** The heat map and the best shot. Both are worked out in the background, and dropped once stale. */
export function useHints(seat: Seat, aimed: readonly Location[], moveTo: (cell: Location) => void): Hints {
	const {session, status} = useShell();
	const terminal = useTerminal();
	const run = useCommand();
	const [wantsMap, setWantsMap] = useState(false);
	const [counted, setCounted] = useState<{fired: number; odds: Odds}>();
	const [isSeeking, setIsSeeking] = useState(false);
	const search = useRef<{stop: AbortController; best: Promise<Location | undefined>}>(undefined);
	const fired = seat.evidence().shots.length;
	const isMapOn = wantsMap && seat.get().phase === 'battle';

	useEffect(() => {
		if (!isMapOn) {
			return undefined;
		}

		const stop = new AbortController();
		session.analysis
			.odds(seat, {signal: stop.signal})
			.then(
				(odds) =>
					!stop.signal.aborted && (status.showRefusal(odds) ? setWantsMap(false) : setCounted({fired, odds})),
			)
			.catch((error: unknown) => terminal.fail(error));
		return (): void => stop.abort();
	}, [session, status, terminal, seat, isMapOn, fired]);
	useEffect(() => (): void => search.current?.stop.abort(), []);

	function withConsent(action: () => void): void {
		const begin = async (): Promise<Refusal | undefined> => {
			const refusal = await markHinted(seat);
			if (!refusal) {
				action();
			}

			return refusal;
		};

		if (hintNeedsConsent(seat)) {
			status.ask(`${hintWarning} Go on?`, () => run(begin()));
		} else {
			run(begin());
		}
	}

	function stopSeeking(): void {
		if (search.current) {
			search.current.stop.abort();
			search.current = undefined;
			setIsSeeking(false);
		}
	}

	async function findBest(signal: AbortSignal): Promise<Location | undefined> {
		const odds = await session.analysis.odds(seat, {signal});
		if (signal.aborted) {
			return undefined;
		}

		stopSeeking();
		const best = status.showRefusal(odds) ? undefined : bestCell(seat, odds, aimed);
		if (best) {
			moveTo(best);
		}

		return best;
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
		isCounting: isSeeking || (isMapOn && counted?.fired !== fired),
		stopSeeking,
		odds: isMapOn ? counted?.odds : undefined,
		toggleMap: (): void => (isMapOn ? setWantsMap(false) : withConsent(() => setWantsMap(true))),
		seekBest: (): void => withConsent(seek),
		pendingBest: (): Promise<Location | undefined> | undefined => search.current?.best,
	};
}

import {useLayoutEffect, useRef, useState} from 'react';
import type {Cancel} from '../../common/clock.ts';
import {Observable, type Watchable} from '../../common/observable.ts';
import type {Spark} from '../art/scene.ts';
import {useShell, useTerminal} from '../context.ts';
import {type Effect, sparksAt} from './effects.ts';

const frameLength = 80;

/** Plays each new effect once. Only the picture waits for it, never a key. */
export function useSparks(source: Watchable<{effect?: Effect}>): Watchable<readonly Spark[] | undefined> {
	const {clock, player} = useShell().session;
	const terminal = useTerminal();
	const [sparks] = useState(() => new Observable<readonly Spark[] | undefined>(undefined));
	// A game that is opened does not replay its last shot.
	const played = useRef(source.get().effect?.id);
	const cancelNext = useRef<Cancel>(undefined);

	useLayoutEffect(() => {
		function show(effect: Effect | undefined, frame: number): void {
			const shown = effect && sparksAt(effect, frame);
			cancelNext.current?.();
			cancelNext.current = shown && clock.after(frameLength, () => show(effect, frame + 1));
			if (shown !== sparks.get()) {
				sparks.set(shown);
			}
		}

		function startIfNew(): void {
			const {effect} = source.get();
			if (effect?.id !== played.current) {
				played.current = effect?.id;
				show(player.get().settings.animation && !terminal.isCrowded() ? effect : undefined, 0);
			}
		}

		startIfNew();
		return source.subscribe(startIfNew);
	}, [source, sparks, clock, player, terminal]);
	useLayoutEffect(() => (): void => cancelNext.current?.(), []);
	return sparks;
}

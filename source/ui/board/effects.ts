import {useEffect, useMemo, useState} from 'react';
import type {Shot} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {locateWrecks} from '../../engine/game/wrecks.ts';
import {type Location, locationAt, sameLocation} from '../../engine/location.ts';
import {scatter} from '../art/pixels.ts';
import type {Spark} from '../art/scene.ts';
import {useSettings, useShell, useTerminal} from '../context.ts';
import {type Tone, winTones} from '../theme.ts';
import {latestTurn} from './scenes.ts';

const frameLength = 80;
const fireworks = 12;

/** A spark that appears in the frame `from`, and shows one of its tones in each frame. */
type TimedSpark = {readonly cell: Location; readonly from: number; readonly tones: readonly Tone[]};

/** An animation over a board. It plays once for each `id`. */
export type Effect = {readonly id: number; readonly sparks: readonly TimedSpark[]};

const splash: readonly Tone[] = ['splash', 'splash'];
const burst: readonly Tone[] = ['glow', 'flame', 'flame'];

const sparkTones: Record<Shot['result'], readonly Tone[]> = {
	miss: splash,
	repeat: splash,
	sounding: splash,
	hit: burst,
	sunk: burst,
};

function distance(a: Location, b: Location): number {
	return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** A splash or a burst for each of the latest shots. A sinking runs along the hull, and a win sets off fireworks. */
export function effectOf(waters: WatersView, isWon: boolean): Effect {
	const {rules, shots, counters} = waters;
	const sparks = latestTurn(shots).flatMap((shot): TimedSpark[] => {
		const wreck =
			shot.result === 'sunk' && shot.ship !== undefined ? locateWrecks(waters)[shot.ship] : undefined;
		const rest = wreck?.filter((cell) => !sameLocation(cell, shot.location)) ?? [];
		return [shot.location, ...rest].map((cell) => ({
			cell,
			from: distance(cell, shot.location),
			tones: sparkTones[shot.result],
		}));
	});
	const fireworkSparks = Array.from(
		{length: isWon ? fireworks : 0},
		(_, firework): TimedSpark => ({
			cell: locationAt(rules, Math.floor(scatter(firework, counters.fired) * rules.rows * rules.columns)),
			from: 4 + firework,
			tones: new Array<Tone>(3).fill(winTones[firework % winTones.length] ?? 'glow'),
		}),
	);
	return {id: counters.fired, sparks: [...sparks, ...fireworkSparks]};
}

/** The frame that an effect has reached, while it plays. Only the picture waits for it, never a key. */
export function useFrame(effect: Effect | undefined): number | undefined {
	const {clock} = useShell().session;
	const terminal = useTerminal();
	const {animation} = useSettings();
	// A game that is opened does not replay its last shot.
	const [played, setPlayed] = useState({id: effect?.id, frame: Number.POSITIVE_INFINITY});
	const id = effect?.id;
	const frame = played.id === id ? played.frame : 0;
	// biome-ignore lint/correctness/useExhaustiveDependencies: it is asked once for each effect
	const isSkipped = useMemo(() => terminal.isCrowded(), [id]);
	const isPlaying =
		animation && !isSkipped && (effect?.sparks.some(({from, tones}) => frame < from + tones.length) ?? false);
	useEffect(
		() => (isPlaying ? clock.after(frameLength, () => setPlayed({id, frame: frame + 1})) : undefined),
		[clock, isPlaying, id, frame],
	);
	return isPlaying ? frame : undefined;
}

export function sparksAt({sparks}: Effect, frame: number): Spark[] {
	return sparks.flatMap(({cell, from, tones}) => {
		const tone = tones[frame - from];
		return tone ? [{cell, age: frame - from, tone}] : [];
	});
}

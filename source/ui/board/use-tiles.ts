import {useEffect, useMemo, useState} from 'react';
import {liveMarks} from '../../engine/marks.ts';
import {isHit, type Shot} from '../../engine/shot.ts';
import type {WatersView} from '../../engine/view.ts';
import {useSettings, useShell} from '../context.ts';
import {changeTiles, type Tile, tilesOf} from './tiles.ts';

const frameLength = 80;
/** What stands either side of the mark in each frame. A sinking burns longer. */
const hitFrames = ['**', '++'];
const sinkingFrames = ['**', '##', '**', '++', '~~'];

/** The shots of the latest turn: one, or a whole salvo. */
function latestTurn(shots: readonly Shot[]): readonly Shot[] {
	return shots.slice(shots.findLastIndex((shot) => !shot.blind));
}

/** The frame of the animation that a new hit is at, if one is playing. Only the picture waits for it. */
function useBlast(fired: number, turn: readonly Shot[]): string | undefined {
	const {clock} = useShell().session;
	const {animation} = useSettings();
	// A game that is opened does not replay its last hit.
	const [played, setPlayed] = useState({fired, frame: Number.POSITIVE_INFINITY});
	const frame = played.fired === fired ? played.frame : 0;
	const frames = turn.some(({result}) => result === 'sunk')
		? sinkingFrames
		: turn.some(isHit)
			? hitFrames
			: [];
	const blast = animation ? frames[frame] : undefined;
	useEffect(
		() => (blast ? clock.after(frameLength, () => setPlayed({fired, frame: frame + 1})) : undefined),
		[clock, blast, fired, frame],
	);
	return blast;
}

/** A side's waters as tiles, with the latest shots in brackets and new hits ablaze. */
export function useTiles(waters: WatersView): readonly Tile[] {
	const {rules, shots, counters} = waters;
	const blast = useBlast(counters.fired, latestTurn(shots));
	return useMemo(() => {
		const turn = latestTurn(shots);
		const latest = rules.remembersShots ? turn.map((shot) => shot.location) : [];
		const tiles = changeTiles(rules, tilesOf(liveMarks(waters)), latest, {brackets: '()'});
		const burning = turn.filter(isHit).flatMap((shot) => shot.wreck ?? shot.location);
		return blast ? changeTiles(rules, tiles, burning, {tone: 'flash', brackets: blast}) : tiles;
	}, [rules, shots, waters, blast]);
}

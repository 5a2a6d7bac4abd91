import {isHit, isSinking, type Shot} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {openReach} from '../../engine/game/weapon-use.ts';
import {locateWrecks} from '../../engine/game/wrecks.ts';
import {type Location, locationAt, sameLocation} from '../../engine/location.ts';
import {weapons} from '../../engine/rules/weapons.ts';
import {scatter} from '../art/pixels.ts';
import type {Spark, SparkFrame} from '../art/scene.ts';
import {burst} from '../art/spark-art.ts';
import {weaponPictures} from '../art/weapon-art.ts';
import {type Tone, winTones} from '../theme.ts';
import {latestTurn} from './scenes.ts';

const fireworks = 12;

/** A spark that appears in the frame `from`, and shows one of its frames in each. */
type TimedSpark = {readonly cell: Location; readonly from: number; readonly frames: readonly SparkFrame[]};

/** An animation over a board. It plays once for each `id`. */
export type Effect = {readonly id: number; readonly sparks: readonly TimedSpark[]};

const splash = burst(['splash', 'splash'], 0.7);
const explosion = burst(['glow', 'flame', 'flame']);

/** Each firework has the colour of a ship. */
export function fireworkFrames(index: number): SparkFrame[] {
	return burst(new Array<Tone>(3).fill(winTones[index % winTones.length] ?? 'glow'));
}

function distance(a: Location, b: Location): number {
	return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** A weapon's own picture in each cell that it came to. One that stops at its first hit came no further. */
function weaponSparks({rules}: WatersView, turn: readonly Shot[]): TimedSpark[] {
	const use = turn[0]?.use;
	if (!use) {
		return [];
	}

	const {frames, stagger} = weaponPictures[use.weapon];
	const area = openReach(rules, use, () => false);
	const stop = weapons[use.weapon].answer === 'first' ? turn.find(isHit)?.location : undefined;
	const path = stop ? area.slice(0, area.findIndex((cell) => sameLocation(cell, stop)) + 1) : area;
	return path.map((cell, index) => ({
		cell,
		from: Math.floor(index * stagger),
		frames: frames(sameLocation(cell, use.cell), use.direction),
	}));
}

/** A splash, or an explosion that runs along the hull of a ship that has sunk. */
function shotSparks(waters: WatersView, shot: Shot, from: number): TimedSpark[] {
	const {location, ship} = shot;
	const wreck = isSinking(shot) && ship !== undefined ? locateWrecks(waters)[ship] : undefined;
	const rest = wreck?.filter((cell) => !sameLocation(cell, location)) ?? [];
	return [location, ...rest].map((cell) => ({
		cell,
		from: from + distance(cell, location),
		frames: isHit(shot) ? explosion : splash,
	}));
}

/** What the latest turn sets off. A win adds fireworks. */
export function effectOf(waters: WatersView, isWon: boolean): Effect {
	const {rules, shots, counters} = waters;
	const turn = latestTurn(shots);
	const arriving = weaponSparks(waters, turn);
	const answers = turn.flatMap((shot) => {
		const arrival = arriving.find(({cell}) => sameLocation(cell, shot.location));
		if (!arrival) {
			return shotSparks(waters, shot, 0);
		}

		return isHit(shot) ? shotSparks(waters, shot, arrival.from + arrival.frames.length - 1) : [];
	});
	const fireworkSparks = Array.from(
		{length: isWon ? fireworks : 0},
		(_, firework): TimedSpark => ({
			cell: locationAt(rules, Math.floor(scatter(firework, counters.fired) * rules.rows * rules.columns)),
			from: 4 + firework,
			frames: fireworkFrames(firework),
		}),
	);
	return {id: counters.fired, sparks: [...arriving, ...answers, ...fireworkSparks]};
}

/** What an effect shows in a frame; nothing once it is over. */
export function sparksAt({sparks}: Effect, frame: number): Spark[] | undefined {
	if (sparks.every(({from, frames}) => frame >= from + frames.length)) {
		return undefined;
	}

	return sparks.flatMap((spark) => {
		const shown = spark.frames[frame - spark.from];
		return shown ? [{...shown, cell: spark.cell}] : [];
	});
}

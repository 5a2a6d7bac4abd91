import {cellsOf} from '../../engine/fleet/fleet.ts';
import type {Placement} from '../../engine/fleet/placement.ts';
import {liveMarks, type Mark} from '../../engine/game/marks.ts';
import type {Note} from '../../engine/game/record.ts';
import type {Shot} from '../../engine/game/shot.ts';
import {isSinking, locationsFiredAt} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {openReach, type Sounding} from '../../engine/game/weapon-use.ts';
import {locateWrecks} from '../../engine/game/wrecks.ts';
import {cellIndex, type Location} from '../../engine/location.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import type {WeaponUse} from '../../engine/rules/weapons.ts';
import {type Hull, island, openWater, type Scene, type Tile} from '../art/scene.ts';
import {weaponPictures} from '../art/weapon-art.ts';
import {winTones} from '../theme.ts';
import type {Armed} from './weapons.ts';

export const aimedTile: Tile = {symbol: '+', tone: 'aimed', shape: 'block'};

const pencilTiles: Record<Note['kind'], Tile> = {
	water: {symbol: '-', tone: 'pencil', shape: 'splash'},
	suspect: {symbol: '?', tone: 'suspect', shape: 'block'},
};

/** Whether nothing has been drawn on a cell's water. */
export function isOpen(tile: Tile): boolean {
	return tile.tone === openWater.tone;
}

export function withTiles(scene: Scene, cells: readonly Location[], change: (tile: Tile) => Tile): Scene {
	const indexes = cells.map((cell) => cellIndex(scene.board, cell));
	return cells.length === 0
		? scene
		: {...scene, tiles: scene.tiles.map((tile, index) => (indexes.includes(index) ? change(tile) : tile))};
}

/** Pencil marks show only on water that nothing is known of. */
export function withNotes(scene: Scene, notes: readonly Note[]): Scene {
	return notes.reduce(
		(marked, {cell, kind}) =>
			withTiles(marked, [cell], (tile) => (isOpen(tile) ? {...tile, ...pencilTiles[kind]} : tile)),
		scene,
	);
}

/** The shots of the latest turn: one, a whole salvo, or all that a weapon gave. */
export function latestTurn(shots: readonly Shot[]): readonly Shot[] {
	return shots.slice(shots.findLastIndex((shot) => !shot.blind && !shot.follows));
}

function placementOf([bow = {row: 0, column: 0}, next]: readonly Location[]): Placement {
	return {bow, direction: next?.column === bow.column ? 'down' : 'across'};
}

/** The ships that the viewer can see, or else the wrecks that the answers leave only one place for. */
function hullsOf(waters: WatersView, isWon: boolean): Hull[] {
	const {fleet, rules} = waters;
	if (fleet) {
		return fleet.map((ship, index) => {
			const tone = ship.sunk ? 'wreck' : 'ship';
			return {...ship, tone: isWon ? (winTones[index % winTones.length] ?? 'ship') : tone};
		});
	}

	const wrecks = rules.remembersShots ? locateWrecks(waters) : [];
	return wrecks.flatMap((cells) =>
		cells ? {...placementOf(cells), length: cells.length, tone: 'wreck' as const} : [],
	);
}

function tileOf({kind, symbol}: Mark, hull: Hull | undefined, sank: boolean): Tile {
	if (hull && (hull.tone !== 'ship' || kind === 'ship')) {
		return {symbol, tone: sank && hull.tone === 'wreck' ? 'sinker' : hull.tone, shape: 'none'};
	}

	switch (kind) {
		case 'miss':
		case 'cleared':
			return {symbol, tone: kind, shape: 'splash'};
		case 'hit':
		case 'wreck':
			return sank
				? {symbol, tone: 'sinker', shape: 'block', flanks: '××'}
				: {symbol, tone: 'hit', shape: 'fire'};
		case 'island':
			return island;
		case 'water':
		case 'ship':
			return openWater;
	}
}

/** Each sonar's number, which counts down as its ships are hit. Its square stays lit until all of them are. */
function withSoundings(scene: Scene, soundings: readonly Sounding[]): Scene {
	const spentFirst = soundings.toSorted((a, b) => a.left - b.left);
	return spentFirst.reduce((before, {cell, area, left}) => {
		const ground = left > 0 ? 'sounded' : 'cleared';
		const badge = {text: String(left), tone: left > 0 ? 'sonar' : 'cleared'} as const;
		const lit = withTiles(before, area, (tile) => ({...tile, ground}));
		return withTiles(lit, [cell], (tile) => ({...tile, badge}));
	}, scene);
}

/** Lights the cells that a weapon would cover, and marks those of them that it could tell something new about. */
export function withReach(scene: Scene, rules: Rules, use: WeaponUse): Scene {
	const symbol = weaponPictures[use.weapon].symbol(use.direction);
	return withTiles(
		scene,
		openReach(rules, use, () => false),
		(tile) => {
			const isUnknown = isOpen(tile) || tile.figure !== undefined;
			return isUnknown ? {...tile, symbol, tone: 'reach', ground: 'reach'} : {...tile, ground: 'reach'};
		},
	);
}

export function reachUnderCursor(
	rules: Rules,
	armed: Armed | undefined,
): ((scene: Scene, cell: Location) => Scene) | undefined {
	return armed && ((scene, cell): Scene => withReach(scene, rules, {...armed, cell}));
}

/** One side's waters. After a win each ship is shown in a colour of its own. */
export function sceneOf(waters: WatersView, {isWon = false, isLost = false} = {}): Scene {
	const {rules, shots} = waters;
	const hulls = hullsOf(waters, isWon);
	const hullAt = new Map(
		hulls.flatMap((hull) => cellsOf(hull).map((cell) => [cellIndex(rules, cell), hull] as const)),
	);
	const sinkers = shots.filter(isSinking).map(({location}) => cellIndex(rules, location));
	const tiles = liveMarks(waters).map((mark, index) =>
		tileOf(mark, hullAt.get(index), sinkers.includes(index)),
	);
	const latest = rules.remembersShots ? locationsFiredAt(latestTurn(shots)) : [];
	const sounded = withSoundings({board: rules, tiles, hulls, isLost}, isWon ? [] : waters.soundings);
	return withTiles(sounded, latest, (tile) =>
		tile.shape === 'none' || tile.flanks
			? tile
			: {...tile, flanks: '()', tone: tile.tone === 'miss' ? 'fresh' : tile.tone},
	);
}

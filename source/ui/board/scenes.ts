import {cellsOf} from '../../engine/fleet/fleet.ts';
import type {Placement} from '../../engine/fleet/placement.ts';
import {liveMarks, type Mark} from '../../engine/game/marks.ts';
import type {Note} from '../../engine/game/record.ts';
import type {Shot} from '../../engine/game/shot.ts';
import {isSinking} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import {locateWrecks} from '../../engine/game/wrecks.ts';
import {cellIndex, type Location} from '../../engine/location.ts';
import {type Hull, openWater, type Scene, type Tile} from '../art/scene.ts';
import {winTones} from '../theme.ts';

export const aimedTile: Tile = {symbol: '+', tone: 'aimed', shape: 'block'};

const pencilTiles: Record<Note['kind'], Tile> = {
	water: {symbol: '-', tone: 'pencil', shape: 'splash'},
	suspect: {symbol: '?', tone: 'suspect', shape: 'block'},
};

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
			withTiles(marked, [cell], (tile) => (tile === openWater ? pencilTiles[kind] : tile)),
		scene,
	);
}

/** The shots of the latest turn: one, or a whole salvo. */
export function latestTurn(shots: readonly Shot[]): readonly Shot[] {
	return shots.slice(shots.findLastIndex((shot) => !shot.blind));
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
			return {symbol, tone: 'cleared', shape: 'none'};
		case 'water':
		case 'ship':
			return openWater;
	}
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
	const latest = rules.remembersShots ? latestTurn(shots).map(({location}) => location) : [];
	return withTiles({board: rules, tiles, hulls, isLost}, latest, (tile) =>
		tile.shape === 'none' || tile.flanks
			? tile
			: {...tile, flanks: '()', tone: tile.tone === 'miss' ? 'fresh' : tile.tone},
	);
}

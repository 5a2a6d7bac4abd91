import {locationAt} from '../../engine/location.ts';
import {type Scale, sizeOf} from './geometry.ts';
import {bandAround} from './pixel-art.ts';
import type {Band, Hull, Scene, Tile} from './scene.ts';

function isSameTile(a: Tile, b: Tile | undefined): boolean {
	return (
		a === b ||
		(a.symbol === b?.symbol &&
			a.tone === b.tone &&
			a.shape === b.shape &&
			a.flanks === b.flanks &&
			a.figure === b.figure &&
			a.ground === b.ground &&
			a.badge?.text === b.badge?.text &&
			a.badge?.tone === b.badge?.tone)
	);
}

function isSameHull(a: Hull, b: Hull | undefined): boolean {
	return (
		a.tone === b?.tone &&
		a.length === b.length &&
		a.direction === b.direction &&
		a.knownEnds?.bow === b.knownEnds?.bow &&
		a.knownEnds?.stern === b.knownEnds?.stern &&
		a.bow.row === b.bow.row &&
		a.bow.column === b.bow.column
	);
}

function hasSameGround(a: Scene, b: Scene): boolean {
	return (
		a.board.rows === b.board.rows &&
		a.board.columns === b.board.columns &&
		a.isLost === b.isLost &&
		// A coast bends towards its neighbours.
		a.tiles.every((tile, index) => (tile.shape === 'land') === (b.tiles[index]?.shape === 'land')) &&
		a.hulls.length === b.hulls.length &&
		a.hulls.every((hull, index) => isSameHull(hull, b.hulls[index]))
	);
}

/** The rows that must be redrawn to turn one scene into the other. */
export function changedBand(before: Scene | undefined, after: Scene, scale: Scale): Band {
	const {rows} = sizeOf(after.board, scale);
	if (!before || !hasSameGround(before, after)) {
		return {top: 0, bottom: rows};
	}

	const sparks = [...(before.sparks ?? []), ...(after.sparks ?? [])];
	const bands = sparks.map(({cell}) => bandAround(after, scale, cell, 'spark'));
	after.tiles.forEach((tile, index) => {
		if (!isSameTile(tile, before.tiles[index])) {
			bands.push(bandAround(after, scale, locationAt(after.board, index), 'tile'));
		}
	});
	const top = Math.max(0, Math.min(rows, ...bands.map((band) => band.top)));
	return {top, bottom: Math.min(rows, Math.max(top, ...bands.map((band) => band.bottom)))};
}

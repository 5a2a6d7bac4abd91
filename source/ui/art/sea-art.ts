import type {Piece} from '../piece.ts';
import {centreOf, type Scale} from './geometry.ts';
import {scatter} from './pixels.ts';
import type {Band, Picture, Scene} from './scene.ts';

/** Low crests, drawn in eighths of a row. The long ones are faint, and the short ones catch the light. */
const crests: readonly (readonly Piece[])[] = (
	[
		['▁▂▁ ▁▂▁', 'wave'],
		['▁▁▂▁', 'wave'],
		['▁▂▃▂▁▂▃▂▁', 'swell'],
		['▁▂▃▃▂▁▂▂▁', 'swell'],
		['▁▂▃▃▂▂▁', 'swell'],
	] as const
).map(([glyphs, tone]) => [...glyphs].map((text) => ({text, tone, below: 'sea'})));

const stretch = 11;

/** Adds waves to the bare sea. They avoid the rows of marks and never move, so a key never redraws them. */
export function addWaves(picture: Picture, band: Band, {board}: Scene, scale: Scale): void {
	const first = centreOf(board, scale, {row: 0, column: 0});
	for (let y = Math.max(1, band.top); y < band.bottom; y++) {
		const row = (y - first.y) % scale.height === 0 ? [] : (picture[y] ?? []);
		for (let start = 2 - ((5 * y) % stretch); start < row.length; start += stretch) {
			const crest = crests[Math.floor(scatter(start, y) * (crests.length + scale.height - 1))] ?? [];
			const left = start + Math.floor(scatter(y, start) * (stretch - crest.length));
			if (left > 1 && crest.every((_, x) => row[left + x]?.text === ' ' && row[left + x]?.tone === 'sea')) {
				row.splice(left, crest.length, ...crest);
			}
		}
	}
}

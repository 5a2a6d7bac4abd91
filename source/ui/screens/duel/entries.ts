import {addressedSide, nameOf} from '../../../client/text/results.ts';
import {otherSide, sides} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import type {Entry} from '../../board/log-lines.ts';

const widestLabel = 7;

/** Both sides' shots in the order that they were fired. */
export function duelEntries(view: GameView): Entry[] {
	const names = sides.map((side) => nameOf(view, side));
	const width = Math.min(widestLabel, Math.max(...names.map(textWidth)));
	const own = addressedSide(view);
	const left = sides.map((side) => [...view.waters[otherSide(side)].shots]);
	return view.shooters.flatMap((side) => {
		const shot = left[side]?.shift();
		const sinking = side === own || own === undefined ? 'SANK THEIR' : 'SANK YOUR';
		return shot ? [{shot, label: fitText(names[side] ?? '', width), sinking}] : [];
	});
}

import {expect} from 'vitest';
import {cell} from './cells.ts';

/** A 4x4 with one given end. Its ships are A1-A2, A4 and D1. */
export const smallLink = '4x4f2,2,1:2,1,0,1,3,0,0,1,L';

/** Opens a puzzle, and gives ways to play it that keep its latest view. */
export async function openPuzzle(session, start = {type: 'importPuzzle', text: smallLink}) {
	const open = {view: await session.work(start)};
	expect(open.view.refused).toBeUndefined();
	const send = async (type, given = {}) => {
		const answer = await session.send({type, id: open.view.id, ...given});
		open.view = answer?.board ? answer : open.view;
		return answer;
	};

	return Object.assign(open, {
		send,
		mark: (action, ...cells) => send('markPuzzle', {action, cells: cells.map(cell)}),
		async solveByHints() {
			while (!open.view.ending) {
				expect((await send('hintPuzzle')).refused).toBeUndefined();
			}

			return open.view;
		},
	});
}

import {fail, printLines} from '../../../cli/io/output.ts';
import type {UnfinishedPart} from '../../../cli/with-session.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {puzzleIdPrefix} from '../views.ts';

export default {
	idPrefix: puzzleIdPrefix,

	async latest({session}): ReturnType<UnfinishedPart['latest']> {
		const overview = await session.send({type: 'puzzleOverview'});
		const [puzzle] = isRefusal(overview) ? [] : overview.unfinished;
		return puzzle && {id: puzzle.id, time: puzzle.updatedAt};
	},

	async resume(context, id): Promise<number> {
		const {runPlay} = await import('./runners.ts');
		return runPlay(context, {type: 'resumePuzzle', id});
	},

	async discard({session, stdio}, id): Promise<number> {
		const refusal = await session.send({type: 'discardPuzzle', id});
		if (refusal) {
			return fail(stdio, refusal);
		}

		printLines(stdio, [`Puzzle ${id.toLowerCase()} discarded.`]);
		return 0;
	},
} satisfies UnfinishedPart;

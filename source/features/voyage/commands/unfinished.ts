import {fail, printLines} from '../../../cli/io/output.ts';
import type {UnfinishedPart} from '../../../cli/with-session.ts';
import type {GameStore} from '../../../client/game-store.ts';
import {isRefusal, quote, refuse} from '../../../engine/refusal.ts';
import {idPrefix, voyageIdOf} from '../ids.ts';
import type {VoyageView} from '../protocol.ts';

async function listUnfinished(session: GameStore): Promise<VoyageView[]> {
	const voyages = await session.send({type: 'voyages'});
	return isRefusal(voyages) ? [] : voyages.latest.filter(({ending}) => !ending);
}

export default {
	idPrefix,

	async latest({session}): ReturnType<UnfinishedPart['latest']> {
		const [voyage] = await listUnfinished(session);
		return voyage && {id: voyage.id, time: voyage.updatedAt};
	},

	async resume(context, typed): Promise<number> {
		const voyage = (await listUnfinished(context.session)).find(({id}) => id === voyageIdOf(typed));
		const {playVoyage} = await import('./run.ts');
		return voyage
			? playVoyage(context, voyage)
			: fail(context.stdio, refuse(`You have no unfinished voyage with the id ${quote(typed)}`));
	},

	async discard({session, stdio}, id): Promise<number> {
		const refusal = await session.send({type: 'discardVoyage', id});
		// A sea can outlast a damaged file of voyages, and is then discarded as a game.
		const isStraySea =
			refusal !== undefined && !(await session.send({type: 'giveUp', game: id.toLowerCase()}));
		if (refusal && !isStraySea) {
			return fail(stdio, refusal);
		}

		printLines(stdio, [`Voyage ${voyageIdOf(id)} discarded.`]);
		return 0;
	},
} satisfies UnfinishedPart;

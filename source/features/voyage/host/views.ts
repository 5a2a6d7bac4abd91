import {shotsBy} from '../../../engine/game/game.ts';
import {type GameRecord, unrankedReason} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import type {Context} from '../../../host/context.ts';
import {seaId} from '../ids.ts';
import type {Voyages, VoyageView} from '../protocol.ts';
import type {Log, Voyage} from '../store/log.ts';
import {isInPort, offersAt, ranks, stockAfter} from '../voyage.ts';

export async function readLog({connection: {player}, storage}: Context): Promise<Log> {
	return storage.voyages.logOf(player.id);
}

export function openRankOf({finishedRank}: Log): number {
	return Math.min(ranks.length, finishedRank + 1);
}

export function offersOf(voyage: Voyage): VoyageView['offers'] {
	return isInPort(voyage) ? offersAt(voyage.seed, voyage.legs.length) : [];
}

/** Each field is copied in on purpose, so that the seed cannot leak. */
export function viewVoyage(voyage: Voyage, unfinished: readonly GameRecord[]): VoyageView {
	const {id, rank, legs, ending, firedInVain} = voyage;
	const sea = unfinished.find((record) => record.id === seaId(id, legs.length));
	return {
		id,
		rank,
		legs,
		ending,
		firedInVain,
		...stockAfter(voyage, sea ? shotsBy(replay(sea), 0) : []),
		updatedAt: (sea ?? voyage).updatedAt,
		seed: voyage.isSeeded ? voyage.seed : undefined,
		unranked: sea ? unrankedReason(sea) : voyage.unranked,
		offers: offersOf(voyage),
	};
}

export async function viewVoyages(context: Context): Promise<Voyages> {
	const log = await readLog(context);
	const isUnderWay = log.voyages.some(({ending}) => !ending);
	const unfinished = isUnderWay ? await context.games.unfinished(context.connection) : [];
	return {
		openRank: openRankOf(log),
		latest: log.voyages
			.map((voyage) => viewVoyage(voyage, unfinished))
			.sort((a, b) => b.updatedAt - a.updatedAt),
	};
}

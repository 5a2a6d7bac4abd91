import {shotsBy} from '../../../engine/game/game.ts';
import {placeMove} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import {drawSeed, seededRandom} from '../../../engine/random/random.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {type Context, type Handlers, type HostParts, type Service, sit} from '../../../host/context.ts';
import {blankRecord, deal} from '../../../host/games/new-game.ts';
import type {Room} from '../../../host/games/room.ts';
import {connectServerStorage} from '../../../host/resources.ts';
import type {Answer, Given} from '../../../protocol/commands.ts';
import type {Overview} from '../../../protocol/overview.ts';
import {localPlayer} from '../../../scoring/scores.ts';
import type {JobOptions} from '../../../solver/types.ts';
import {drawVoyageId, seaId, voyageIdOf} from '../ids.ts';
import {voyageCommands} from '../protocol.ts';
import {seaAt, seas} from '../seas.ts';
import type {Voyage} from '../store/log.ts';
import {afterChoice, begin, fleetSeedAt, isInPort, rankAt, rulesAhead, series} from '../voyage.ts';
import {offersOf, openRankOf, readLog, viewVoyage, viewVoyages} from './views.ts';

const decidedElsewhere = refuse('This voyage has moved on in another window');

async function findUnfinished(context: Context, id: string): Promise<Voyage | Refusal> {
	const {voyages} = await readLog(context);
	return (
		voyages.find((voyage) => voyage.id === voyageIdOf(id) && !voyage.ending) ??
		refuse(`You have no unfinished voyage with the id ${quote(id)}`)
	);
}

async function beginVoyage(
	context: Context,
	{seed, rank}: Given<'beginVoyage'>,
): Promise<Answer<'beginVoyage'>> {
	const {connection, resources, storage, games} = context;
	const {player} = connection;
	const openRank = openRankOf(await readLog(context));
	if (rank !== undefined && rank > openRank) {
		return refuse(`Rank ${rank} is not open; first finish a voyage at rank ${openRank}`);
	}

	const isSeeded = seed !== undefined;
	const voyage = await storage.voyages.addVoyage(player.id, connection.account ?? player.id, {
		// A seed is to give everybody the same voyage.
		...begin(rank ?? (isSeeded ? 1 : openRank)),
		id: drawVoyageId(resources.random),
		updatedAt: resources.clock.now(),
		seed: seed ?? drawSeed(resources.random),
		isSeeded,
		unranked: isSeeded ? 'seeded' : undefined,
	});
	if (isRefusal(voyage)) {
		return voyage;
	}

	return rank === undefined || rank === voyage.rank
		? viewVoyage(voyage, await games.unfinished(connection))
		: refuse(`Voyage ${voyage.id} is under way, as ${rankAt(voyage.rank).name}; finish or discard it first`);
}

/** The room of the sea ahead, whether it is new or under way. */
async function openSea({connection, resources, games}: Context, voyage: Voyage): Promise<Room | Refusal> {
	const index = voyage.legs.length;
	const id = seaId(voyage.id, index);
	const known = games.roomsOf(connection.player).get(id);
	if (known?.referee.game.ending) {
		const {diskFault} = known.referee;
		return diskFault
			? refuse(`The voyage cannot go on, as its last sea was not saved: ${diskFault}`)
			: decidedElsewhere;
	}

	const underWay = await games.find(connection, id);
	if (underWay) {
		return underWay;
	}

	const rules = rulesAhead(voyage);
	const fleet =
		(await games.limitProblem(connection)) ??
		(await deal(rules, seededRandom(fleetSeedAt(voyage.seed, index)), connection.solver));
	if (isRefusal(fleet)) {
		return fleet;
	}

	const {name, par} = seaAt(index);
	const stage = {series, difficulty: voyage.rank, number: index + 1, stages: seas.length, name, par};
	const kind = {type: 'stage', stage, unranked: voyage.unranked} as const;
	const blank = blankRecord(resources, rules, kind, [connection.asContestant()]);
	return games.open(connection, {...blank, id, moves: [placeMove(1, fleet)]}, {isSaved: false});
}

async function leavePort(
	{connection, resources, storage}: Context,
	decided: Voyage,
): Promise<Refusal | undefined> {
	const {player} = connection;
	const voyage = {...decided, updatedAt: resources.clock.now()};
	if (!(await storage.voyages.leavePort(player.id, voyage))) {
		return decidedElsewhere;
	}

	player.update({}, [{type: 'gamesChanged'}]);
	return undefined;
}

async function findLuck(context: Context, id: string, options: JobOptions): Promise<number[]> {
	const {player, solver, storage} = context.connection;
	const gameIndex = await storage.scores.gameIndex(player.id);
	const luck: number[] = [];
	for (const game of seas.map((_, index) => seaId(id, index))) {
		const {shots, adjusted} = gameIndex.find((entry) => entry.game === game) ?? {};
		if (shots !== undefined && adjusted !== undefined) {
			luck.push(adjusted - shots);
			continue;
		}

		const record = await storage.games.finishedGame(player.id, game);
		if (!record) {
			break;
		}

		const evidence = {rules: record.rules, shots: shotsBy(replay(record), 0)};
		luck.push((await solver.ask('adjust', evidence, options)).luckInShots);
	}

	return luck;
}

const handlers: Handlers<typeof voyageCommands> = {
	voyages: viewVoyages,
	beginVoyage,

	async sail(context, {id}): Promise<Answer<'sail'>> {
		const voyage = await findUnfinished(context, id);
		if (isRefusal(voyage)) {
			return voyage;
		}

		return isInPort(voyage)
			? refuse('Choose a reward first')
			: sit(context.connection, await openSea(context, voyage));
	},

	async chooseReward(context, {id, port, reward}): Promise<Answer<'chooseReward'>> {
		const voyage = await findUnfinished(context, id);
		if (isRefusal(voyage)) {
			return voyage;
		}

		if (!isInPort(voyage) || voyage.legs.length !== port) {
			return decidedElsewhere;
		}

		return offersOf(voyage).includes(reward)
			? leavePort(context, afterChoice(voyage, reward))
			: refuse('That reward is not on offer');
	},

	async discardVoyage(context, {id}): Promise<Answer<'discardVoyage'>> {
		const voyage = await findUnfinished(context, id);
		if (isRefusal(voyage)) {
			return voyage;
		}

		if (isInPort(voyage)) {
			return leavePort(context, {...voyage, ending: 'given-up'});
		}

		// Even a sea with no shot is resigned, so that it ends for any other connection that has it open.
		const room = await openSea(context, voyage);
		return isRefusal(room) ? room : context.rooms.hold(room, () => room.submit({type: 'resign', side: 0}));
	},

	voyageLuck: (context, {job, id}) =>
		context.connection.runJob(job, (options) => findLuck(context, id, options)),
	voyageScores: ({connection, storage}) => storage.voyages.voyageScores(connection.player.id),
};

export default function startVoyages({resources}: HostParts): Service {
	return {
		commands: voyageCommands,
		handlers,
		async warmUp(): Promise<void> {
			await connectServerStorage(resources).voyages.voyageScores(localPlayer);
		},
		overview: async (context): Promise<Partial<Overview>> => ({voyages: await viewVoyages(context)}),
	};
}

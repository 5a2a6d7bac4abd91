import {policyOf} from '../../engine/game/kinds.ts';
import {type Contestant, type GameRecord, playersOf} from '../../engine/game/record.ts';
import type {PendingOperation} from '../../scoring/accounts.ts';
import {careerFile} from '../derived/careers.ts';
import {gameIndexFile} from '../derived/game-indexes.ts';
import type {LongWork} from '../derived/long-work.ts';
import {refile} from '../derived/refile.ts';
import {dropLadder} from '../derived/score-tables.ts';
import type {Documents} from '../files/documents.ts';
import {removeIfEmpty} from '../files/folders.ts';
import {
	findFinished,
	finishedById,
	finishedFile,
	finishedFolder,
	openFile,
	openFolder,
	readAllFinished,
	readOpen,
	serverOwner,
} from '../games/game-files.ts';
import {gameFormat} from '../games/game-format.ts';

type Merge = Extract<PendingOperation, {type: 'merge'}>;
/** A game, and whether it is among the finished. */
type Filed = {readonly record: GameRecord; readonly isFinished: boolean};

/** Nobody can have duelled themselves, so in a duel between the two, one becomes a guest. */
function reassigned(record: GameRecord, {from, into}: Merge): GameRecord {
	const replace = (contestant: Contestant): Contestant =>
		contestant.kind !== 'player' || contestant.id !== from
			? contestant
			: playersOf(record).includes(into)
				? {kind: 'guest', name: contestant.name}
				: {...contestant, id: into};
	return {...record, contestants: record.contestants.map(replace)};
}

/** Where both played one daily board, the later is kept as the replay of a past board. */
function asSecondAttempt({record, isFinished}: Filed, {from}: Merge): Filed {
	const {id, kind} = record;
	const again = kind.type === 'daily' ? {...kind, isPast: true} : kind;
	return {record: {...record, id: `${id}-${from.slice(0, 6)}`, kind: again}, isFinished};
}

function fileOf(player: string, {record, isFinished}: Filed): string {
	return isFinished ? finishedFile(player, record) : openFile(record);
}

function store(documents: Documents, filed: Filed): void {
	for (const file of new Set(playersOf(filed.record).map((player) => fileOf(player, filed)))) {
		documents.write(file, gameFormat, filed.record);
	}
}

/** The old file goes last, so that the move can be repeated. */
function moveGame(documents: Documents, old: Filed, merge: Merge): void {
	const {from, into} = merge;
	const moved = {...old, record: reassigned(old.record, merge)};
	const finished = findFinished(documents, into, old.record.id);
	const there = finished ?? readOpen(documents, into, [old.record.id])[0];
	const isMoved = JSON.stringify(there) === JSON.stringify(moved.record);
	const rival = there &&
		!isMoved &&
		!policyOf(there.kind).match && {record: there, isFinished: Boolean(finished)};
	if (rival && rival.record.startedAt > moved.record.startedAt) {
		store(documents, asSecondAttempt(rival, merge));
		documents.remove(fileOf(into, rival));
	}

	store(
		documents,
		rival && rival.record.startedAt <= moved.record.startedAt ? asSecondAttempt(moved, merge) : moved,
	);
	if (fileOf(from, old) !== fileOf(into, moved)) {
		documents.remove(fileOf(from, old));
	}
}

/** What was worked out goes. Settings and training, of which a player has one, are kept beside their own. */
function clearFolder(documents: Documents, {from, into}: Merge): void {
	documents.remove(careerFile(from));
	documents.remove(gameIndexFile(from));
	for (const name of documents.list(`players/${from}`)) {
		const own = `players/${into}/${name}.json`;
		documents.move(`players/${from}/${name}.json`, documents.exists(own) ? `${own}.merged-${from}` : own);
	}

	for (const folder of [finishedFolder(from), openFolder(from), `players/${from}`]) {
		removeIfEmpty(documents.pathOf(folder));
	}
}

function* mergePlayers(documents: Documents, merge: Merge): LongWork {
	const {from, into} = merge;
	const finished = yield* readAllFinished(documents, from);
	const open = [from, serverOwner].flatMap((owner) => readOpen(documents, owner));
	for (const record of [...finished.values(), ...open].filter((game) => playersOf(game).includes(from))) {
		documents.locked(() => moveGame(documents, {record, isFinished: !open.includes(record)}, merge));
		yield;
	}

	const games = [...(yield* readAllFinished(documents, into)).values()];
	yield* refile(documents, into, [from]);
	for (const opponent of new Set(games.flatMap(playersOf).filter((player) => player !== into))) {
		yield* refile(documents, opponent);
	}

	if (games.some(({kind}) => policyOf(kind).match?.forRating)) {
		dropLadder(documents);
	}

	documents.locked(() => clearFolder(documents, merge));
}

function* strike(
	documents: Documents,
	{game, players, isStruck}: Extract<PendingOperation, {type: 'strike'}>,
): LongWork {
	for (const player of players) {
		const file = finishedById(documents, player).get(game);
		const record = file === undefined ? undefined : documents.readToChange(file, gameFormat);
		if (file && record) {
			documents.write(file, gameFormat, {...record, isStruck: isStruck || undefined});
			yield* refile(documents, player);
			if (policyOf(record.kind).match?.forRating) {
				dropLadder(documents);
			}
		}
	}
}

/** Each can be begun again from the start, however far it had come. */
export function runOperation(documents: Documents, operation: PendingOperation): LongWork {
	return operation.type === 'merge' ? mergePlayers(documents, operation) : strike(documents, operation);
}

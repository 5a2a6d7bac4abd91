import {policyOf} from '../../engine/game/kinds.ts';
import type {GameRecord} from '../../engine/game/record.ts';
import {attemptsAt, type Entrant} from '../../scoring/events.ts';
import {type GameIndex, type IndexedGame, indexEntryOf, rankedKeys} from '../../scoring/game-index.ts';
import {type Score, scoreOf, withScores} from '../../scoring/scores.ts';
import {nameOnTables} from '../accounts/names.ts';
import type {Documents} from '../files/documents.ts';
import {readAllFinished, readOpen} from '../games/game-files.ts';
import {readServerSetup} from '../server/server-setup.ts';
import {careerFile} from './careers.ts';
import {changeAttempts, entrantsFile, entrantsFormat} from './event-tables.ts';
import {dropForm, enterForm} from './form-tables.ts';
import {gameIndexFile, gameIndexFormat, storedGameIndex} from './game-indexes.ts';
import type {LongWork} from './long-work.ts';
import {changeScores, scoreTables} from './score-tables.ts';
import {tableOf} from './table-formats.ts';

type Games = ReadonlyMap<string, GameRecord>;

/** A whole game index, with the figures that are known. Two keys' daily boards share an id, but not a time. */
function gameIndexOf(games: Games, player: string, known: GameIndex): GameIndex {
	const keyOf = ({game, time}: IndexedGame): string => `${game} ${time}`;
	const figures = new Map(known.map((entry) => [keyOf(entry), entry.adjusted]));
	return [...games.values()]
		.map((record) => indexEntryOf(record, player))
		.map((entry) => ({...entry, adjusted: figures.get(keyOf(entry))}))
		.sort((a, b) => b.time - a.time);
}

function entrantOf(
	documents: Documents,
	event: string,
	player: string,
	gameIndex: GameIndex,
): Entrant | undefined {
	const attempts = attemptsAt(gameIndex, event);
	const isUnderWay = (): boolean =>
		readOpen(documents, player).some(({kind}) => policyOf(kind).event?.id === event);
	return attempts.length > 0 || isUnderWay() ? {player, attempts} : undefined;
}

export function* rebuildEntrants(documents: Documents, event: string): LongWork {
	const entrants: Entrant[] = [];
	for (const player of documents.entries('players')) {
		const gameIndex = gameIndexOf(
			yield* readAllFinished(documents, player),
			player,
			storedGameIndex(documents, player),
		);
		entrants.push(...[entrantOf(documents, event, player, gameIndex) ?? []].flat());
		yield;
	}

	documents.restore(entrantsFile(event), entrantsFormat, (there) => there ?? {entrants});
}

/** Writes a player's game index afresh, and what follows from it. */
function refileGameIndex(
	documents: Documents,
	games: Games,
	player: string,
	former: readonly string[],
): void {
	const known = [player, ...former].flatMap((id) => storedGameIndex(documents, id));
	const gameIndex = gameIndexOf(games, player, known);
	const keys = [...new Set([...rankedKeys(known), ...[...games.values()].map(({rules}) => rules.key)])];
	documents.write(gameIndexFile(player), gameIndexFormat, {games: gameIndex});
	for (const id of [player, ...former]) {
		dropForm(documents, id, keys);
		for (const event of readServerSetup(documents).events) {
			const entrant = id === player ? entrantOf(documents, event.id, id, gameIndex) : undefined;
			changeAttempts(documents, event.id, id, () => entrant?.attempts);
		}
	}

	enterForm(documents, player, gameIndex);
}

/** A row whose game has been lost stays, since nothing says that it should go. */
function rescored(
	table: readonly Score[],
	earned: readonly Score[],
	games: Games,
	ids: readonly string[],
	name?: string,
): readonly Score[] {
	const [player = ''] = ids;
	const own = table.filter((score) => ids.includes(score.player));
	const wanted = withScores(
		[],
		[...own.filter(({game}) => !games.has(game)), ...earned].map((score) => ({
			...score,
			player,
			name: name ?? score.name,
		})),
	);
	const isSame =
		own.length === wanted.length &&
		own.every(
			(score, index) =>
				score.player === player && score.game === wanted[index]?.game && score.time === wanted[index].time,
		);
	return isSame
		? table
		: withScores(
				table.filter((score) => !own.includes(score)),
				wanted,
			);
}

/**
 * Brings all that is worked out from a player's games, but for the ladder, into line with them. The rows of
 * the players that they `former`ly were become theirs. It can be repeated.
 */
export function* refile(documents: Documents, player: string, former: readonly string[] = []): LongWork {
	const games = yield* readAllFinished(documents, player);
	const name = nameOnTables(documents, player);
	const earned = new Map<string, Score[]>();
	for (const record of games.values()) {
		const score = scoreOf(record);
		if (score) {
			earned.set(tableOf(record), [...(earned.get(tableOf(record)) ?? []), score]);
		}
	}

	documents.locked(() => {
		documents.remove(careerFile(player));
		refileGameIndex(documents, games, player, former);
	});
	for (const table of new Set([...earned.keys(), ...scoreTables(documents)])) {
		documents.locked(() =>
			changeScores(documents, table, (scores) =>
				rescored(scores, earned.get(table) ?? [], games, [player, ...former], name),
			),
		);
		yield;
	}
}

import {cellsOf} from '../../../engine/fleet/fleet.ts';
import {missilesBy} from '../../../engine/game/game.ts';
import {policyOf} from '../../../engine/game/kinds.ts';
import type {GameRecord} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import {cellsFiredAt} from '../../../engine/game/shot.ts';
import {cellIndex} from '../../../engine/location.ts';
import {readGameIndex} from '../../../storage/derived/game-indexes.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import {FinishedGames} from '../../../storage/games/finished-games.ts';
import {readOpenOfPlayer} from '../../../storage/games/game-files.ts';
import type {TimedEvent} from '../scoring/marks.ts';

/** The game as it stood at a deadline, if that is known. */
function atDeadline(record: GameRecord, until: number): GameRecord | undefined {
	const {kind, moves, updatedAt} = record;
	if (updatedAt <= until) {
		return record;
	}

	const movesInTime = kind.type === 'event' ? kind.movesInTime : undefined;
	return movesInTime === undefined ? undefined : {...record, moves: moves.slice(0, movesInTime)};
}

/** The shots so far, and those that firing at random would still need on average. Nothing before the first shot. */
function expectedTotal(record: GameRecord): number | undefined {
	const game = replay(record);
	const {rules, waters} = game;
	const fired = missilesBy(game, 0);
	if (!waters[1] || fired === 0) {
		return undefined;
	}

	const firedAt = cellsFiredAt(rules, waters[1].shots);
	const open = rules.rows * rules.columns - (rules.islands?.length ?? 0) - firedAt.size;
	const unhit = waters[1].fleet
		.flatMap(cellsOf)
		.filter((cell) => !firedAt.has(cellIndex(rules, cell))).length;
	return fired + (unhit * (open + 1)) / (unhit + 1);
}

/** What each of a player's games counts as that was under way at their deadline, whatever became of it afterwards. */
export function unfinishedGames(documents: Documents, {id, until}: TimedEvent, player: string): number[] {
	const finished = new FinishedGames(documents, player);
	const endedLate = readGameIndex(documents, player)
		.filter(({event, time}) => event === id && time > until)
		.flatMap(({game}) => finished.find(game) ?? []);
	const open = readOpenOfPlayer(documents, player).filter(({kind}) => policyOf(kind).event?.id === id);
	return [...endedLate, ...open]
		.flatMap((record) => atDeadline(record, until) ?? [])
		.flatMap((record) => expectedTotal(record) ?? []);
}

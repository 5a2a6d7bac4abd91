import {missilesBy} from '../engine/game/game.ts';
import {type GameRecord, unrankedReason} from '../engine/game/record.ts';
import {replay} from '../engine/game/replay.ts';
import {printDay, printPercent} from '../engine/notation/notation.ts';
import {onceEach} from '../engine/once-each.ts';
import {efficiency} from '../engine/rules/rules.ts';

/** The one player of a local data folder, whatever names they play under. */
export const localPlayer = 'local';
const topSize = 10;
export const localTableSize = 100;

export type Score = {
	readonly player: string;
	readonly game: string;
	readonly name: string;
	readonly shots: number;
	readonly efficiency: number;
	/** What it is ranked by, where each player had a fleet of their own. It is null until it has been worked out. */
	readonly adjusted?: number | null;
	readonly time: number;
};

export type Placed<Entry> = Entry & {readonly rank: number; readonly isOwn: boolean};

/** The top ten, and the player's own best place where that is below them. */
export type Ranking<Entry> = {readonly top: readonly Placed<Entry>[]; readonly below?: Placed<Entry>};

/** The place of a game, or where a player holds only one, of their earlier and better game. */
type Place = {readonly rank: number; readonly shots: number; readonly isThisGame: boolean};

/** What a finished game won. */
export type Outcome = {
	readonly place?: Place;
	/** The fewest shots of the player's other ranked games under these rules. */
	readonly otherBest?: number;
	/** The rating that went from the loser to the winner. */
	readonly points?: number;
};

/** The score of a ranked solo game that was played to the end. */
export function scoreOf(record: GameRecord): Score | undefined {
	const {id, rules, contestants, updatedAt} = record;
	const [contestant] = contestants;
	const game = replay(record);
	if (
		game.policy.duel ||
		game.policy.stage ||
		contestant?.kind !== 'player' ||
		game.ending?.reason !== 'sunk' ||
		unrankedReason(record)
	) {
		return undefined;
	}

	const shots = missilesBy(game, 0);
	return {
		player: contestant.id,
		game: id,
		name: contestant.name,
		shots,
		efficiency: efficiency(rules, shots),
		time: updatedAt,
		...(record.kind.type === 'daily' && record.kind.hasOwnFleet && {adjusted: null}),
	};
}

function rankedBy({adjusted, shots}: Score): number {
	return adjusted === null ? Number.MAX_SAFE_INTEGER : (adjusted ?? shots);
}

function bestFirst(a: Score, b: Score): number {
	return rankedBy(a) - rankedBy(b) || a.time - b.time;
}

/** Where each player's first row is. A table can have 50,000 rows, and is read far more often than it changes. */
export const rowNumbers: (rows: readonly {readonly player: string}[]) => ReadonlyMap<string, number> =
	onceEach((rows) => {
		const numbers = new Map<string, number>();
		for (let index = rows.length - 1; index >= 0; index--) {
			numbers.set(rows[index]?.player ?? '', index);
		}

		return numbers;
	});

/** Adds rows to a table, where a server's player holds one place. Gives the same object if none wins a place. */
export function withPlaces<Row extends Pick<Score, 'player' | 'game'>>(
	table: readonly Row[],
	added: readonly Row[],
	order: (a: Row, b: Row) => number,
	localPlaces: number,
): readonly Row[] {
	const held = new Map(added.map(({player}): [string, string[]] => [player, []]));
	const merged = [...table, ...added].sort(order).filter(({player, game}) => {
		const games = held.get(player);
		if (!games) {
			return true;
		}

		const fits = games.length < (player === localPlayer ? localPlaces : 1) && !games.includes(game);
		held.set(player, fits ? [...games, game] : games);
		return fits;
	});
	return merged.length === table.length && merged.every((score, index) => score === table[index])
		? table
		: merged;
}

/** Best first, with ties to the earlier. */
export function withScores(table: readonly Score[], added: readonly Score[]): readonly Score[] {
	return withPlaces(table, added, bestFirst, localTableSize);
}

const withBestLocalOnly = onceEach((table: readonly Score[]) => {
	const best = table.find(({player}) => player === localPlayer);
	return best ? table.filter((score) => score.player !== localPlayer || score === best) : table;
});

/** A table as it is shown. On a server the machine's own player holds one place, like anyone else. */
export function shownScores(table: readonly Score[], isServer: boolean): readonly Score[] {
	return isServer ? withBestLocalOnly(table) : table;
}

export function placeOf(shown: readonly Score[], own: Score): Place | undefined {
	const mine = shown.filter(({player}) => player === own.player);
	const score =
		mine.find(({game}) => game === own.game) ?? (own.player === localPlayer ? undefined : mine[0]);
	if (score?.adjusted === null) {
		return undefined;
	}

	return score && {rank: shown.indexOf(score) + 1, shots: score.shots, isThisGame: score.game === own.game};
}

/** The ranks of entries that are already best first. Those with the same `mark` share one: 1, 2, 2, 4. */
export function ranksOf<Entry>(entries: readonly Entry[], mark: (entry: Entry) => unknown): number[] {
	const firstPlaces = new Map<unknown, number>();
	return entries.map((entry, index) => {
		const place = firstPlaces.get(mark(entry)) ?? index + 1;
		firstPlaces.set(mark(entry), place);
		return place;
	});
}

/** The top ten of entries that are already best first, and the player's own place. Without `mark`, none tie. */
export function rank<Entry extends {player: string}>(
	entries: readonly Entry[],
	player: string | undefined,
	mark?: (entry: Entry) => unknown,
): Ranking<Entry> {
	const ownIndex = player === undefined ? -1 : (rowNumbers(entries).get(player) ?? -1);
	const rankAt = (entry: Entry, index: number): number => {
		const own = mark?.(entry);
		return 1 + (mark ? entries.findIndex((other) => mark(other) === own) : index);
	};
	const place = (entry: Entry, index: number): Placed<Entry> => ({
		...entry,
		rank: rankAt(entry, index),
		isOwn: entry.player === player,
	});
	const own = entries[ownIndex];
	return {
		top: entries.slice(0, topSize).map(place),
		below: own && ownIndex >= topSize ? place(own, ownIndex) : undefined,
	};
}

/** The name comes last, so that the columns line up in any script. */
function printScore({rank, shots, efficiency, time, name}: Placed<Score>): string {
	const figures = [
		String(rank).padStart(4),
		String(shots).padStart(5),
		printPercent(efficiency).padStart(10),
	];
	return [...figures, printDay(time), name].join('  ');
}

export function printRanking(title: string, {top, below}: Ranking<Score>): string {
	const rows = [...top, ...(below ? [below] : [])].map(printScore);
	const body =
		rows.length === 0 ? ['No scores yet.'] : ['Rank  Shots  Efficiency  Date        Name', ...rows];
	return [title, ...body].join('\n');
}

import {isDay} from '../../../engine/calendar.ts';
import {parseCsv} from '../../../engine/csv.ts';
import type {Evidence, Shot} from '../../../engine/game/shot.ts';
import {sameLocation} from '../../../engine/location.ts';
import {type NumberedRules, type Numbering, printCell} from '../../../engine/notation/numbering.ts';
import {printIslands} from '../../../engine/notation/weapon-line.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {dailySea} from '../../../engine/rules/daily.ts';
import {isModeName} from '../../../engine/rules/modes.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {findGridRows, isGridFrame, parseGrid} from './grid.ts';
import {
	type Entry,
	type Line,
	namesACell,
	parseShotLine,
	parseShotsLine,
	refuseLine,
	turnOf,
} from './line.ts';
import {isGridNote, parseGridNotes} from './sunk-lines.ts';
import {isHeader, readTable} from './table.ts';

export type ShotList = Numbering & {
	readonly evidence: Evidence;
	/** For each shot, the line that told of it, unless a grid did. */
	readonly sources: readonly (Line | undefined)[];
};

const mostShots = 10_000;

const codeFence = /^```\w*\s*$/;

/** Why a plain game with this title, which is the key of its rules, cannot be read by these rules. */
function titleProblem(rules: Rules, key: string): Refusal | undefined {
	const [, board, lengths = '', apart, sinking] =
		/^(\d+x\d+)-(\d+)(-apart)?-(wreck|name|silent)-/.exec(key) ?? [];
	if (!board || isModeName(key)) {
		return key === rules.key ? undefined : refuse(`this game is ${quote(key)}; choose that with --mode`);
	}

	const islands = /-islands-(\w+)/.exec(key)?.[1]?.toUpperCase().match(/\D\d+/g)?.join();
	// The rest of a key tells of repeats and weapons, which change no odds.
	const own = rules.fleet.map(({length}) => length).sort((a, b) => b - a);
	const isAlike =
		board === `${rules.rows}x${rules.columns}` &&
		lengths === own.join('') &&
		Boolean(apart) === rules.apart &&
		sinking === rules.sinking &&
		(islands ?? 'none') === printIslands(rules);
	const flags = `--board ${board} --fleet ${[...lengths].join()}${apart ? ' --apart' : ''} --sinking ${sinking}${islands ? ` --islands ${islands}` : ''}`;
	return isAlike ? undefined : refuse(`this game has other rules; choose them with ${flags}`);
}

/** Why a line of a plain game's output shows that it is not all of one game by these rules. */
function transcriptProblem(rules: Rules, text: string, hasShots: boolean): Refusal | undefined {
	const [, title, day = ''] = /^BATTLESHIP (\S+)(?: (\S+))?/.exec(text) ?? [];
	const key = title === 'daily' && isDay(day) ? dailySea(day).rules.key : title;
	const problem = key === undefined ? undefined : titleProblem(rules, key);
	if (problem) {
		return problem;
	}

	const isSecondGame = hasShots && title !== undefined;
	const isResumedGame = !hasShots && /^Fired [1-9]/.test(text);
	return isSecondGame || isResumedGame
		? refuse('this is not one game from its first shot; keep only the result lines, in order')
		: undefined;
}

/** A whole plain game's output is read for its result lines, provided that it is all of one game by these rules. */
function readTranscript(rules: Rules, lines: readonly Line[]): Entry[] | Refusal {
	const entries: Entry[] = [];
	for (const line of lines) {
		const problem = transcriptProblem(rules, line.text, entries.length > 0);
		if (problem) {
			return refuseLine(line, problem);
		}

		const shot = /^(?:SONAR )?[A-Z]\d+: /.test(line.text) ? parseShotLine(rules, line.text) : undefined;
		if (isRefusal(shot)) {
			return refuseLine(line, shot);
		}

		if (shot && shot.result !== 'repeat') {
			entries.push({line, shot});
		}
	}

	return entries;
}

function readLines(rules: NumberedRules, lines: readonly Line[]): Entry[] | Refusal {
	const entries: Entry[] = [];
	for (const line of lines) {
		const shots = /^[\s,;"|-]*$/.test(line.text) ? [] : parseShotsLine(rules, line.text);
		if (isRefusal(shots)) {
			return refuseLine(line, shots);
		}

		const turn = turnOf(line.text);
		if (entries.push(...shots.map((shot) => ({line, shot, turn}))) > mostShots) {
			return refuse(`A list may hold at most ${mostShots} shots`);
		}
	}

	return entries;
}

/** Sorts by turn if every shot has a turn of its own, since a log may be in any order. */
function inOrder(entries: readonly Entry[]): Entry[] {
	const turns = new Set(entries.map(({turn}) => turn));
	const isNumbered = turns.size === entries.length && !turns.has(undefined);
	return entries
		.filter(({shot}) => shot.result !== 'repeat')
		.sort((a, b) => (isNumbered ? (a.turn as number) - (b.turn as number) : 0));
}

function listOf(rules: Rules, entries: readonly Entry[] | Refusal): ShotList | Refusal {
	if (isRefusal(entries)) {
		return entries;
	}

	const ordered = inOrder(entries);
	return {evidence: {rules, shots: ordered.map(({shot}) => shot)}, sources: ordered.map(({line}) => line)};
}

/** Why a shot that is listed beside a grid disagrees with what the grid shows on its cell. */
function disagreement(grid: Numbering, shown: Shot, listed: Shot, hasNotes: boolean): Refusal | undefined {
	const {location, result, among} = listed;
	const isKnownSinking = result === 'sunk' && (shown.charted === 'wreck' || hasNotes);
	const agrees = isKnownSinking ? shown.result !== 'miss' : shown.result === result && !among;
	if (agrees) {
		return undefined;
	}

	const advice =
		result === 'sunk' && shown.result === 'hit'
			? 'name the ship without a cell, as in "sunk 2"'
			: 'keep one or the other';
	return refuse(`the grid already shows ${printCell(grid, location)} as a ${shown.result}; ${advice}`);
}

/** Lines beside a grid name its sunk ships, or tell of later shots. */
function readGrid(rules: Rules, rows: readonly Line[], lines: readonly Line[]): ShotList | Refusal {
	const inGrid = new Set(rows);
	const isTitle = ({number, text}: Line): boolean =>
		number < (rows[0] as Line).number && !/\b[a-z]\d{1,2}\b/i.test(text) && !namesACell(rules, text);
	const others = lines.filter((line) => !inGrid.has(line));
	const grid = parseGrid(rules, rows, others);
	if (isRefusal(grid)) {
		return grid;
	}

	const {shots: charted, firstColumn} = grid;
	const notes = others.filter(({text}) => isGridNote(rules, text));
	const later = readLines(
		{...rules, firstColumn},
		others.filter((line) => !isGridFrame(line.text) && !notes.includes(line) && !isTitle(line)),
	);
	if (isRefusal(later)) {
		return later;
	}

	const fresh: Entry[] = [];
	for (const entry of inOrder(later)) {
		const shown = entry.shot.use
			? undefined
			: charted.find((shot) => sameLocation(shot.location, entry.shot.location));
		const problem = shown && disagreement(grid, shown, entry.shot, notes.length > 0);
		if (problem) {
			return refuseLine(entry.line, problem);
		}

		if (!shown) {
			fresh.push(entry);
		}
	}

	const shots = [...charted, ...fresh.map(({shot}) => shot)];
	const sunkOnGrid = parseGridNotes({rules, shots}, notes);
	return isRefusal(sunkOnGrid)
		? sunkOnGrid
		: {
				evidence: {rules, shots, sunkOnGrid},
				sources: [...charted.map(() => undefined), ...fresh.map(({line}) => line)],
				firstColumn,
			};
}

/** Reads a list of shots, a table with a header, a grid, or all that a plain game printed. */
export function parseShotList(rules: Rules, texts: readonly string[]): ShotList | Refusal {
	const lines = texts.map((text, index) => ({number: index + 1, text: codeFence.test(text) ? '' : text}));
	if (texts[0]?.startsWith('BATTLESHIP ')) {
		return listOf(rules, readTranscript(rules, lines));
	}

	// A title may stand above a header, but a shot may not.
	const table = parseCsv(lines.map(({text}) => text).join('\n'), isHeader);
	if (isRefusal(table)) {
		return table;
	}

	if (table[0] && !texts.slice(0, table[0].line - 1).some((text) => namesACell(rules, text))) {
		return listOf(rules, readTable(rules, table, lines));
	}

	const rows = findGridRows(rules, lines);
	return rows.length > 0 ? readGrid(rules, rows, lines) : listOf(rules, readLines(rules, lines));
}

// A server's list of those who solved a day's puzzle in time.

import {directoryOf} from '../../../storage/accounts/accounts-file.ts';
import {currentName} from '../../../storage/accounts/names.ts';
import {addToList, listedTables, mayBeLost} from '../../../storage/derived/game-table.ts';
import {type LongWork, NeedsRebuild} from '../../../storage/derived/long-work.ts';
import type {Documents} from '../../../storage/files/documents.ts';
import type {DataFolder} from '../../../storage/store-part.ts';
import type {PuzzleResult} from '../rules/saved.ts';
import type {DailySolvers, PuzzleScore} from '../scores.ts';
import {resultsFile, resultsFormat, solversFormat} from './formats.ts';

const mostListed = 10;

const solversFile = (day: string): string => `puzzles/${day}.json`;

type Solver = PuzzleScore & {readonly account: string};

/** Goes through every account's solved puzzles, of which the list is only a summary. */
function* rebuildSolvers(folder: DataFolder, day: string): LongWork {
	const {documents} = folder;
	const found: (PuzzleResult & Solver)[] = [];
	for (const account of folder.withProgress('Finding the solvers', documents.entries('players'))) {
		const results = documents.read(resultsFile(account), resultsFormat)?.results ?? [];
		const onTime = results.filter((result) => result.day === day && result.isOnTime);
		found.push(...onTime.map((result) => ({...result, account})));
		yield;
	}

	const solvers = found
		.sort((a, b) => a.solvedAt - b.solvedAt)
		.map(({account, hints, milliseconds}) => ({account, hints, milliseconds}));
	documents.restore(solversFile(day), solversFormat, (there) => there ?? {solvers});
}

/** Earlier releases left these lists out of the list of tables, so it speaks only for the days after its first. */
function isUnsolved(documents: Documents, file: string): boolean {
	return (
		!mayBeLost(documents, file) &&
		listedTables(documents).some((other) => other.startsWith('puzzles/') && other < file)
	);
}

/** A list that is lost or damaged is rebuilt. */
function loadSolvers(folder: DataFolder, day: string): readonly Solver[] {
	const file = solversFile(day);
	const list = folder.documents.readToChange(file, solversFormat);
	if (!list && !isUnsolved(folder.documents, file)) {
		throw new NeedsRebuild(file, () => rebuildSolvers(folder, day));
	}

	return list?.solvers ?? [];
}

/** A list that cannot be changed is left alone, so that it never keeps a player from finishing. */
export function addSolver(
	folder: DataFolder,
	account: string,
	{day, isOnTime, hints, milliseconds}: PuzzleResult,
): void {
	const {documents} = folder;
	if (day !== undefined && isOnTime) {
		documents.tellingWhy(solversFile(day), () => {
			const others = loadSolvers(folder, day).filter((other) => other.account !== account);
			addToList(folder, solversFile(day));
			documents.write(solversFile(day), solversFormat, {
				solvers: [...others, {account, hints, milliseconds}],
			});
		});
	}
}

/** Credits some accounts' solved puzzles to another, or to nobody. */
export function moveSolvers(documents: Documents, from: readonly string[], to: string | undefined): void {
	const moved = (solver: Solver): Solver[] => (to === undefined ? [] : [{...solver, account: to}]);
	for (const day of documents.list('puzzles')) {
		const reading = documents.inspect(solversFile(day), solversFormat);
		const solvers = reading.state === 'sound' ? reading.value.solvers : [];
		if (solvers.some(({account}) => from.includes(account))) {
			documents.write(solversFile(day), solversFormat, {
				solvers: solvers.flatMap((solver) => (from.includes(solver.account) ? moved(solver) : solver)),
			});
		}
	}
}

/** By hints, and then in the order of finishing. A player with several accounts is listed for the first of them to solve it. */
export function readSolvers(folder: DataFolder, day: string, viewer: string): DailySolvers {
	const {documents} = folder;
	const directory = directoryOf(documents);
	const scores = new Map<string, PuzzleScore>();
	const solvers = documents.tellingWhy(solversFile(day), () => loadSolvers(folder, day)) ?? [];
	for (const {account, ...score} of solvers) {
		const player = directory.playerOf(account);
		scores.set(player, scores.get(player) ?? score);
	}

	const listed = [...scores]
		.sort(([, a], [, b]) => a.hints - b.hints)
		.flatMap(([player, score], index) =>
			index < mostListed || player === viewer
				? {
						hints: score.hints,
						milliseconds: player === viewer ? score.milliseconds : undefined,
						place: index + 1,
						name: currentName(documents, player) ?? player,
						isOwn: player === viewer,
					}
				: [],
		);
	return {total: scores.size, listed};
}

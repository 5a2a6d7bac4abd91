import {isDeepStrictEqual} from 'node:util';
import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import {progressBar} from '../../../cli/io/progress-bar.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import type {GameStore} from '../../../client/game-store.ts';
import {type OnProgress, trackProgress} from '../../../common/progress.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import type {GameSummary} from '../../../protocol/games/views.ts';
import {printCareer, printFormTable, printGames} from '../plain.ts';

const pageLength = 100;

/**
 * Reads something that may lack adjusted scores. Each reading sets about some of those that it lacks, so with
 * `wait` it is read again until no more come.
 */
async function readWithFigures<Value>(
	session: GameStore,
	wait: boolean,
	read: () => Promise<Value | Refusal>,
): Promise<Value | Refusal> {
	let value = await read();
	for (
		let before: Value | Refusal | undefined;
		wait && !isDeepStrictEqual(value, before);
		value = await read()
	) {
		before = value;
		await session.send({type: 'awaitAdjustedScores'});
	}

	return value;
}

async function listGames(session: GameStore, onProgress: OnProgress): Promise<GameSummary[] | Refusal> {
	const unfinished = await session.send({type: 'unfinished'});
	if (isRefusal(unfinished)) {
		return unfinished;
	}

	// A game that ends meanwhile moves the pages along, and would be listed twice.
	const games = new Map(unfinished.map((game) => [game.id, game]));
	const report = trackProgress('Reading the games', onProgress);
	for (let [skip, total] = [0, 1]; skip < total; skip += pageLength) {
		const page = await session.send({type: 'history', skip, take: pageLength});
		if (isRefusal(page)) {
			return page;
		}

		total = page.total;
		report(Math.min(1, (skip + pageLength) / total));
		for (const game of page.games) {
			games.set(game.id, game);
		}
	}

	return [...games.values()];
}

function toJson({
	id,
	key,
	title,
	state,
	hasSunk,
	shots,
	adjustedShots,
	isChosen,
	unranked,
	time,
}: GameSummary): object {
	return {
		id,
		mode: key,
		title,
		state,
		finished: hasSunk,
		shots,
		adjustedShots: adjustedShots ?? null,
		luckInShots: adjustedShots === undefined ? null : adjustedShots - shots,
		chosenFleet: isChosen,
		ranked: unranked === undefined,
		date: new Date(time).toISOString(),
	};
}

export async function runHistory(
	{session, stdio}: CommandContext,
	{json, wait}: {readonly json: boolean; readonly wait: boolean},
): Promise<number> {
	const bar = progressBar(stdio);
	const games = await readWithFigures(session, wait, () => listGames(session, bar.show)).finally(bar.end);
	if (isRefusal(games)) {
		return fail(stdio, games);
	}

	const scores = json ? undefined : await session.send({type: 'scores'});
	if (isRefusal(scores)) {
		return fail(stdio, scores);
	}

	if (scores) {
		printLines(stdio, [...printGames(games, session.today.get()), ...printCareer(scores)]);
	} else {
		printJson(stdio, games.map(toJson));
	}

	return 0;
}

/** A server's tables of form, or at the machine the player's own. */
export async function runForm(
	{session, stdio}: CommandContext,
	{rules, json, wait}: {readonly rules: Rules | undefined; readonly json: boolean; readonly wait: boolean},
): Promise<number> {
	const forms = await readWithFigures(session, wait, () => session.send({type: 'forms'}));
	if (isRefusal(forms)) {
		return fail(stdio, forms);
	}

	const {name} = session.player.get();
	const tables = forms
		.filter(({key}) => key === (rules?.key ?? key))
		.map(({key, formTable, form}) => {
			const own = form?.mean === undefined ? [] : [{...form, form: form.mean, name, rank: 1, isOwn: true}];
			return {key, ranking: formTable ?? {top: own}};
		});
	if (json) {
		printJson(
			stdio,
			tables.flatMap(({key, ranking}) =>
				ranking.top.map(({rank, name, form, games, discarded, hinted}) => ({
					mode: key,
					rank,
					name,
					form,
					games,
					discarded,
					hinted,
				})),
			),
		);
	} else {
		const printed = tables.map(({key, ranking}) => printFormTable(key, ranking).join('\n')).filter(Boolean);
		printLines(stdio, [printed.join('\n\n') || 'No form yet.']);
	}

	return 0;
}

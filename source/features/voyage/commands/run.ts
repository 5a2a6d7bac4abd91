import {openLines} from '../../../cli/io/open-lines.ts';
import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import {printDay} from '../../../engine/notation/notation.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import type {Terminal} from '../../../terminal/terminal.ts';
import type {VoyageView} from '../protocol.ts';
import {rankAt} from '../voyage.ts';

async function showChart(context: CommandContext, terminal: Terminal, id?: string): Promise<number> {
	const {default: VoyageScreen} = await import('../screens/voyage.tsx');
	const {createElement} = await import('react');
	return showScreen(context, terminal, {above: createElement(VoyageScreen, {key: 'stays', id})});
}

export async function playVoyage(context: CommandContext, voyage: VoyageView): Promise<number> {
	const {session, stdio, terminal} = context;
	if (terminal) {
		return showChart(context, terminal, voyage.id);
	}

	const {sailPlain} = await import('../plain.ts');
	const refusal = await sailPlain(await openLines(context), session, voyage);
	return refusal ? fail(stdio, refusal) : 0;
}

export async function runVoyage(context: CommandContext, seed?: string, rank?: number): Promise<number> {
	const {session, stdio, terminal} = context;
	if (terminal && seed === undefined && rank === undefined) {
		return showChart(context, terminal);
	}

	const voyage = await session.send({type: 'beginVoyage', seed, rank});
	return isRefusal(voyage) ? fail(stdio, voyage) : playVoyage(context, voyage);
}

export async function runScores({session, stdio}: CommandContext, json: boolean): Promise<number> {
	const ranking = await session.send({type: 'voyageScores'});
	if (isRefusal(ranking)) {
		return fail(stdio, ranking);
	}

	if (json) {
		printJson(
			stdio,
			ranking.top.map(({rank, name, difficulty, crossed, left, time}) => ({
				place: rank,
				name,
				rank: difficulty,
				seas: crossed,
				missiles: left,
				date: new Date(time).toISOString(),
			})),
		);
		return 0;
	}

	const rows = [...ranking.top, ...(ranking.below ? [ranking.below] : [])].map(
		({rank, name, difficulty, crossed, left, time}) =>
			[
				String(rank).padStart(5),
				String(crossed).padStart(4),
				rankAt(difficulty).name.padEnd(10),
				String(left).padStart(4),
				printDay(time),
				name,
			].join('  '),
	);
	printLines(
		stdio,
		rows.length === 0 ? ['No voyages yet.'] : ['Place  Seas  Rank        Left  Date        Name', ...rows],
	);
	return 0;
}

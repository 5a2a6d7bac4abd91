import type {Connection} from '../../../host/connection.ts';
import type {Context, Handlers, Service} from '../../../host/context.ts';
import type {Overview} from '../../../protocol/overview.ts';
import {puzzleCommands} from '../protocol.ts';
import {readPuzzleOverview} from './overview.ts';
import type {PuzzleRequests} from './requests.ts';

const requestsByConnection = new WeakMap<Connection, PuzzleRequests>();

/** The code of puzzles is loaded on first use, so that the menu does not wait for it. */
async function requestsOf({connection, resources}: Context): Promise<PuzzleRequests> {
	const {PuzzleRequests} = await import('./requests.ts');
	const requests = requestsByConnection.get(connection) ?? new PuzzleRequests(connection, resources);
	requestsByConnection.set(connection, requests);
	return requests;
}

const handlers: Handlers<typeof puzzleCommands> = {
	puzzleOverview: readPuzzleOverview,
	newPuzzle: async (context, given) => (await requestsOf(context)).openNew(given),
	dailyPuzzle: async (context, given) => (await requestsOf(context)).openDaily(given),
	importPuzzle: async (context, given) => (await requestsOf(context)).openImported(given),
	resumePuzzle: async (context, {id}) => (await requestsOf(context)).resume(id),
	closePuzzle: async (context, {id}) => (await requestsOf(context)).close(id),
	discardPuzzle: async (context, {id}) => (await requestsOf(context)).discard(id),
	markPuzzle: async (context, {id, action, cells = []}) =>
		(await requestsOf(context)).at(id, (open) => open.mark(action, cells)),
	hintPuzzle: async (context, {id}) => (await requestsOf(context)).at(id, (open) => open.hint()),
	checkPuzzle: async (context, {id}) => (await requestsOf(context)).at(id, (open) => open.check()),
	viewPuzzle: async (context, {id}) => (await requestsOf(context)).at(id, (open) => open.view()),
	puzzleSettings: async (context, given) => (await requestsOf(context)).changeSettings(given),
	makePuzzles: async (context, given) => (await requestsOf(context)).make(given),
	solvePuzzles: async (context, given) => (await requestsOf(context)).solve(given),
};

export default function startPuzzles(): Service {
	return {
		commands: puzzleCommands,
		handlers,
		overview: async (context): Promise<Partial<Overview>> => ({puzzles: await readPuzzleOverview(context)}),
		depart(connection): void {
			// Nobody is left to tell if this fails, and it would lose only the time since the last move.
			requestsByConnection
				.get(connection)
				?.close()
				.catch(() => undefined);
		},
	};
}

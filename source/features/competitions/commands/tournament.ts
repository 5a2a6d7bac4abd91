import {runGame} from '../../../cli/commands/game.ts';
import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import {showScreen} from '../../../cli/io/show-screen.ts';
import type {CommandContext} from '../../../cli/with-session.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {printTournament, printTournamentHeading} from '../plain/tournament.ts';
import type {TournamentView} from '../protocol/tournaments.ts';
import {pairingsJson, tournamentJson} from '../text/tournament-json.ts';

export type TournamentRequest = {readonly json: boolean} & (
	| {readonly action: 'list'}
	| {readonly action: 'join' | 'show' | 'leave'; readonly name: string}
);

function listTournaments({session, stdio}: CommandContext, json: boolean): number {
	const summaries = session.view('tournaments').get() ?? [];
	if (json) {
		printJson(stdio, summaries.map(tournamentJson));
	} else {
		printLines(
			stdio,
			summaries.length > 0 ? summaries.map(printTournamentHeading) : ['There is no tournament.'],
		);
	}

	return 0;
}

function asJson(view: TournamentView): unknown {
	return {
		...tournamentJson(view),
		endedBecause: view.endedBecause ?? null,
		standings: view.standings.map(({rank, name, points, tieBreak, state}) => ({
			rank,
			name,
			points,
			tieBreak,
			state,
		})),
		pairings: pairingsJson(view),
	};
}

export async function runTournament(context: CommandContext, request: TournamentRequest): Promise<number> {
	const {session, stdio, terminal} = context;
	if (request.action === 'list') {
		return listTournaments(context, request.json);
	}

	const view = await session.send({type: 'tournament', name: request.name});
	if (isRefusal(view)) {
		return fail(stdio, view);
	}

	const {name} = view;
	switch (request.action) {
		case 'show':
			if (request.json) {
				printJson(stdio, asJson(view));
			} else {
				printLines(stdio, printTournament(view));
			}

			return 0;
		case 'leave': {
			const refusal = await session.send({type: 'leaveTournament', name});
			printLines(stdio, refusal ? [] : [`You have withdrawn from ${name}.`]);
			return refusal ? fail(stdio, refusal) : 0;
		}

		case 'join': {
			const startCommand = {type: 'joinTournament', name} as const;
			if (!terminal) {
				return runGame(context, startCommand);
			}

			// Whoever cannot join can still watch.
			const refusal = await session.send(startCommand);
			const {tournamentScreen} = await import('../screens/tournaments/entry.tsx');
			return showScreen(context, terminal, {above: tournamentScreen(name), greeting: refusal?.refused});
		}
	}
}

// The commands for a server's events and tournaments.

import {argument, combine, flag, optionalArgument} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {anyText, UsageError} from '../../../cli/arguments/value-types.ts';
import {type CommandsPart, command} from '../../../cli/command.ts';
import type {StartCommand} from '../../../client/actions.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {TournamentRequest} from './tournament.ts';

const event = command({
	name: 'event',
	description: 'play your next game of an event',
	where: 'server',
	fields: {name: argument('<name...>', "the event's name, as standings shows it", anyText)},
	showsScreen: (): boolean => true,
	opens: ({name}): StartCommand => ({type: 'openEvent', name}),
	run: async (context, {name}): Promise<number> => (await import('./lead-in.ts')).runEvent(context, name),
});

const standings = command({
	name: 'standings',
	description: 'print how an event stands',
	where: 'server',
	fields: {
		name: optionalArgument(
			'[name...]',
			"an event's name; by default those that are open, or else the latest",
			anyText,
		),
		json: asJson,
	},
	run: async (context, {name, json}): Promise<number> =>
		(await import('./standings.ts')).runStandings(context, {name: name || undefined, json}),
});

const tournamentRequest = combine(
	{
		name: optionalArgument('[name...]', 'its name; with none, the tournaments are listed', anyText),
		table: flag('--table', 'only print how it stands'),
		json: flag('--json', 'only print it, as JSON'),
		leave: flag('--leave', 'withdraw from it'),
	},
	({name, table, json, leave}): TournamentRequest => {
		if (leave && (table || json || !name)) {
			throw new UsageError("--leave goes with a tournament's name, and with nothing else");
		}

		if (!name) {
			return {action: 'list', json};
		}

		if (leave) {
			return {action: 'leave', name, json};
		}

		return {action: table || json ? 'show' : 'join', name, json};
	},
);

const tournament = command({
	name: 'tournament',
	description: 'join a tournament, and wait for your games',
	where: 'server',
	fields: {request: tournamentRequest},
	showsScreen: ({request}): boolean => request.action === 'join',
	opens: ({request}): StartCommand | Refusal =>
		request.action === 'join'
			? {type: 'joinTournament', name: request.name}
			: refuse('Type tournament and the name of one to join'),
	run: async (context, {request}): Promise<number> =>
		(await import('./tournament.ts')).runTournament(context, request),
});

const commands: CommandsPart = [event, standings, tournament];
export default commands;

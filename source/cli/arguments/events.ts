import type {Command} from 'commander';
import type {DeclineRequest, InboxRequest} from './correspondence.ts';
import {addCorrespondenceCommands} from './correspondence.ts';
import {gameRequest} from './player.ts';
import type {PlayerRequest} from './request.ts';
import type {TournamentRequest} from './tournaments.ts';
import {addTournamentCommands} from './tournaments.ts';

export type WhoamiRequest = {readonly command: 'whoami'; readonly json: boolean};
export type StandingsRequest = {
	readonly command: 'standings';
	readonly name: string | undefined;
	readonly json: boolean;
};
export type RemoteRequest =
	PlayerRequest | WhoamiRequest | StandingsRequest | TournamentRequest | InboxRequest | DeclineRequest;

/** What a player can ask of a server about itself. */
export function addEventCommands(program: Command, request: (request: RemoteRequest) => void): void {
	addCorrespondenceCommands(program, request);
	program
		.command('event')
		.description('play your next game of an event')
		.argument('<name...>', "the event's name, as standings shows it")
		.action((words: string[]) => request(gameRequest(program, {type: 'openEvent', name: words.join(' ')})));

	program
		.command('standings')
		.description('print how an event stands')
		.argument('[name...]', "an event's name; by default those that are open, or else the latest")
		.option('--json', 'as JSON')
		.action((words: string[], {json = false}: {json?: boolean}) =>
			request({command: 'standings', name: words.join(' ') || undefined, json}),
		);

	addTournamentCommands(program, request);
	program
		.command('whoami')
		.description('print your name here, and the key that you came with')
		.option('--json', 'as JSON')
		.action(({json = false}: {json?: boolean}) => request({command: 'whoami', json}));
}

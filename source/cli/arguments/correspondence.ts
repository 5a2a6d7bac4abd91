import type {Command} from 'commander';
import {gameRequest} from './player.ts';
import type {GameRequest} from './request.ts';

export type InboxRequest = {readonly command: 'inbox'; readonly json: boolean};
export type DeclineRequest = {readonly command: 'decline'; readonly game: string};

export function addCorrespondenceCommands(
	program: Command,
	request: (request: InboxRequest | DeclineRequest | GameRequest) => void,
): void {
	const id = ['<game>', "the challenge's id, as inbox shows it"] as const;
	program
		.command('inbox')
		.description('list your duels in your own time, and what each needs')
		.option('--json', 'as JSON')
		.action(({json = false}: {json?: boolean}) => request({command: 'inbox', json}));
	program
		.command('accept')
		.description('take up a challenge, hide your fleet and hunt')
		.argument(...id)
		.action((game: string) => request(gameRequest(program, {type: 'acceptChallenge', game})));
	program
		.command('decline')
		.description('turn a challenge down')
		.argument(...id)
		.action((game: string) => request({command: 'decline', game}));
}

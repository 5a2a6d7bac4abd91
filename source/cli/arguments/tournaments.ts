import type {Command} from 'commander';
import {UsageError} from './options.ts';
import {gameRequest} from './player.ts';
import type {GameRequest} from './request.ts';

export type TournamentRequest = Pick<GameRequest, 'plain' | 'quiet'> & {
	readonly command: 'tournament';
	readonly json: boolean;
} & ({readonly action: 'list'} | {readonly action: 'join' | 'show' | 'leave'; readonly name: string});

type Flags = {readonly table?: boolean; readonly json?: boolean; readonly leave?: boolean};

export function addTournamentCommands(program: Command, request: (request: TournamentRequest) => void): void {
	program
		.command('tournament')
		.description('join a tournament, and wait for your games')
		.argument('[name...]', 'its name; with none, the tournaments are listed')
		.option('--table', 'only print how it stands')
		.option('--json', 'only print it, as JSON')
		.option('--leave', 'withdraw from it')
		.action((words: string[], {table = false, json = false, leave = false}: Flags) => {
			const name = words.join(' ');
			if (leave && (table || json || name === '')) {
				throw new UsageError("--leave goes with a tournament's name, and with nothing else");
			}

			const {plain, quiet} = gameRequest(program);
			const shared = {command: 'tournament', plain, quiet, json} as const;
			request(
				name === ''
					? {...shared, action: 'list'}
					: {...shared, name, action: leave ? 'leave' : table || json ? 'show' : 'join'},
			);
		});
}

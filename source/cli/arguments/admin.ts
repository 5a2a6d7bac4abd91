import type {Command} from 'commander';
import {exportNames, longestWarning, mostEventGames, type Order} from '../../admin/orders.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import {numberOption, parseChoice} from './options.ts';
import {gameRequest} from './player.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';

/** These two name a path, which is the command's own to read or write. */
type FileOrder =
	| {readonly type: 'backup'; readonly folder: string}
	| {readonly type: 'linkFile'; readonly name: string; readonly file: string};

export type AdminRequest = {
	readonly command: 'admin';
	readonly order: Order | FileOrder;
	readonly json: boolean;
	readonly plain: boolean;
};

type Give = (order: AdminRequest['order'], flags?: {json?: boolean}) => void;
type GameFlags = {player?: string; json?: boolean};

const untilOption = [
	'--until <date>',
	'the last day, such as 2026-01-31, or a time, such as "2026-01-31 15:30"',
] as const;

function addPeople(admin: Command, give: Give): void {
	admin
		.command('who')
		.description('list who is on, and doing what')
		.option('--json', 'as JSON')
		.action((flags) => give({type: 'who'}, flags));
	admin
		.command('say <text...>')
		.description('tell everybody who is on')
		.action((words: string[]) => give({type: 'say', text: words.join(' ')}));
	admin
		.command('motd <text...>')
		.description('set a line for the menu; "" takes it away')
		.action((words: string[]) => give({type: 'motd', text: words.join(' ')}));
	admin
		.command('rename <old> <new>')
		.description('rename a player everywhere')
		.action((name: string, newName: string) => give({type: 'rename', name, newName}));
	admin
		.command('link <name> <keyfile>')
		.description('give a player another public key, with any games that it has played')
		.action((name: string, file: string) => give({type: 'linkFile', name, file}));
	const purposes = {kick: 'disconnect a player', ban: "shut out a player's keys", unban: 'let them in again'};
	for (const type of ['kick', 'ban', 'unban'] as const) {
		admin
			.command(`${type} <name>`)
			.description(purposes[type])
			.action((name: string) => give({type, name}));
	}
}

function addGames(admin: Command, give: Give): void {
	const purposes = {
		strike: 'take a game out of every table',
		unstrike: 'put it back',
		review: "show the skill and the luck in any player's finished game",
	};
	for (const type of ['strike', 'unstrike', 'review'] as const) {
		const command = admin
			.command(`${type} <game>`)
			.description(purposes[type])
			.option('--player <name>', 'whose game, or whose side of a duel')
			.action((game: string, flags: GameFlags) => give({type, game, player: flags.player}, flags));
		if (type === 'review') {
			command.option('--json', 'as JSON');
		}
	}

	admin
		.command('export')
		.description('print every row, as CSV')
		.argument('<table>', exportNames.join(', '), (text) => parseChoice('table', exportNames, text))
		.option('--json', 'as JSON')
		.action((table, flags) => give({type: 'export', table}, flags));
}

function addEvents(admin: Command, give: Give): void {
	const event = admin.command('event').description('create, list, extend or close events');
	addRuleOptions(event.command('create <name>'), modeNames, defaultMode)
		.description('open an event: so many solo games before a deadline')
		.addOption(
			numberOption('--games', 'games for each player', [1, mostEventGames], 1)
				.default(undefined)
				.makeOptionMandatory(),
		)
		.requiredOption(...untilOption)
		.action((name: string, {games, until, ...flags}: RuleFlags & {games: number; until: string}) =>
			give({type: 'event create', name, games, until, rules: rulesFrom(flags, defaultMode)}),
		);
	event
		.command('list')
		.description('list the events')
		.option('--json', 'as JSON')
		.action((flags) => give({type: 'event list'}, flags));
	event
		.command('extend <name>')
		.description('give an event another deadline, even if it has closed')
		.requiredOption(...untilOption)
		.action((name: string, {until}: {until: string}) => give({type: 'event extend', name, until}));
	event
		.command('close <name>')
		.description('close an event now')
		.action((name: string) => give({type: 'event close', name}));
}

export function addAdminCommands(program: Command, request: (request: AdminRequest) => void): void {
	const admin = program.command('admin').description('look after a server on this machine');
	const give: Give = (order, {json = false} = {}) =>
		request({command: 'admin', order, json, plain: gameRequest(program).plain});
	addPeople(admin, give);
	addGames(admin, give);
	addEvents(admin, give);
	admin
		.command('backup <folder>')
		.description('make an exact copy of the data folder, even while people play')
		.action((folder: string) => give({type: 'backup', folder}));
	admin
		.command('stop')
		.description('warn the players, start no new duel, and stop')
		.addOption(numberOption('--in', 'seconds from now', [0, longestWarning], 0))
		.action((flags: {in: number}) => give({type: 'stop', seconds: flags.in}));
}

import {type Command, Option} from 'commander';
import {exportNames, longestWarning, mostEventGames} from '../../admin/limits.ts';
import type {Order} from '../../admin/orders.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import type {ClassFile} from './admin-lessons.ts';
import {addLessonOrders} from './admin-lessons.ts';
import {addRestoreOrder} from './admin-restore.ts';
import {addTournamentOrders} from './admin-tournaments.ts';
import {numberOption, parseChoice, parsePath, pathOption, UsageError} from './options.ts';
import {gameRequest} from './player.ts';
import {addRuleOptions, type RuleFlags, rulesFrom} from './rule-options.ts';

/** These name a path, which is the command's own to read or write. */
type FileOrder =
	| ClassFile
	| {readonly type: 'backup'; readonly folder: string}
	| {readonly type: 'check-keys'; readonly file: string}
	| {readonly type: 'withKeyFile'; readonly file: string; readonly order: Extract<Order, {key: string}>};

export type AdminRequest = {
	readonly command: 'admin';
	readonly order: Order | FileOrder;
	readonly json: boolean;
	readonly plain: boolean;
	/** The file that an export is written to. */
	readonly output?: string;
};

type Give = (order: AdminRequest['order'], flags?: {json?: boolean; output?: string}) => void;
type GameFlags = {player?: string; json?: boolean};

const untilOption = [
	'--until <date>',
	'the last day (2026-01-31), a time (15:30, or "2026-01-31 3:30 PM"), or a wait (20m, 2h, 7d)',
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
		.description('give a player a name that they cannot change')
		.action((name: string, newName: string) => give({type: 'rename', name, newName}));

	const purposes = {
		free: 'let a player whom you renamed choose a name again',
		mute: "stop a player's chat, and take their lines off every screen",
		unmute: 'let them chat again',
		kick: 'disconnect a player',
		ban: "shut out a player's keys",
		unban: 'let them in again',
	};
	for (const type of ['free', 'mute', 'unmute', 'kick', 'ban', 'unban'] as const) {
		admin
			.command(`${type} <name>`)
			.description(purposes[type])
			.action((name: string) => give({type, name}));
	}
}

function addKeys(admin: Command, give: Give): void {
	admin
		.command('keys <name>')
		.description("list the fingerprints of a player's keys")
		.option('--json', 'as JSON')
		.action((name: string, flags) => give({type: 'keys', name}, flags));
	admin
		.command('link <name> <keyfile>')
		.description('give a player another public key, with any games that it has played')
		.action((name: string, file: string) =>
			give({type: 'withKeyFile', file: parsePath(file), order: {type: 'link', name, key: ''}}),
		);
	admin
		.command('unlink')
		.argument('<name>')
		.argument('<key>', 'its file, or its fingerprint')
		.description('take a key away from a player')
		.addOption(
			new Option(
				'--games <stay|go>',
				'whether the games that it played stay with the player (default: go, if it had games before it was linked)',
			).argParser((text) => parseChoice('choice', ['stay', 'go'], text)),
		)
		.action((name: string, key: string, {games}: {games?: 'stay' | 'go'}) => {
			const order = {type: 'unlink', name, key, games} as const;
			give(/^SHA256:/i.test(key) ? order : {type: 'withKeyFile', file: parsePath(key), order});
		});
	admin
		.command('check-keys <file>')
		.description('say what the server would make of an authorized keys file')
		.option('--json', 'as JSON')
		.action((file: string, flags) => give({type: 'check-keys', file: parsePath(file)}, flags));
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
		.option('--event <name>', 'of the events, only this one')
		.option('--everyone', 'of the events, with a row for each listed pupil who never played')
		.addOption(pathOption('--output <file>', 'write the export to this file'))
		.action((table, {event, everyone, ...flags}) => {
			if (table !== 'events' && (event !== undefined || everyone)) {
				throw new UsageError('--event and --everyone go only with "export events"');
			}

			give({type: 'export', table, event, everyone}, flags);
		});
}

function addEvents(admin: Command, give: Give): void {
	const event = admin.command('event').description('create, list, extend, close, delete or restore events');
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
	event
		.command('delete <name>')
		.description('remove an event that was made by mistake, and keep its games')
		.action((name: string) => give({type: 'event delete', name}));
	addRestoreOrder(event, give, 'event');
}

export function addAdminCommands(program: Command, request: (request: AdminRequest) => void): void {
	const admin = program.command('admin').description('look after a server on this machine');
	const give: Give = (order, {json = false, output} = {}) =>
		request({command: 'admin', order, json, output, plain: gameRequest(program).plain});
	addPeople(admin, give);
	addKeys(admin, give);
	addGames(admin, give);
	addEvents(admin, give);
	addLessonOrders(admin, give);
	addTournamentOrders(admin, give);
	addRestoreOrder(admin, give);
	admin
		.command('backup <folder>')
		.description('make an exact copy of the data folder, even while people play')
		.action((folder: string) => give({type: 'backup', folder: parsePath(folder)}));
	admin
		.command('stop')
		.description('warn the players, start no new duel, and stop')
		.addOption(numberOption('--in', 'seconds from now', [0, longestWarning], 0))
		.action((flags: {in: number}) => give({type: 'stop', seconds: flags.in}));
}

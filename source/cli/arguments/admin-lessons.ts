import {type Command, Option} from 'commander';
import {longestLessonMinutes} from '../../admin/lesson-limits.ts';
import {mostEventGames} from '../../admin/limits.ts';
import type {Order} from '../../admin/orders.ts';
import type {ModeName} from '../../engine/rules/modes.ts';
import {modeNames} from '../../engine/rules/modes.ts';
import {numberOption, parseChoice, parsePath, pathOption, textOption} from './options.ts';
import type {RuleFlags} from './rule-options.ts';
import {addRuleOptions, rulesFrom} from './rule-options.ts';

/** A class list, which the command reads for itself. */
export type ClassFile = {
	readonly type: 'classFile';
	readonly file: string;
	readonly column?: string;
	readonly encoding?: string;
	readonly html?: boolean;
};

type Give = (order: Order | ClassFile, flags?: {json?: boolean; output?: string}) => void;

const lessonMode: ModeName = 'classic-10';

export function addLessonOrders(admin: Command, give: Give): void {
	addRuleOptions(admin.command('lesson <name>'), modeNames, lessonMode)
		.description('open a lesson: a PIN for pupils to join by, and a screen for the projector')
		.addOption(numberOption('--games', 'games for each pupil', [1, mostEventGames], 3))
		.addOption(
			numberOption('--minutes', 'how long it lasts once it has started', [1, longestLessonMinutes], 20),
		)
		.action((name: string, {games, minutes, ...flags}: RuleFlags & {games: number; minutes: number}) =>
			give({type: 'lesson', name, games, minutes, rules: rulesFrom(flags, lessonMode), waits: false}),
		);
	admin
		.command('projector <name>')
		.description('show an event or a tournament to a room')
		.action((name: string) => give({type: 'projector', name}));
	admin
		.command('pin <name>')
		.description('let people into an event or a tournament by a PIN')
		.option('--lock', 'let nobody else in by it')
		.action((name: string, {lock = false}: {lock?: boolean}) => give({type: 'pin', name, lock}));
	admin
		.command('class')
		.description('import a class list')
		.command('import <file>')
		.description('make an account for each name, and print their passes as CSV')
		.addOption(textOption('--column <heading>', 'the column that holds the names, where that is not plain'))
		.addOption(textOption('--encoding <name>', "the file's encoding, such as windows-1252 (default: UTF-8)"))
		.addOption(new Option('--html', 'print slips to cut out').conflicts('json'))
		.option('--json', 'as JSON')
		.addOption(pathOption('--output <file>', 'write the passes to this file'))
		.action((file: string, {column, encoding, html, ...flags}) =>
			give({type: 'classFile', file: parsePath(file), column, encoding, html}, flags),
		);
	admin
		.command('pass <name>')
		.description("replace a player's pass, and end the old one's connections")
		.option('--json', 'as JSON')
		.action((name: string, flags) => give({type: 'pass', name}, flags));
	admin
		.command('chat')
		.description('print the last hundred lines of chat, or turn it off or on')
		.argument('[off|on]', 'the choice is remembered', (text) => parseChoice('choice', ['off', 'on'], text))
		.option('--json', 'as JSON')
		.action((turn: 'off' | 'on' | undefined, flags) => give({type: 'chat', turn}, flags));
}

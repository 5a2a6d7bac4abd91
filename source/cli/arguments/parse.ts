import {Command, type CommanderError} from 'commander';
import {version} from '../../../package.json';
import {listChoices, quote} from '../../engine/refusal.ts';
import type {UsageReply} from '../io/output.ts';
import {addEventCommands, type RemoteRequest} from './events.ts';
import type {LocalRequest} from './local.ts';
import {addLocalCommands} from './local.ts';
import {UsageError} from './options.ts';
import {addPlayerCommands, addRemoteCommands, gameRequest} from './player.ts';
import {addPuzzleCommands} from './puzzles.ts';
import type {LocalOptions, PlayerRequest} from './request.ts';

const longestRemoteCommand = 1000;

/** Thrown through commander once it has printed the help or the version. */
class Answered extends Error {}

function commandNames(program: Command): string {
	return listChoices(program.commands.map((command) => command.name()));
}

function withDescendants(command: Command): Command[] {
	return [command, ...command.commands.flatMap(withDescendants)];
}

function withAncestors(command: Command): Command[] {
	return command.parent ? [command, ...withAncestors(command.parent)] : [command];
}

/** Commander's own messages take several lines, name no choices, and repeat the input unchecked. */
function explain(command: Command, {code, message}: CommanderError): string {
	const culprit = /'(.*)'/s.exec(message)?.[1] ?? '';
	const options = withAncestors(command).flatMap((owner) => owner.options);
	const name =
		withAncestors(command)
			.slice(0, -1)
			.reverse()
			.map((owner) => owner.name())
			.join(' ') || command.name();
	const flags = listChoices([...options.map(({long}) => long ?? ''), '--help']);
	switch (code) {
		case 'commander.unknownOption':
			return `${quote(culprit)} is not an option of ${name}; choose ${flags}`;
		case 'commander.optionMissingArgument':
			return `${culprit} needs its value: ${options.find((option) => option.flags === culprit)?.description}`;
		case 'commander.missingMandatoryOptionValue':
			return `${name} needs ${culprit}: ${options.find((option) => option.flags === culprit)?.description}`;
		case 'commander.unknownCommand':
			return `${quote(culprit)} is not a command of ${name}; choose ${commandNames(command)}`;
		case 'commander.help':
			return `${name} needs a command; choose ${commandNames(command)}`;
		default:
			if (code === 'commander.excessArguments' && command.registeredArguments.length > 0) {
				return `The usage is "${name} ${command.usage()}"; put anything with spaces in quotes`;
			}

			return `The usage is "${name} ${command.usage()}", and the options are ${flags}`;
	}
}

/** A word processor turns `--mode` into `–mode`, which would be taken for a file or a name. */
function checkDashes(program: Command, words: readonly string[]): void {
	const flags = withDescendants(program).flatMap(({options}) => options.map(({long}) => long));
	for (const word of words) {
		const [typed = ''] = word.split('=');
		const flag = typed.replace(/[\p{Pd}−]/gu, '-').replace(/^-+/, '--');
		if (/(?!-)[\p{Pd}−]/u.test(typed) && [...flags, '--help'].includes(flag)) {
			throw new UsageError(`${quote(typed)} has a word processor's dash; type ${flag} with plain hyphens`);
		}
	}
}

function parse<Request>(
	words: readonly string[],
	define: (program: Command, request: (request: Request | PlayerRequest) => void) => void,
): {result: Request | PlayerRequest | UsageReply; program: Command} {
	let result: Request | PlayerRequest | undefined;
	let text = '';
	const request = (made: Request | PlayerRequest): void => {
		result = made;
	};
	const gather = (output: string): void => {
		text += output;
	};

	const program = new Command('battleship')
		.description('Sink a hidden fleet with the fewest shots. With no command, opens the menu.')
		.version(version)
		.option('--plain', 'play in lines of text, for screen readers and scripts')
		.option('--quiet', 'the same without the boards, and remembered')
		.option('--no-quiet', 'have --plain print the boards again')
		.helpCommand('help [command]', 'print this, or more on one command')
		.showSuggestionAfterError(false)
		.configureHelp({showGlobalOptions: true, helpWidth: 80})
		.configureOutput({writeOut: gather, writeErr: (): void => {}});
	addPlayerCommands(program, request);
	define(program, request);
	program.allowExcessArguments().action(() => {
		const [unknown] = program.args;
		if (unknown !== undefined) {
			throw new UsageError(`${quote(unknown)} is not a command; choose ${commandNames(program)}`);
		}

		request(gameRequest(program));
	});
	for (const command of withDescendants(program)) {
		command.exitOverride((error) => {
			throw error.exitCode === 0 ? new Answered() : new UsageError(explain(command, error));
		});
	}

	try {
		checkDashes(program, words);
		program.parse(words, {from: 'user'});
	} catch (error) {
		if (error instanceof UsageError) {
			return {program, result: {command: 'reply', text: `${error.message}.\n`, code: 2}};
		}

		if (!(error instanceof Answered)) {
			throw error;
		}
	}

	return {program, result: result ?? {command: 'reply', text, code: 0}};
}

export function parseLocal(words: readonly string[]): LocalRequest | UsageReply {
	const {result, program} = parse<LocalRequest>(words, addLocalCommands);
	const {name, dataDir, scoresFile} = program.opts<LocalOptions>();
	return result.command === 'reply' ? result : {...result, name, dataDir, scoresFile};
}

/** Splits at spaces outside quotes. No shell is involved, and the command's own name may be left out. */
function splitWords(line: string): string[] {
	const words = line.replace(/^\s*battleship(\s|$)/, '').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
	return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** A client's command line. The options and commands that it may not use do not exist here. */
export function parseRemote(line: string): RemoteRequest | UsageReply {
	return line.length > longestRemoteCommand
		? {command: 'reply', text: `A command may be at most ${longestRemoteCommand} characters long.\n`, code: 2}
		: parse<RemoteRequest>(splitWords(line), (program, request) => {
				addPuzzleCommands(program, request, false);
				addRemoteCommands(program, request);
				addEventCommands(program, request);
			}).result;
}

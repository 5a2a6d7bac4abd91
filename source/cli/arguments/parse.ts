import {Command, type CommanderError} from 'commander';
import {version} from '../../../package.json';
import {listChoices, quote} from '../../engine/refusal.ts';
import type {CommandDefinition, LocalCommand, LocalRequest, PlayerCommand, Request} from '../command.ts';
import {menu} from '../commands/game.ts';
import type {UsageReply} from '../io/output.ts';
import {addFields, type Fields, flag, option, readFields, toggle, type ValuesOf} from './fields.ts';
import {filePath, playerName, UsageError} from './value-types.ts';
import {addVariants, isVariant} from './variants.ts';

const longestRemoteCommand = 1000;

const displayFields = {
	plain: flag('--plain', 'play in lines of text, for screen readers and scripts'),
	quiet: toggle(
		'--quiet',
		'the same without the boards, and remembered',
		'have --plain print the boards again',
	),
};

const localFields = {
	name: option('--name <name>', 'the name to play under in this run', playerName),
	dataDir: option(
		'--data-dir <folder>',
		'where games and scores are kept (or BATTLESHIP_DATA_DIR)',
		filePath,
	),
	scoresFile: option('--scores-file <file>', 'where topTenScores.txt is written', filePath),
};

type Runnable = PlayerCommand | LocalCommand;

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
	const flags = listChoices([...options.flatMap(({long}) => long ?? []), '--help']);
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

/** Finds a command by its words, and makes any of them that is missing. */
function commandNamed(program: Command, name: string): Command {
	let command = program;
	for (const word of name.split(' ')) {
		command = command.commands.find((known) => known.name() === word) ?? command.command(word);
	}

	return command;
}

function addCommands(
	program: Command,
	table: readonly CommandDefinition[],
	choose: (definition: Runnable, command: Command) => void,
): void {
	const commands = table.filter((entry) => !isVariant(entry));
	// Of two with one name, the later stands in the place of the earlier.
	for (const definition of new Map(commands.map((entry) => [entry.name, entry])).values()) {
		const command = commandNamed(program, definition.name).description(definition.description);
		if (definition.heading !== undefined) {
			command.helpGroup(`${definition.heading}:`);
		}

		const {globalFlags} = definition;
		if (globalFlags) {
			const listed = program.options.filter(({long}) => globalFlags.some((flag) => flag === long));
			command.configureHelp({...command.configureHelp(), visibleGlobalOptions: () => listed});
		}

		if ('fields' in definition) {
			addFields(definition.fields, command);
			const chosenVariant = addVariants(
				command,
				table.filter(isVariant).filter(({name}) => name === definition.name),
			);
			command.action(() => choose(chosenVariant() ?? definition, command));
		}
	}
}

/** `optionFields` go with every command. */
function parse<Of extends Fields>(
	table: readonly CommandDefinition[],
	optionFields: Of,
	words: readonly string[],
): (Request<Runnable> & {readonly options: ValuesOf<Of>}) | UsageReply {
	let chosen: [Runnable, Command] | undefined;
	let text = '';
	const gather = (output: string): void => {
		text += output;
	};

	const program = new Command('battleship')
		.description(menu.description)
		.version(version)
		.helpCommand('help [command]', 'print this, or more on one command')
		.showSuggestionAfterError(false)
		.configureHelp({showGlobalOptions: true, helpWidth: 80})
		.configureOutput({writeOut: gather, writeErr: (): void => {}});
	addFields({...displayFields, ...optionFields}, program);
	addCommands(program, table, (definition, command) => {
		chosen = [definition, command];
	});
	program.allowExcessArguments().action(() => {
		const [unknown] = program.args;
		if (unknown !== undefined) {
			throw new UsageError(`${quote(unknown)} is not a command; choose ${commandNames(program)}`);
		}
	});
	for (const command of withDescendants(program)) {
		command.exitOverride((error) => {
			throw error.exitCode === 0 ? new Answered() : new UsageError(explain(command, error));
		});
	}

	try {
		checkDashes(program, words);
		program.parse(words, {from: 'user'});
		const [command, typed] = chosen ?? [menu, program];
		const {plain, quiet} = readFields(displayFields, program);
		const options = readFields(optionFields, program);
		return {
			command,
			options,
			values: readFields(command.fields, typed),
			plain: plain || quiet === true,
			quiet,
		};
	} catch (error) {
		if (error instanceof UsageError) {
			return {text: `${error.message}.\n`, code: 2};
		}

		if (error instanceof Answered) {
			return {text, code: 0};
		}

		throw error;
	}
}

export function parseLocal(
	table: readonly CommandDefinition[],
	words: readonly string[],
): LocalRequest | UsageReply {
	return parse(
		table.filter(({where}) => where !== 'server'),
		localFields,
		words,
	);
}

/** Splits at spaces outside quotes. No shell is involved, and the command's own name may be left out. */
function splitWords(line: string): string[] {
	const words = line.replace(/^\s*battleship(\s|$)/, '').match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
	return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/** A client's command line. The options and commands that it may not use do not exist here. */
export function parseRemote(table: readonly CommandDefinition[], line: string): Request | UsageReply {
	if (line.length > longestRemoteCommand) {
		return {text: `A command may be at most ${longestRemoteCommand} characters long.\n`, code: 2};
	}

	// Every `LocalCommand` is local, so what is left runs in a session.
	return parse(
		table.filter(({where}) => where !== 'local'),
		{},
		splitWords(line),
	) as Request | UsageReply;
}

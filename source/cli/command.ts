// A command is defined once. Its parser, its help and the type of its values all follow from its fields.
import type {StartCommand} from '../client/actions.ts';
import type {Clock} from '../common/clock.ts';
import type {GameRecord} from '../engine/game/record.ts';
import type {Random} from '../engine/random/random.ts';
import type {Refusal} from '../engine/refusal.ts';
import type {SolverPool} from '../solver/threads/pool.ts';
import type {Stdio} from '../terminal/terminal.ts';
import type {Fields, ValuesOf} from './arguments/fields.ts';
import type {CommandContext} from './with-session.ts';

/** What only somebody at the machine may choose. */
export type LocalOptions = {readonly name?: string; readonly dataDir?: string; readonly scoresFile?: string};

/** A game that is not the local player's, such as a bot's or one of a server's, with the player whose side is meant. */
export type OutsideGame = {
	readonly record: GameRecord;
	readonly player?: string;
	/** What to say as it is reviewed. */
	readonly notices?: string[];
};

/** What a `localCommand` may use. */
export type LocalPlace = {
	readonly stdio: Stdio;
	readonly options: LocalOptions;
	/** Lines of text were asked for, even at a terminal. */
	readonly plain: boolean;
	readonly clock: Clock;
	readonly random: Random;
	openPool(size: number): Promise<SolverPool>;
	/** Runs as the local player, who is shown any `outside` game as their own. */
	withSession(
		wantsScreen: boolean,
		run: (context: CommandContext) => Promise<number>,
		outside?: OutsideGame,
	): Promise<number>;
};

type Listing = {
	/** With a space between two words, it is a subcommand. */
	readonly name: string;
	readonly description: string;
	/** Makes it a variant of the command with its name, chosen by this flag. Without that command it is left out. */
	readonly flag?: string;
	/** What the help lists it under. */
	readonly heading?: string;
	/** Of the flags that go with every command, the only ones that its help and its subcommands' list. */
	readonly globalFlags?: readonly string[];
	/** A server's client has no command that is `local`, so only those may name a file or take all of the processor. */
	readonly where: 'anywhere' | 'local' | 'server';
};

/** A command that runs in a player's session. */
export type PlayerCommand<Of extends Fields = Fields> = Listing & {
	readonly fields: Of;
	/** Whether it takes the full screen, where there is a terminal and `--plain` is not given. By default it only prints. */
	showsScreen?(values: ValuesOf<Of>): boolean;
	/** What it opens when it is typed in the plain lobby. */
	opens?(values: ValuesOf<Of>): StartCommand | Refusal;
	/** Gives the exit code. */
	run(context: CommandContext, values: ValuesOf<Of>): Promise<number>;
};

/** A command that needs no session, or opens its own. */
export type LocalCommand<Of extends Fields = Fields> = Listing & {
	readonly where: 'local';
	readonly fields: Of;
	/** Gives the exit code, or nothing if it was stopped. */
	runLocally(place: LocalPlace, values: ValuesOf<Of>): Promise<number | undefined>;
};

/** Describes a word that only leads to subcommands. */
export type CommandGroup = Listing;

export type CommandDefinition = PlayerCommand | LocalCommand | CommandGroup;

/**
 * A feature's commands. One with the name of an earlier command takes its place. They are loaded for every command
 * line, so a heavy runner belongs behind `import()`.
 */
export type CommandsPart = readonly CommandDefinition[];

export function command<Of extends Fields>(definition: PlayerCommand<Of>): PlayerCommand<Of> {
	return definition;
}

export function localCommand<Of extends Fields>({
	run,
	...definition
}: Omit<LocalCommand<Of>, 'where' | 'runLocally'> & {run: LocalCommand<Of>['runLocally']}): LocalCommand<Of> {
	return {...definition, where: 'local', runLocally: run};
}

/** A command line that has been understood. */
export type Request<Command = PlayerCommand> = {
	readonly command: Command;
	readonly values: ValuesOf<Fields>;
	readonly plain: boolean;
	/** Whether the plain game is to leave out its boards from now on. */
	readonly quiet?: boolean;
};

export type LocalRequest = Request<PlayerCommand | LocalCommand> & {readonly options: LocalOptions};

import type {StartCommand} from '../client/actions.ts';
import {GameStore} from '../client/game-store.ts';
import type {Clock} from '../common/clock.ts';
import type {Watchable} from '../common/observable.ts';
import type {Part} from '../common/parts.ts';
import type {Progress} from '../common/progress.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {Host} from '../host/host.ts';
import type {PlainPart} from '../plain/plain-part.ts';
import type {Identity} from '../protocol/accounts.ts';
import type {Answer, Command, Connect} from '../protocol/commands.ts';
import type {Stdio, Terminal} from '../terminal/terminal.ts';
import type {ScreensPart} from '../ui/screens-part.ts';
import {unlessAborted} from './io/abort.ts';
import {progressBar} from './io/progress-bar.ts';
import {Waiting} from './waiting.ts';

/** Just long enough to follow each of the computer's shots on screen. */
const computerPause = 600;

/** How `resume` and `discard` reach a feature's unfinished things. The menu lists them by `ScreensPart.resume`. */
export type UnfinishedPart = {
	/** Each of its ids begins with this, and no game's does. */
	readonly idPrefix: string;
	/** The one that was played last, and when. */
	latest(context: CommandContext): Promise<{readonly id: string; readonly time: number} | undefined>;
	/** Gives the exit code. */
	resume(context: CommandContext, id: string): Promise<number>;
	/** Gives the exit code. */
	discard(context: CommandContext, id: string): Promise<number>;
};

/** Runs a visit that opens a game, or with no `startCommand` the menu. Gives the exit code. */
export type VisitPart = (context: CommandContext, startCommand: StartCommand | undefined) => Promise<number>;

/** The parts of a feature that a player sees. */
export type FrontEnds = {
	readonly plain?: Part<PlainPart>;
	readonly screens?: Part<ScreensPart>;
	readonly visit?: Part<VisitPart>;
	readonly unfinished?: Part<UnfinishedPart>;
};

/** What a command has only on a server. */
type Remote = {
	/** The fingerprint of the player's key, or else `pass` or `guest`. */
	readonly credential: string;
	/** Reads a line of the plain lobby as a command line. */
	parseStartCommand(line: string): StartCommand | Refusal;
};

/** Somebody who has come with a command, at the machine or over SSH. */
export type Caller = {
	readonly host: Pick<Host, 'connect' | 'close'>;
	readonly features: readonly FrontEnds[];
	readonly clock: Clock;
	readonly identity: Identity;
	readonly stdio: Stdio;
	/** Only on a server. */
	readonly remote?: Remote;
	/** How far storage has come with a rebuild. */
	readonly progress?: Watchable<Progress>;
	/** Is given each session before anything runs in it. */
	onSession?(session: GameStore): void;
};

/** One player's run of one command. */
export type CommandContext = {
	readonly session: GameStore;
	readonly features: readonly FrontEnds[];
	readonly stdio: Stdio;
	/** Unset where the command is to use lines of text. */
	readonly terminal: Terminal | undefined;
	/** Set while the session waits for a rebuild. */
	readonly waiting: Watchable<Progress | undefined>;
	readonly remote?: Remote;
};

/** Opens a session, runs a command in it, and closes it. A fault in its background work ends it too. */
export async function withSession(
	caller: Caller,
	wantsScreen: boolean,
	run: (context: CommandContext) => Promise<number>,
): Promise<number> {
	const {host, identity, clock, features, remote, progress} = caller;
	const terminal = wantsScreen ? caller.stdio.terminal : undefined;
	const stopped = new AbortController();
	const stop = (): void => stopped.abort();
	const faults: unknown[] = [];
	const stdio = {...caller.stdio, signal: stopped.signal};
	const onFault = (error: unknown): void => {
		faults.push(error);
		stop();
	};

	// Work that is dropped because the command must stop fails with the signal's reason.
	const unlessStopped = (error: unknown): number => {
		if (error !== stopped.signal.reason) {
			throw error;
		}

		return 0;
	};

	const waiting = new Waiting(progress);
	const connect: Connect = async (onUpdate) => {
		const link = await host.connect(identity, {
			onUpdate,
			onFault,
			ping: stdio.ping,
			computerPause: terminal ? computerPause : 0,
		});
		async function send<Sent extends Command>(command: Sent): Promise<Answer<Sent['type']>> {
			const sent = link.send(command).then((answer) => ({answer}));
			// A job has progress of its own, and whoever has pressed Ctrl+C waits for no answer.
			const answered = await unlessAborted('job' in command ? sent : waiting.during(sent), stopped.signal);
			return answered ? answered.answer : refuse('Stopped', 'cancelled');
		}

		return {send, close: link.close};
	};

	const session = await GameStore.open(connect, clock);
	const {notices} = session;
	caller.onSession?.(session);
	const printNotices = (lines: readonly string[]): void =>
		stdio.writeError(lines.map((line) => `${line}\n`).join(''));
	const printNew = (): void =>
		terminal || notices.get().length === 0 ? undefined : printNotices(notices.take());
	const stopPrinting = notices.subscribe(printNew);
	printNew();
	const bar = progressBar(stdio);
	const showWait = (): void => {
		const latest = waiting.get();
		if (latest) {
			bar.show(latest);
		} else {
			bar.end();
		}
	};
	const stopBar = terminal ? undefined : waiting.subscribe(showWait);
	caller.stdio.signal.addEventListener('abort', stop);
	stopped.signal.addEventListener('abort', () => session.close());
	try {
		const code = caller.stdio.signal.aborted
			? 0
			: await run({session, features, stdio, terminal, waiting, remote}).catch(unlessStopped);
		if (faults.length > 0) {
			throw faults[0];
		}

		return code;
	} finally {
		stop();
		stopPrinting();
		stopBar?.();
		bar.end();
		caller.stdio.signal.removeEventListener('abort', stop);
		// The full screen showed these only in passing, and a path is worth having where it can be copied.
		if (terminal && notices.all().length > 0) {
			printNotices(notices.all());
		}
	}
}

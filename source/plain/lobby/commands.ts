import {openGame, questionBeforeJoining, type StartCommand} from '../../client/actions.ts';
import type {GameStore} from '../../client/game-store.ts';
import {describeMutes} from '../../client/text/lobby.ts';
import type {Watchable} from '../../common/observable.ts';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import {confirm, type LineIo, printRefusal} from '../io/line-io.ts';
import type {PlainPart} from '../plain-part.ts';
import {declineChallenge, listInbox, printOpened} from './inbox.ts';
import {printPresence} from './notifications.ts';

/** Reads a line as it would be read on the command line of `ssh`. */
export type ParseStartCommand = (line: string) => StartCommand | Refusal;

const lobbyHelp: readonly string[] = [
	'who lists the players, and watch or watch NAME follows a duel.',
	'match joins the queue, host makes a code for join CODE, and challenge NAME asks a player; cancel stops waiting.',
	'accept and decline answer an offer, and rematch asks for the next duel.',
	'challenge NAME --days 3 offers a duel in your own time; inbox lists those, for accept ID, decline ID and resume ID.',
	'say TEXT chats, in the lobby or a duel; mute and unmute take a name, or else mean everybody.',
	'The admin can read chat.',
];

const meetings = ['match', 'host', 'join', 'challenge', 'watch', 'lobby'];
const ownGames = ['play', 'resume', 'duel'];

/** A command's word, in lower case, and the rest of its line. */
export function splitCommand(line: string): [word: string, rest: string] {
	const [word = '', ...rest] = line.split(' ');
	return [word.toLowerCase(), rest.join(' ')];
}

/** The commands that concern other people, which may be typed anywhere on a server. */
export class LobbyCommands {
	readonly lines: LineIo;
	readonly session: GameStore;
	/** The player has asked for the lobby, and so comes back to it after each game. */
	staysOn: boolean;
	/** For each thing that a feature follows for the player: whether further games of it are to be waited for. */
	readonly followed: Watchable<boolean>[] = [];
	readonly #parts: readonly PlainPart[];
	readonly #parse: ParseStartCommand;
	readonly #withText: Readonly<Record<string, (text: string) => Promise<unknown>>> = {
		say: (text): Promise<unknown> => this.session.send({type: 'say', text, game: this.#duel}),
		mute: (name): Promise<unknown> => this.#mute(true, name),
		unmute: (name): Promise<unknown> => this.#mute(false, name),
		accept: (game): Promise<unknown> =>
			game === '' ? this.#answer(true) : this.#open({type: 'acceptChallenge', game}),
		decline: (game): Promise<unknown> => (game === '' ? this.#answer(false) : this.#decline(game)),
	};
	readonly #alone: Readonly<Record<string, () => Promise<unknown>>> = {
		who: (): Promise<unknown> => this.listPlayers(),
		inbox: (): Promise<unknown> => listInbox(this.session, (lines) => this.lines.print(...lines)),
		cancel: (): Promise<unknown> => this.#cancel(),
	};

	constructor(lines: LineIo, session: GameStore, parse: ParseStartCommand, parts: readonly PlainPart[]) {
		this.#parts = parts;
		this.lines = lines;
		this.session = session;
		this.#parse = parse;
		this.staysOn = session.presence.get() !== null;
	}

	get help(): string[] {
		return [...lobbyHelp, ...this.#parts.flatMap(({help = []}) => help)];
	}

	get #duel(): string | undefined {
		const view = this.session.game.get();
		return view?.policy.match && view.id;
	}

	/** To be called after each command that opened something. */
	noteOpened(startCommand: StartCommand | undefined): void {
		if (startCommand) {
			this.followed.push(
				...this.#parts.flatMap((part) => part.follow?.(this.lines, this.session, startCommand) ?? []),
			);
		}
	}

	async listPlayers(): Promise<unknown> {
		const presence = await this.session.send({type: 'who'});
		return isRefusal(presence) ? presence : this.lines.print(...printPresence(presence));
	}

	knows(line: string): boolean {
		return this.#commandFor(line) !== undefined;
	}

	/** Carries out a line if it is one of these commands, and tells whether it was. */
	async runLine(line: string): Promise<boolean> {
		const command = this.#commandFor(line);
		printRefusal(this.lines, await command?.(splitCommand(line)[1]));
		return command !== undefined;
	}

	#commandFor(line: string): ((rest: string) => unknown) | undefined {
		const [word, rest] = splitCommand(line);
		const view = this.session.game.get();
		const isPlaying = view?.side !== undefined && !view.ending;
		const words = [{meetings, ownGames}, ...this.#parts];
		const isMeeting = words.some((part) => part.meetings?.includes(word));
		const isOwnGame = words.some((part) => part.ownGames?.includes(word));
		if (isMeeting || (isOwnGame && !isPlaying)) {
			return (): unknown =>
				isPlaying && view.policy.match
					? refuse('Finish this duel first, or resign')
					: this.#open(this.#parse(`${word} ${rest}`));
		}

		const commands = rest === '' ? {...this.#withText, ...this.#alone} : this.#withText;
		return Object.hasOwn(commands, word) ? commands[word] : undefined;
	}

	async #open(startCommand: StartCommand | Refusal): Promise<unknown> {
		const {lines, session} = this;
		if (isRefusal(startCommand)) {
			return startCommand;
		}

		if (startCommand.type === 'followLobby') {
			this.staysOn = true;
			const game = session.game.get();
			return game ? session.send({type: 'leave', game: game.id}) : undefined;
		}

		const question =
			startCommand.type === 'join' && (await questionBeforeJoining(session, startCommand.code));
		const opened = question && !(await confirm(lines, question)) ? {} : await openGame(session, startCommand);
		this.noteOpened(isRefusal(opened) ? undefined : startCommand);
		return isRefusal(opened) ? opened : lines.print(...printOpened(session, opened));
	}

	async #mute(isMuted: boolean, name: string): Promise<unknown> {
		const refusal = await this.session.send({type: 'mute', isMuted, name: name || undefined});
		return refusal ?? this.lines.print(describeMutes(this.session.mutes.get()));
	}

	async #answer(accepts: boolean): Promise<unknown> {
		const offer = this.session.offer.get();
		const refusal = offer
			? await this.session.send({type: 'answer', offer: offer.id, accepts})
			: refuse('There is no offer to answer');
		return refusal ?? this.lines.print(...(accepts ? [] : ['You have declined.']));
	}

	async #decline(game: string): Promise<unknown> {
		const declined = await declineChallenge(this.session, game);
		return isRefusal(declined) ? declined : this.lines.print(declined);
	}

	async #cancel(): Promise<unknown> {
		const {session, lines} = this;
		const isWaiting = session.wait.get() ?? session.offer.get()?.hasAgreed;
		const refusal = isWaiting
			? await session.send({type: 'stopWaiting'})
			: refuse('You are not waiting for anybody');
		return (
			refusal ??
			lines.print(...(this.#duel && !session.game.get()?.ending ? [] : ['You are waiting no longer.']))
		);
	}
}

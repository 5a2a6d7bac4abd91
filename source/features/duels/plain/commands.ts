import type {StartCommand} from '../../../client/actions.ts';
import type {GameStore} from '../../../client/game-store.ts';
import type {Watchable} from '../../../common/observable.ts';
import {isRefusal, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {OtherCommands} from '../../../plain/game/plain-game.ts';
import {confirm, type LineIo, printRefusal, splitCommand} from '../../../plain/io/line-io.ts';
import type {PlainPart} from '../../../plain/plain-part.ts';
import {openOrSend, questionBeforeJoining} from '../actions.ts';
import type {LobbyStore} from '../lobby-store.ts';
import {lobbyOf} from '../lobby-store.ts';
import {describeMutes} from '../text.ts';
import {declineChallenge, listInbox, printOpened} from './inbox.ts';
import {printPresence} from './notifications.ts';

/** Reads a line as it would be read on the command line of `ssh`. */
type ParseStartCommand = (line: string) => StartCommand | Refusal;

/** The commands that concern other people, which may be typed anywhere on a server. */
export class LobbyCommands implements OtherCommands {
	readonly lines: LineIo;
	readonly session: GameStore;
	readonly store: LobbyStore;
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
		this.store = lobbyOf(session);
		this.staysOn = this.store.presence.get() !== null;
	}

	get help(): string[] {
		return this.#parts.flatMap(({help = []}) => help);
	}

	get duelHelp(): string[] {
		return this.store.lobby.get().hasChat ? ['Type say TEXT to chat, even out of turn, or mute.'] : [];
	}

	get #duel(): string | undefined {
		const view = this.session.game.get();
		return view?.policy.match && view.id;
	}

	/** To be called after each command that opened something. */
	noteOpened(opened: StartCommand): void {
		this.followed.push(
			...this.#parts.flatMap((part) => part.follow?.(this.lines, this.session, opened) ?? []),
		);
	}

	async listPlayers(): Promise<unknown> {
		const presence = await this.session.send({type: 'who'});
		return isRefusal(presence) ? presence : this.lines.print(...printPresence(presence));
	}

	isUrgent(line: string): boolean {
		return ['say', 'mute', 'unmute', 'who'].includes(splitCommand(line)[0]);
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
		const isMeeting = this.#parts.some((part) => part.meetings?.includes(word));
		const isOwnGame = this.#parts.some((part) => part.ownGames?.includes(word));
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
		if (question && !(await confirm(lines, question))) {
			return undefined;
		}

		const opened = await openOrSend(session, startCommand);
		if (isRefusal(opened)) {
			return opened;
		}

		this.noteOpened(startCommand);
		return lines.print(...printOpened(session, opened));
	}

	async #mute(isMuted: boolean, name: string): Promise<unknown> {
		const refusal = await this.session.send({type: 'mute', isMuted, name: name || undefined});
		return refusal ?? this.lines.print(describeMutes(this.store.mutes.get()));
	}

	async #answer(accepts: boolean): Promise<unknown> {
		const offer = this.store.offer.get();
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
		const isWaiting = this.store.wait.get() ?? this.store.offer.get()?.hasAgreed;
		const refusal = isWaiting
			? await session.send({type: 'stopWaiting'})
			: refuse('You are not waiting for anybody');
		return (
			refusal ??
			lines.print(...(this.#duel && !session.game.get()?.ending ? [] : ['You are waiting no longer.']))
		);
	}
}

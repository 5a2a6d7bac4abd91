import type {GameStore} from '../../../client/game-store.ts';
import {describeAwaited} from '../../../client/text/correspondence.ts';
import {keepsGames} from '../../../client/text/player.ts';
import {isRefusal, quote, refuse} from '../../../engine/refusal.ts';
import {otherSide} from '../../../engine/rules/rules.ts';
import {toggleQuiet} from '../../../plain/game/commands.ts';
import {PlainGame} from '../../../plain/game/plain-game.ts';
import {playPlain} from '../../../plain/game/play.ts';
import {type LineIo, printRefusal, splitCommand} from '../../../plain/io/line-io.ts';
import {TypedAhead} from '../../../plain/io/typed-ahead.ts';
import type {LobbyStore} from '../lobby-store.ts';
import {answerSeconds} from '../timing.ts';
import type {LobbyCommands} from './commands.ts';
import {printEntry} from './inbox.ts';
import {watchDuel} from './watch.ts';

const lobbyPrompt = 'Type match, challenge NAME, host, join CODE, watch, say TEXT, who, play, help or quit.';
const ownGamesHelp = 'play, resume and duel open a game of your own, and take their usual options.';
const ownWords = ['quit', 'help', '?', 'quiet', 'rematch'];

/** Runs a player's connection to a server in lines: each game that they are seated at, and the time between games. */
export class LobbyLoop {
	readonly #commands: LobbyCommands;
	readonly #lines: LineIo;
	readonly #session: GameStore;
	readonly #store: LobbyStore;
	/** The lines for a duel that is being waited for. */
	readonly #typedAhead: TypedAhead;
	/** The game that has been played to its end, for as long as the player still sits at it. */
	#played: string | undefined;
	#hasPlayed = false;
	#hasQuit = false;
	#isInLobby = false;
	#choicesShown = '';
	/** Without a terminal it may be a program that waits for the end, so a rematch is open only until this time. */
	#rematchOpenUntil = 0;

	constructor(lobbyCommands: LobbyCommands) {
		this.#commands = lobbyCommands;
		this.#lines = lobbyCommands.lines;
		this.#session = lobbyCommands.session;
		this.#store = lobbyCommands.store;
		this.#typedAhead = new TypedAhead(lobbyCommands.lines);
	}

	/** False if a wait came to nothing. */
	async run(): Promise<boolean> {
		const session = this.#session;
		while (!this.#hasQuit) {
			if (!(await this.#step())) {
				return this.#hasPlayed || this.#commands.followed.length > 0;
			}
		}

		if (session.putAside && keepsGames(session)) {
			this.#lines.print(`Game ${session.putAside} is saved. Carry on with: resume ${session.putAside}`);
		}

		return true;
	}

	/** Does the next thing: a game, a line, or a move to the lobby. False if nothing is left to wait for. */
	async #step(): Promise<boolean> {
		const session = this.#session;
		const view = session.game.get();
		this.#played = view ? this.#played : undefined;
		if (view && view.id !== this.#played) {
			await this.#play(new PlainGame(this.#lines, session, view, this.#commands));
		} else if (this.#mayRematch || session.putAside) {
			this.#printChoices();
			await this.#takeLine();
		} else if (!this.#commands.staysOn && !this.#isExpecting) {
			return false;
		} else if (view) {
			this.#hasQuit = (await session.send({type: 'leave', game: view.id})) !== undefined;
		} else if (this.#commands.staysOn && !this.#isInLobby) {
			await this.#enterLobby();
		} else {
			await this.#takeLine();
		}

		return true;
	}

	get #mayRematch(): boolean {
		const {side, isPresent, policy, ending} = this.#session.game.get() ?? {};
		const isInTime = this.#lines.isInteractive || this.#session.clock.elapsed() < this.#rematchOpenUntil;
		const hasOpponent = policy?.correspondence
			? ending?.winner !== undefined
			: isPresent?.[otherSide(side ?? 0)];
		return side !== undefined && policy?.hasNextGame === true && hasOpponent === true && isInTime;
	}

	/** Whether the player has asked for a duel that has yet to begin. */
	get #isExpecting(): boolean {
		const {wait, offer} = this.#store;
		const {side = 0, wantsRematch} = this.#session.game.get() ?? {};
		const isEntered = this.#commands.followed.some((isWaiting) => isWaiting.get());
		return (
			isEntered || wait.get() !== null || offer.get()?.hasAgreed === true || wantsRematch?.[side] === true
		);
	}

	async #play(plainGame: PlainGame): Promise<void> {
		const {putAside} = this.#session;
		this.#typedAhead.release();
		this.#played = plainGame.view.id;
		this.#hasPlayed = true;
		this.#isInLobby = false;
		this.#choicesShown = '';
		this.#lines.print(...(putAside ? [`Game ${putAside} is kept: type resume after this duel.`] : []));
		void this.#session.send({type: 'followLobby', isFollowing: false});
		const {inbox} = this.#store;
		const printResults = (): void => this.#lines.print(...inbox.take());
		const stopPrinting = inbox.waiting.subscribe(printResults);
		printResults();
		const isWatching = plainGame.view.policy.match && plainGame.view.side === undefined;
		await playPlain(plainGame, isWatching ? watchDuel : undefined);
		stopPrinting();
		this.#hasQuit = plainGame.hasQuit;
		// A correspondence duel that waits for the other player is left, so that it can be opened again.
		if (describeAwaited(plainGame.view)) {
			await this.#session.send({type: 'leave', game: plainGame.view.id});
		}

		this.#keepRematchOpen();
	}

	async #enterLobby(): Promise<void> {
		this.#isInLobby = true;
		this.#lines.print('BATTLESHIP lobby');
		await this.#session.send({type: 'followLobby', isFollowing: true});
		await this.#commands.listPlayers();
		const entries = await this.#session.send({type: 'correspondence'});
		const waiting = isRefusal(entries) ? [] : entries.filter(({needs}) => needs);
		this.#lines.print(
			...(this.#store.lobby.get().hasChat ? ['The admin can read chat.'] : []),
			lobbyPrompt,
			...this.#store.inbox.take(),
			...waiting.map((entry) => printEntry(entry, this.#session)),
		);
	}

	#keepRematchOpen(): void {
		// After a correspondence duel no offer can come, so only a line that is there already is waited for.
		const seconds = this.#session.game.get()?.policy.correspondence ? 1 : answerSeconds;
		this.#rematchOpenUntil = this.#session.clock.elapsed() + seconds * 1000;
	}

	#describeChoices(): string {
		const {side = 0, names = [], wantsRematch = []} = this.#session.game.get() ?? {};
		const opponent = names[otherSide(side)];
		if (wantsRematch[side]) {
			return `Waiting for ${opponent} to accept a rematch.`;
		}

		if (wantsRematch[otherSide(side)]) {
			return `Offer: ${opponent} offers a rematch. Type rematch to accept, or decline.`;
		}

		const ways = [
			...(this.#mayRematch ? ['rematch to play again'] : []),
			...(this.#session.putAside ? ['resume to go back to your game'] : []),
		];
		return `Type ${ways.join(', ')}, lobby or quit.`;
	}

	#printChoices(): void {
		const choices = this.#describeChoices();
		if (choices !== this.#choicesShown) {
			this.#lines.print(choices);
		}

		this.#choicesShown = choices;
	}

	/** Takes one line, unless something that matters changes first. */
	async #takeLine(): Promise<void> {
		const {game, clock} = this.#session;
		const {wait, offer} = this.#store;
		let wake = (): void => {};
		const change = new Promise<true>((resolve) => {
			wake = (): void => resolve(true);
		});
		const left = this.#rematchOpenUntil - clock.elapsed();
		const stops = [game, wait, offer, ...this.#commands.followed].map((source) => source.subscribe(wake));
		stops.push(...(left > 0 && game.get() ? [clock.after(left, wake)] : []));
		const line = await this.#typedAhead.read(change, (kept) => !this.#isForTheDuel(kept));
		for (const stop of stops) {
			stop();
		}

		if (line !== '' && this.#isForTheDuel(line)) {
			this.#typedAhead.keep(line, 'your duel');
		} else if (line !== '') {
			await this.#runLine(line);
		}
	}

	/** With nobody yet to hear it, even what is said is for the opponent to come. */
	#isForTheDuel(line: string): boolean {
		const isUnheard = splitCommand(line)[0] === 'say' && !this.#isInLobby && !this.#session.game.get();
		const isKnown = ownWords.includes(line.toLowerCase()) || this.#commands.knows(line);
		return this.#isExpecting && (isUnheard || !isKnown);
	}

	async #runLine(line: string): Promise<void> {
		const [lines, session] = [this.#lines, this.#session];
		const view = session.game.get();
		const word = line.toLowerCase();
		const answersRematch = !this.#store.offer.get() && view?.wantsRematch?.includes(true);
		if (word === 'quit') {
			this.#hasQuit = true;
		} else if (word === 'help' || word === '?') {
			lines.print(...this.#commands.help, ownGamesHelp);
		} else if (word === 'quiet') {
			await toggleQuiet(lines, session);
		} else if (view && (word === 'rematch' || (word === 'accept' && answersRematch))) {
			this.#keepRematchOpen();
			printRefusal(lines, await session.send({type: 'playAgain', game: view.id}));
		} else if (view && answersRematch && (word === 'decline' || word === 'cancel')) {
			this.#commands.staysOn ||= session.putAside !== undefined;
			await session.send({type: 'leave', game: view.id});
		} else {
			await this.#runLobbyCommand(line);
		}
	}

	async #runLobbyCommand(line: string): Promise<void> {
		const {putAside, game} = this.#session;
		const isSeated = game.get() !== null;
		const lines = this.#lines;
		const goesBack = line.toLowerCase() === 'resume' && putAside !== undefined;
		if (await this.#commands.runLine(goesBack ? `resume ${putAside}` : line)) {
			this.#keepRematchOpen();
		} else if (lines.wasTyped() || !isSeated) {
			// The shots that a script has left over at the end of a duel are passed over in silence.
			printRefusal(lines, refuse(`${quote(line)} is not a command here; type help`));
		}
	}
}

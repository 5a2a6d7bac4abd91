import {quote, refuse} from '../engine/refusal.ts';
import {otherSide} from '../engine/rules.ts';
import {answerSeconds} from '../play/match-terms.ts';
import type {Session} from '../play/session.ts';
import {type Company, companyHelp, splitCommand} from './company.ts';
import {type Lines, printRefusal, readCommand} from './lines.ts';
import {playPlain} from './play.ts';
import {Sitting} from './sitting.ts';

const lobbyCommands =
	'Type match, challenge NAME, host, join CODE, watch, say TEXT, who, play, help or quit.';

/** A player's whole stay on a server in lines: each game that they are seated at, and the time between games. */
export class Stay {
	readonly #company: Company;
	readonly #lines: Lines;
	readonly #session: Session;
	/** The game that has been played to its end, for as long as the player still sits at it. */
	#played: string | undefined;
	#hasPlayed = false;
	#hasQuit = false;
	#isGreeted = false;
	#rematchNews = '';
	/** A script that says nothing after a duel is not kept past this time. */
	#lingersUntil = 0;
	/** A script's lines for the duel that it is waiting for. */
	readonly #kept: string[] = [];

	constructor(company: Company) {
		this.#company = company;
		this.#lines = company.lines;
		this.#session = company.session;
	}

	/** False if a wait came to nothing. */
	async run(): Promise<boolean> {
		const session = this.#session;
		while (!this.#hasQuit) {
			const view = session.game.get();
			this.#played = view ? this.#played : undefined;
			if (view && view.id !== this.#played) {
				await this.#play(new Sitting(this.#lines, session, view, this.#company));
			} else if (this.#mayRematch) {
				this.#printRematch();
				await this.#converse();
			} else if (view && session.putAside) {
				await this.#takeUp(session.putAside);
			} else if (!this.#company.staysOn && !this.#isExpecting) {
				return this.#hasPlayed;
			} else if (view) {
				this.#hasQuit = (await session.send({type: 'leave', game: view.id})) !== undefined;
			} else if (this.#isInLobby && !this.#isGreeted) {
				await this.#enterLobby();
			} else {
				await this.#converse();
			}
		}

		this.#lines.print(...this.#describePutAside(`Carry on with: resume ${session.putAside}`));
		return true;
	}

	get #mayRematch(): boolean {
		const {side, isPresent} = this.#session.game.get() ?? {};
		const isInTime = this.#lines.isInteractive || this.#session.clock.now() < this.#lingersUntil;
		return side !== undefined && isPresent?.[otherSide(side)] === true && isInTime;
	}

	get #isExpecting(): boolean {
		const {wait, offer} = this.#session;
		return wait.get() !== null || offer.get()?.hasAgreed === true;
	}

	/** A script that only waits for a duel hears nothing of the lobby, and what it says is for its opponent. */
	get #isInLobby(): boolean {
		return this.#company.staysOn || this.#lines.isInteractive;
	}

	async #play(sitting: Sitting): Promise<void> {
		this.#release();
		this.#played = sitting.view.id;
		this.#hasPlayed = true;
		this.#isGreeted = false;
		this.#rematchNews = '';
		this.#lines.print(...this.#describePutAside('It comes back after this duel.'));
		void this.#session.send({type: 'followLobby', isFollowing: false});
		await playPlain(sitting);
		this.#hasQuit = sitting.hasQuit;
		this.#linger();
	}

	#describePutAside(advice: string): string[] {
		const {putAside, player} = this.#session;
		const isLost = this.#hasQuit && player.get().kind === 'guest';
		return putAside && !isLost ? [`Game ${putAside} is kept. ${advice}`] : [];
	}

	async #takeUp(game: string): Promise<void> {
		this.#session.putAside = undefined;
		this.#kept.length = 0;
		printRefusal(this.#lines, await this.#session.send({type: 'resume', game}));
	}

	async #enterLobby(): Promise<void> {
		this.#isGreeted = true;
		await this.#session.send({type: 'followLobby', isFollowing: true});
		if (this.#company.staysOn && !this.#session.game.get()) {
			this.#lines.print('BATTLESHIP lobby');
			await this.#company.listPlayers();
			this.#lines.print(lobbyCommands, ...this.#session.takeNews());
		}
	}

	#linger(): void {
		this.#lingersUntil = this.#session.clock.now() + answerSeconds * 1000;
	}

	#release(): void {
		for (const line of this.#kept.splice(0).reverse()) {
			this.#lines.unread(line);
		}
	}

	#printRematch(): void {
		const {side = 0, names = [], wantsRematch = []} = this.#session.game.get() ?? {};
		const opponent = names[otherSide(side)];
		const ways = `${this.#session.putAside ? 'resume to go back to your game, ' : ''}lobby or quit`;
		const news = wantsRematch[side]
			? `Waiting for ${opponent} to accept a rematch.`
			: wantsRematch[otherSide(side)]
				? `Offer: ${opponent} offers a rematch. Type rematch to accept, or decline.`
				: `Type rematch to play again, ${ways}.`;
		this.#lines.print(...(news === this.#rematchNews ? [] : [news]));
		this.#rematchNews = news;
	}

	/** Takes one line, unless something that matters changes first. */
	async #converse(): Promise<void> {
		const {game, wait, offer, clock} = this.#session;
		let wake = (): void => {};
		const change = new Promise<true>((resolve) => {
			wake = (): void => resolve(true);
		});
		const left = this.#lingersUntil - clock.now();
		const stops = [game, wait, offer].map((source) => source.subscribe(wake));
		stops.push(...(left > 0 && game.get() ? [clock.after(left, wake)] : []));
		const isBlocked = this.#kept.some((line) => splitCommand(line)[0] !== 'say') || this.#kept.length > 20;
		if (isBlocked && !this.#isAwaitingDuel) {
			this.#release();
		}

		const line =
			isBlocked && this.#isAwaitingDuel
				? (await this.#lines.wait(change))
					? ''
					: 'quit'
				: await readCommand(this.#lines, '> ', change);
		for (const stop of stops) {
			stop();
		}

		await (line && this.#obey(line));
	}

	get #isAwaitingDuel(): boolean {
		const {side = 0, wantsRematch} = this.#session.game.get() ?? {};
		return this.#isExpecting || wantsRematch?.[side] === true;
	}

	async #obey(line: string): Promise<void> {
		const [lines, session] = [this.#lines, this.#session];
		const view = session.game.get();
		const word = line.toLowerCase();
		const answersRematch = !session.offer.get() && view?.wantsRematch?.includes(true);
		if (word === 'quit') {
			this.#hasQuit = true;
		} else if (word === 'help' || word === '?') {
			lines.print(
				...companyHelp,
				'play, resume and duel start a game of your own, with the options that they always take.',
			);
		} else if (view && (word === 'rematch' || (word === 'accept' && answersRematch))) {
			this.#linger();
			printRefusal(lines, await session.send({type: 'playAgain', game: view.id}));
		} else if (view && answersRematch && (word === 'decline' || word === 'cancel')) {
			await (session.putAside
				? this.#takeUp(session.putAside)
				: session.send({type: 'leave', game: view.id}));
		} else if (splitCommand(line)[0] === 'say' && !view && !this.#isInLobby) {
			this.#kept.push(line);
		} else if (
			await this.#company.obey(word === 'resume' && session.putAside ? `resume ${session.putAside}` : line)
		) {
			this.#linger();
		} else if (!lines.isInteractive && (view || this.#isExpecting)) {
			// The shots that a script had left over are passed over, and those for its next duel are kept.
			this.#kept.push(...(this.#isAwaitingDuel ? [line] : []));
		} else {
			printRefusal(lines, refuse(`${quote(line)} is not a command here; type help`));
		}
	}
}

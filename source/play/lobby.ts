import {defaultDuelMode, modes} from '../engine/modes.ts';
import {randomText} from '../engine/random.ts';
import type {GameRecord, MatchTerms} from '../engine/record.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import {type HouseRule, otherSide, type Rules, type Side} from '../engine/rules.ts';
import {Match, type Visitor} from './match.ts';
import {blankRecord, drawLot, idAlphabet} from './new-records.ts';
import {Observable} from './observable.ts';
import type {Seat} from './seat.ts';
import type {World} from './services.ts';

export const defaultTurnSeconds = 60;
export const turnSecondChoices = [15, 30, defaultTurnSeconds, 120, 300] as const;
export const codeLength = 6;

export type MatchChoices = {readonly rules: Rules; readonly house: HouseRule; readonly turnSeconds: number};

export const quickChoices: MatchChoices = {
	rules: modes[defaultDuelMode],
	house: 'standard',
	turnSeconds: defaultTurnSeconds,
};

/** Private games appear in neither list. */
export type LobbyView = {
	readonly waiting: readonly string[];
	readonly games: readonly {readonly id: string; readonly names: readonly string[]}[];
};

/** A place held for an opponent. */
export type Wait = {
	/** What a friend types to join, in a private game. */
	readonly code: string | undefined;
	readonly choices: MatchChoices;
	readonly seat: Promise<Seat | Refusal>;
	cancel(): void;
};

type Offer = Pick<Wait, 'code' | 'choices'> & {readonly host: Visitor; answer(seat: Seat | Refusal): void};

export type LobbyOptions = {log(event: string): void; onFault(error: unknown): void};

/** Where a server's players find each other. Nothing here awaits, so two players cannot take one seat. */
export class Lobby extends Observable<LobbyView> {
	readonly #world: World;
	readonly #options: LobbyOptions;
	#offers: Offer[] = [];
	readonly #matches = new Set<Match>();

	constructor(world: World, options: LobbyOptions) {
		super({waiting: [], games: []});
		this.#world = world;
		this.#options = options;
	}

	/** Takes up the games that the last run left, with fresh clocks. A guest cannot return, so theirs are void. */
	async restore(): Promise<void> {
		for (const {match: terms, ...record} of await this.#world.storage('unfinishedMatches')) {
			const visitors = record.contestants.map((contestant) => ({
				contestant,
				token: contestant.kind === 'player' ? contestant.id : Symbol('guest'),
			}));
			const match = terms && this.#open({...record, match: terms}, visitors, true);
			if (record.contestants.some(({kind}) => kind === 'guest')) {
				await match?.referee.submit({type: 'void'});
			}
		}
	}

	/** The duel that a visitor is in; they can be in only one. */
	matchOf(visitor: Visitor): Match | undefined {
		return [...this.#matches].find((match) => match.sideOf(visitor) !== undefined);
	}

	rejoin(visitor: Visitor): Seat | undefined {
		const match = this.matchOf(visitor);
		return match?.sit(match.sideOf(visitor) ?? 0);
	}

	quickMatch(visitor: Visitor): Seat | Wait {
		const offer = this.#offers.find(({code, host}) => code === undefined && host.token !== visitor.token);
		return (
			this.rejoin(visitor) ?? (offer ? this.#accept(offer, visitor) : this.#offer(visitor, quickChoices))
		);
	}

	openPrivate(visitor: Visitor, choices: MatchChoices): Seat | Wait {
		return this.rejoin(visitor) ?? this.#offer(visitor, choices, this.#freshCode());
	}

	join(visitor: Visitor, typed: string): Seat | Refusal {
		const code = typed.replace(/[\s-]/g, '').toUpperCase();
		const offer = this.#offers.find((candidate) => candidate.code === code);
		if (!offer) {
			// Whoever drops from a private game is likely to come back with the same command.
			return this.rejoin(visitor) ?? refuse('No game with that code');
		}

		if (offer.host.token === visitor.token) {
			return refuse('That is your own game; give the code to a friend');
		}

		return this.matchOf(visitor)
			? refuse('Finish your duel first: choose Resume')
			: this.#accept(offer, visitor);
	}

	watch(id: string): Seat | Refusal {
		const match = [...this.#matches].find(({referee, terms}) => terms.isPublic && referee.record.id === id);
		return match?.watch() ?? refuse('That game has ended');
	}

	/** Stops every clock, so that a shutdown forfeits nobody. */
	close(): void {
		for (const match of this.#matches) {
			match.stop();
		}
	}

	#freshCode(): string {
		const code = randomText(this.#world.random, idAlphabet, codeLength).toUpperCase();
		return this.#offers.some((offer) => offer.code === code) ? this.#freshCode() : code;
	}

	#offer(host: Visitor, choices: MatchChoices, code?: string): Wait {
		this.#withdraw((offer) => offer.host.token === host.token, 'You are waiting in another window now');
		let answer: Offer['answer'] = () => {};
		const seat = new Promise<Seat | Refusal>((resolve) => {
			answer = resolve;
		});
		const offer: Offer = {host, choices, code, answer};
		this.#offers.push(offer);
		this.#publish();
		return {
			code,
			choices,
			seat,
			cancel: (): void => this.#withdraw((other) => other === offer, 'You stopped waiting'),
		};
	}

	#withdraw(test: (offer: Offer) => boolean, reason: string): void {
		const withdrawn = this.#offers.filter(test);
		if (withdrawn.length > 0) {
			this.#offers = this.#offers.filter((offer) => !test(offer));
			for (const offer of withdrawn) {
				offer.answer(refuse(reason));
			}

			this.#publish();
		}
	}

	#accept(offer: Offer, guest: Visitor): Seat {
		const visitors = [offer.host, guest];
		const isQuick = offer.code === undefined;
		this.#offers = this.#offers.filter((other) => other !== offer);
		const match = this.#start(visitors, offer.choices, drawLot(this.#world.random), {
			isPublic: isQuick,
			forRating: isQuick && visitors.every(({contestant}) => contestant.kind === 'player'),
		});
		offer.answer(match.sit(0));
		return match.sit(1);
	}

	#startRematch({visitors, terms, referee}: Match): Match | Refusal {
		const {rules, duel} = referee.record;
		if (!duel || visitors.some((visitor) => this.matchOf(visitor))) {
			return refuse('One of you is in another duel');
		}

		const choices = {rules, house: duel.house, turnSeconds: terms.turnSeconds};
		return this.#start(visitors, choices, otherSide(duel.first), {
			isPublic: terms.isPublic,
			forRating: false,
		});
	}

	#start(
		visitors: readonly Visitor[],
		{rules, house, turnSeconds}: MatchChoices,
		first: Side,
		standing: Omit<MatchTerms, 'turnSeconds'>,
	): Match {
		this.#withdraw(
			({host}) => visitors.some(({token}) => token === host.token),
			'Your duel began in another window',
		);
		const contestants = visitors.map(({contestant}) => contestant);
		const blank = blankRecord(this.#world, rules, contestants);
		const match = this.#open(
			{...blank, duel: {house, first}, match: {turnSeconds, ...standing}},
			visitors,
			false,
		);
		match.referee.saveOpening().catch(this.#options.onFault);
		this.#options.log(`duel ${blank.id} began: ${contestants.map(({name}) => name).join(' v ')}`);
		return match;
	}

	#open(record: GameRecord & {match: MatchTerms}, visitors: readonly Visitor[], isSaved: boolean): Match {
		const match = new Match(record, this.#world, {
			visitors,
			isSaved,
			onFault: this.#options.onFault,
			startRematch: (previous: Match): Match | Refusal => this.#startRematch(previous),
		});
		this.#matches.add(match);
		match.referee.changes.subscribe(() => {
			const {ending} = match.referee.game;
			if (ending && this.#matches.delete(match)) {
				this.#options.log(`duel ${record.id} ended: ${ending.reason}`);
				this.#publish();
			}
		});
		this.#publish();
		return match;
	}

	#publish(): void {
		this.set({
			waiting: this.#offers.filter(({code}) => code === undefined).map(({host}) => host.contestant.name),
			games: [...this.#matches]
				.filter(({terms}) => terms.isPublic)
				.map(({referee: {record}}) => ({id: record.id, names: record.contestants.map(({name}) => name)})),
		});
	}
}

import {idAlphabet, randomText} from '../../../engine/random/random.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {Client} from '../../../host/games/room.ts';
import type {Resources} from '../../../host/resources.ts';
import {codeLength} from '../timing.ts';
import {tidyCode} from '../views.ts';
import type {Challenges} from './challenges.ts';
import {mutesOf} from './mutes.ts';
import {
	isAttended,
	Offer,
	type Parties,
	type Party,
	type ReadyPlayer,
	readyPlayerOf,
	type Terms,
	type Wait,
} from './offer.ts';

type MatchmakerOptions = {
	readonly challenges: Challenges;
	start(readyPlayers: readonly ReadyPlayer[], terms: Terms): void;
	/** Who is waiting may have changed. */
	onChange(): void;
};

const partyFor = (wait: Wait): Party => ({player: wait.connection.player, wait});

export function notAnswering({view}: Player): Refusal {
	return refuse(`${view.name} has lost their connection; try again in a moment`);
}

/** Brings two people to a duel. Each has one wait and one offer at most. Nothing here awaits, so two cannot take one seat. */
export class Matchmaker {
	readonly #resources: Resources;
	readonly #options: MatchmakerOptions;
	readonly #waits = new Map<Player, Wait>();
	readonly #offers = new Map<Player, Offer>();
	#lastOffer = 0;

	constructor(resources: Resources, options: MatchmakerOptions) {
		this.#resources = resources;
		this.#options = options;
	}

	get waits(): ReadonlyMap<Player, Wait> {
		return this.#waits;
	}

	/** Whoever is not answering keeps their place, in case they come back, but is passed over. */
	get queue(): Wait[] {
		return [...this.#waits.values()].filter(
			({terms, connection}) => terms.meeting === 'queue' && connection.isAnswering,
		);
	}

	offerTo(player: Player): Offer | undefined {
		return this.#offers.get(player);
	}

	withCode(typed: string): Wait | undefined {
		const code = tidyCode(typed);
		return [...this.#waits.values()].find((wait) => wait.code === code);
	}

	/** Joins the queue, or opens a game with a code. */
	seek(readyPlayer: ReadyPlayer, terms: Terms): void {
		const {connection} = readyPlayer;
		const {player} = connection;
		const old = this.#waits.get(player);
		if (terms.meeting === 'queue' && this.#offers.get(player)?.terms.meeting === 'queue') {
			this.accept(readyPlayer);
			return;
		}

		if (old) {
			this.#stop(
				old.connection,
				old.connection === connection ? undefined : 'You are waiting in another window now',
			);
		}

		const code = terms.meeting === 'code' ? this.#freshCode() : undefined;
		this.#waits.set(player, {...readyPlayer, terms, code, isInBackground: false});
		const waysIn = code === undefined ? undefined : this.#resources.waysIn;
		connection.update({wait: {...terms.choices, isPublic: terms.isPublic, code, waysIn}});
		this.#pairQueue();
	}

	join(wait: Wait, guest: ReadyPlayer): Refusal | undefined {
		if (!wait.connection.isAnswering) {
			return notAnswering(wait.connection.player);
		}

		const parties: Parties = [partyFor(wait), {player: guest.connection.player, agreed: guest}];
		const problem = isAttended(wait) ? undefined : this.#askingProblem(parties);
		if (!problem) {
			this.#meet(wait.terms, parties);
		}

		return problem;
	}

	challenge(readyPlayer: ReadyPlayer, player: Player, terms: Terms): Refusal | undefined {
		const challenger = readyPlayer.connection.player;
		const parties: Parties = [{player: challenger, agreed: readyPlayer}, {player}];
		const problem = this.#askingProblem(parties) ?? this.#admit(challenger, player);
		if (!problem) {
			this.#meet(terms, parties);
		}

		return problem;
	}

	accept(readyPlayer: ReadyPlayer): void {
		const {player} = readyPlayer.connection;
		const offer = this.#offers.get(player);
		const party = offer?.partyOf(player);
		if (offer && party && !party.agreed) {
			party.agreed = readyPlayer;
			this.#advance(offer);
		}
	}

	/** Whoever turns down the opponent that they were waiting for is waiting no longer. */
	decline(player: Player): void {
		const offer = this.#offers.get(player);
		const party = offer?.partyOf(player);
		if (offer && party) {
			this.#callOff(offer, [party], offer.asked.includes(party) ? 'has declined' : 'has called the duel off');
			this.#pairQueue();
		}
	}

	/** Says whether a player must be asked before the duel that they wait for begins. */
	waitInBackground(connection: Client, isInBackground: boolean): void {
		const {player} = connection;
		const [wait, offer] = [this.#waits.get(player), this.#offers.get(player)];
		if (wait?.connection === connection) {
			wait.isInBackground = isInBackground;
		}

		if (offer) {
			this.#advance(offer);
		}
	}

	/** An offer is called off when a connection that stands behind it stops answering. */
	followAnswering(connection: Client): void {
		const offer = this.#offers.get(connection.player);
		const party = offer?.partyOf(connection.player);
		if (
			offer &&
			party &&
			!connection.isAnswering &&
			(party.agreed ?? party.wait)?.connection === connection
		) {
			this.#callOff(offer, [party], 'has left', 'Your connection was lost');
		}

		this.#pairQueue();
	}

	/** Calls off whatever this connection was waiting for. */
	stopWaiting(connection: Client): void {
		if (this.#stop(connection)) {
			this.#pairQueue();
		}
	}

	/** Calls off every wait and offer. */
	clear(reason: string): void {
		for (const player of [...this.#waits.keys()]) {
			this.#drop(player, this.#offers.has(player) ? undefined : reason);
		}

		for (const offer of new Set(this.#offers.values())) {
			this.#close(offer, () => reason);
		}

		this.#options.onChange();
	}

	/** Starts a duel, in place of anything else that its players were waiting for. */
	begin(readyPlayers: readonly ReadyPlayer[], terms: Terms): void {
		const connections = readyPlayers.map(({connection}) => connection);
		this.cancelWaitsAndStart(connections, () => this.#options.start(readyPlayers, terms));
	}

	/** Calls off the waits and offers of the players of these connections, and then seats them with `start`. */
	cancelWaitsAndStart(connections: readonly Client[], start: () => void): void {
		const players = [...new Set(connections.map(({player}) => player))];
		for (const player of players) {
			const offer = this.#offers.get(player);
			const isHere = connections.some((connection) => this.#waits.get(player)?.connection === connection);
			this.#drop(player, isHere ? undefined : 'Your duel began in another window');
			if (offer) {
				const reason = `${player.view.name} has begun another duel`;
				this.#close(offer, (party) => (players.includes(party.player) ? undefined : reason));
			}
		}

		this.#options.challenges.forget(players.map(({handle}) => handle));
		start();
		this.#pairQueue();
	}

	#admit(challenger: Player, challenged: Player): Refusal | undefined {
		const {name} = challenged.view;
		if (mutesOf(challenged).has(challenger)) {
			return refuse(`${name} is not taking your challenges`);
		}

		return this.#options.challenges.admit(challenger.handle, {handle: challenged.handle, name});
	}

	#freshCode(): string {
		const code = randomText(this.#resources.random, idAlphabet, codeLength).toUpperCase();
		return this.withCode(code) ? this.#freshCode() : code;
	}

	#askingProblem(parties: readonly Party[]): Refusal | undefined {
		const busy = parties.find(({player}) => this.#offers.has(player));
		if (busy?.agreed) {
			return refuse('You have an offer of a duel open; settle that first');
		}

		return busy && refuse(`${busy.player.view.name} has another offer open; try again in a moment`);
	}

	#meet(terms: Terms, parties: Parties): void {
		const offer: Offer = new Offer(++this.#lastOffer, terms, parties, this.#resources.clock, () => {
			this.#callOff(offer, offer.asked, 'did not answer', 'You did not answer in time');
			this.#pairQueue();
		});
		this.#advance(offer);
	}

	#advance(offer: Offer): void {
		const {parties, terms} = offer;
		const readyPlayers = parties.flatMap((party) => readyPlayerOf(party) ?? []);
		if (readyPlayers.length === parties.length) {
			this.begin(readyPlayers, terms);
			return;
		}

		for (const {player} of parties) {
			this.#offers.set(player, offer);
		}

		offer.ask();
	}

	/** Pairs the queue off. Two who need no asking go first, and a challenge to one of them does not hold them up. */
	#pairQueue(): void {
		const free = this.queue.filter(
			({connection}) => this.#offers.get(connection.player)?.terms.meeting !== 'queue',
		);
		const ready = free.filter(isAttended);
		const askable = free.filter(({connection}) => !this.#offers.has(connection.player));
		const [first, second] = ready.length > 1 ? ready : askable;
		if (first && second) {
			this.#meet(first.terms, [partyFor(first), partyFor(second)]);
			this.#pairQueue();
		} else {
			this.#options.onChange();
		}
	}

	/** Tells whether the connection had anything to stop. */
	#stop(connection: Client, reason?: string): boolean {
		const {player} = connection;
		const offer = this.#offers.get(player);
		const party = offer?.partyOf(player);
		const isGone = player.connections.size === 0;
		const isParty = isGone || (party?.agreed ?? party?.wait)?.connection === connection;
		const isWaiting = this.#waits.get(player)?.connection === connection;
		if (isWaiting) {
			this.#drop(player, reason);
		}

		if (offer && party && isParty) {
			this.#callOff(offer, [party], connection.isClosed ? 'has left' : 'has called the duel off');
		}

		return isWaiting || (offer !== undefined && isParty);
	}

	#callOff(offer: Offer, quitters: readonly Party[], deed: string, ownReason?: string): void {
		for (const {player} of quitters.filter(({wait}) => wait)) {
			this.#drop(player);
		}

		this.#close(offer, (party) =>
			quitters.includes(party)
				? ownReason && `${ownReason}${party.wait ? ', so you are waiting no longer' : ''}`
				: `${quitters[0]?.player.view.name ?? 'Your opponent'} ${deed}${party.wait ? ', so you are still waiting' : ''}`,
		);
	}

	#close(offer: Offer, reasonFor: (party: Party) => string | undefined): void {
		for (const {player} of offer.parties) {
			this.#offers.delete(player);
		}

		offer.close(reasonFor);
	}

	#drop(player: Player, reason?: string): void {
		const wait = this.#waits.get(player);
		this.#waits.delete(player);
		wait?.connection.update({wait: null}, reason ? [{type: 'calledOff', reason}] : []);
	}
}

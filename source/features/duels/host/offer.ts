import type {Cancel, Clock} from '../../../common/clock.ts';
import type {Fleet} from '../../../engine/fleet/fleet.ts';
import type {Side} from '../../../engine/rules/rules.ts';
import type {Player} from '../../../host/accounts/player.ts';
import type {Client} from '../../../host/games/room.ts';
import {answerSeconds} from '../timing.ts';
import type {MatchChoices, Meeting} from '../views.ts';

/** Somebody who is ready for a duel, with the fleet that they would start it from. */
export type ReadyPlayer = {readonly connection: Client; readonly draft: Fleet};

export type Terms = {
	readonly meeting: Meeting;
	readonly choices: MatchChoices;
	readonly isPublic: boolean;
	/** Drawn by lot if it is unset. */
	readonly first?: Side;
};

/** A place held for an opponent: in the queue, or under a code. */
export type Wait = ReadyPlayer & {readonly terms: Terms; readonly code?: string; isInBackground: boolean};

/** One of an offer's two players, with the wait that brought them to it, and the connection that said yes. */
export type Party = {readonly player: Player; readonly wait?: Wait; agreed?: ReadyPlayer};

export type Parties = readonly [Party, Party];

/** Whether its player is looking at the wait, and so need not be asked. */
export function isAttended({isInBackground, connection: {room, isAnswering}}: Wait): boolean {
	return isAnswering && !isInBackground && (!room || room.referee.game.ending !== undefined);
}

export function readyPlayerOf({agreed, wait}: Party): ReadyPlayer | undefined {
	return agreed ?? (wait && isAttended(wait) ? wait : undefined);
}

/** A duel that waits for an answer. It is shown on every connection of both players. */
export class Offer {
	readonly id: number;
	readonly terms: Terms;
	readonly parties: Parties;
	readonly #clock: Clock;
	readonly #onLapse: () => void;
	#asked: readonly Party[] = [];
	#until = 0;
	#cancelTimer: Cancel | undefined;

	constructor(id: number, terms: Terms, parties: Parties, clock: Clock, onLapse: () => void) {
		this.id = id;
		this.terms = terms;
		this.parties = parties;
		this.#clock = clock;
		this.#onLapse = onLapse;
	}

	partyOf(player: Player): Party | undefined {
		return this.parties.find((party) => party.player === player);
	}

	/** Those who must answer in the time that is running. */
	get asked(): readonly Party[] {
		return this.#asked;
	}

	/** Asks whoever has yet to agree. One who leaves the waiting screen meanwhile is asked afterwards, with the whole time too. */
	ask(): void {
		const pending = this.parties.filter((party) => !readyPlayerOf(party));
		this.#asked = this.#asked.filter((party) => pending.includes(party));
		if (this.#asked.length === 0) {
			this.#asked = pending;
			this.#cancelTimer?.();
			this.#until = this.#clock.elapsed() + answerSeconds * 1000;
			this.#cancelTimer = this.#clock.after(answerSeconds * 1000, this.#onLapse);
		}

		this.show();
	}

	show(): void {
		const {meeting, choices, isPublic} = this.terms;
		const [first, second] = this.parties;
		for (const party of this.parties) {
			const opponent = (party === first ? second : first).player.view.name;
			const hasAgreed = !this.#asked.includes(party);
			party.player.update({
				offer: {...choices, id: this.id, meeting, isPublic, opponent, hasAgreed, until: this.#until},
			});
		}
	}

	/** Takes it off both players' screens, and tells each the reason that there is for them. */
	close(reasonFor: (party: Party) => string | undefined = (): undefined => undefined): void {
		this.#cancelTimer?.();
		for (const party of this.parties) {
			const reason = reasonFor(party);
			party.player.update({offer: null}, reason ? [{type: 'calledOff', reason}] : []);
		}
	}
}

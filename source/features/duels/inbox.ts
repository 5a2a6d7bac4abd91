import type {GameStore} from '../../client/game-store.ts';
import {isRace} from '../../client/race.ts';
import {describeEnding, describeWinner} from '../../client/text/results.ts';
import {Observable} from '../../common/observable.ts';
import type {Ending} from '../../engine/game/ending.ts';
import {isRefusal} from '../../engine/refusal.ts';
import type {Side} from '../../engine/rules/rules.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {mostListed} from '../../protocol/overview.ts';

/** The end of a duel, for a player who was not there. */
export function describeMissedResult(view: GameView): string {
	const opponent = view.names[otherSide(view.side ?? 0)];
	const race = isRace(view) ? ` See the race with: resume ${view.id}` : '';
	return `Your duel with ${opponent} ended while you were away. ${describeWinner(view)}. ${describeEnding(view, 'shot')}${race}`;
}

/** The results of duels that ended out of the player's sight. The host keeps each until it has been seen. */
export class Inbox {
	/** Those that have yet to be shown, oldest first. */
	readonly waiting = new Observable<readonly GameView[]>([]);
	readonly #session: GameStore;
	/** By game. A result that was `shown` is `seen` once the player gives a sign of being there. */
	readonly #states = new Map<string, 'waiting' | 'shown' | 'seen'>();

	constructor(session: GameStore) {
		this.#session = session;
		this.#noteOpenGame();
		session.game.subscribe(() => this.#noteOpenGame());
		session.listen((notification) => {
			if (notification.type === 'duelEnded') {
				this.#add(notification.game);
			}
		});
	}

	/** Asks for the duels that ended while the player was gone. Somebody in a live duel is not disturbed with them. */
	async fetch(): Promise<void> {
		const games = this.#session.game.get()?.policy.match ? [] : await this.#session.send({type: 'inbox'});
		for (const game of isRefusal(games) ? [] : games) {
			this.#add(game);
		}
	}

	/** Gives a sentence for each of these results, by default for all, and counts them as shown. */
	take(games = this.waiting.get()): string[] {
		for (const {id} of games) {
			this.#states.set(id, 'shown');
		}

		if (games.length > 0) {
			this.waiting.set(this.waiting.get().filter((game) => !games.includes(game)));
		}

		return games.map(describeMissedResult);
	}

	/** To be called on a sign that the player is still there, since a connection can drop as a result is sent. */
	async markSeen(): Promise<void> {
		const games = [...this.#states].flatMap(([game, state]) => (state === 'shown' ? game : []));
		for (const game of games) {
			this.#states.set(game, 'seen');
		}

		while (games.length > 0) {
			await this.#session.send({type: 'markRead', games: games.splice(0, mostListed)});
		}
	}

	#add(game: GameView): void {
		if (this.#states.has(game.id)) {
			return;
		}

		// Whoever sits at the game is looking at its end already.
		if (game.id === this.#session.game.get()?.id) {
			this.#states.set(game.id, 'shown');
		} else {
			this.#states.set(game.id, 'waiting');
			this.waiting.set([...this.waiting.get(), game]);
		}
	}

	/** Opening a correspondence duel that is over shows its result. */
	#noteOpenGame(): void {
		const game = this.#session.game.get();
		if (
			game?.policy.correspondence &&
			game.ending &&
			!game.isScoring &&
			this.#states.get(game.id) !== 'seen'
		) {
			this.#states.set(game.id, 'shown');
		}
	}
}

/** Whether a side must be told of an ending. Nobody needs to hear of a challenge that they declined, or that was taken back. */
export function isNewsTo(side: Side, {reason}: Ending): boolean {
	return reason !== 'withdrawn' && !(reason === 'declined' && side === 1);
}

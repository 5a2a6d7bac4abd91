import type {Cancel, Clock} from '../../../common/clock.ts';
import type {Notification, Update} from '../../../protocol/views.ts';

/** With up to so many connections, everybody is told at once. */
const crowd = 20;
/**
 * In milliseconds: the time that is left to the players' keys after each connection. One that is told only of
 * the queue is most likely at a game, and draws nothing.
 */
const rests = {inLobby: 6, elsewhere: 1};

type Receiver = {flush(): void};

/** Whether an update has nothing but news of other people in the lobby. */
function isLobbyNews({views: {lobby: _, presence, ...others}, notifications}: Update): boolean {
	const isOthersChat = (notification: Notification): boolean =>
		notification.type === 'chat' && notification.line.game === undefined && !notification.line.isOwn;
	return presence !== null && Object.keys(others).length === 0 && notifications.every(isOthersChat);
}

/**
 * Hands the lobby's news to a crowd one connection at a time. Each draws a frame for it, and hundreds of frames
 * in a row would hold up the keys of those who are playing. News that piles up meanwhile shares one frame.
 */
export class LobbyFeed {
	readonly #clock: Clock;
	readonly #connections: ReadonlySet<unknown>;
	/** Each has the rest that is to follow it. */
	readonly #waiting = new Map<Receiver, number>();
	#cancelTimer: Cancel | undefined;

	constructor(clock: Clock, connections: ReadonlySet<unknown>) {
		this.#clock = clock;
		this.#connections = connections;
	}

	/** Tells whether an update is to wait. If so, the receiver keeps it until its `flush` is called. */
	holdsBack(receiver: Receiver, update: Update): boolean {
		const isHeld = this.#connections.size > crowd && isLobbyNews(update);
		if (isHeld) {
			const isInLobby = update.views.presence !== undefined || update.notifications.length > 0;
			this.#waiting.set(
				receiver,
				isInLobby ? rests.inLobby : (this.#waiting.get(receiver) ?? rests.elsewhere),
			);
			this.#cancelTimer ??= this.#clock.after(rests.elsewhere, () => this.#flushNext());
		}

		return isHeld;
	}

	close(): void {
		this.#cancelTimer?.();
	}

	#flushNext(): void {
		const [[next, rest = 0] = []] = this.#waiting;
		this.#cancelTimer = this.#waiting.size > 1 ? this.#clock.after(rest, () => this.#flushNext()) : undefined;
		if (next) {
			this.#waiting.delete(next);
			next.flush();
		}
	}
}

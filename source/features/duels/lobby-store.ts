import type {GameStore} from '../../client/game-store.ts';
import {Observable, type Watchable} from '../../common/observable.ts';
import type {Views} from '../../protocol/views.ts';
import {Inbox} from './inbox.ts';
import type {ChatLine} from './views.ts';

const chatLinesKept = 40;

type LobbyViews = Pick<Views, 'lobby' | 'presence' | 'wait' | 'offer' | 'mutes'>;

/** What one session knows of the other players. */
export type LobbyStore = {readonly [Name in keyof LobbyViews]: Watchable<LobbyViews[Name]>} & {
	/** The latest lines that it has heard. */
	readonly chat: Watchable<readonly ChatLine[]>;
	readonly inbox: Inbox;
};

function followChat(session: GameStore): Watchable<readonly ChatLine[]> {
	const chat = new Observable<readonly ChatLine[]>([]);
	session.listen((notification) => {
		if (notification.type === 'chat') {
			chat.set([...chat.get(), notification.line].slice(-chatLinesKept));
		} else if (notification.type === 'chatTakenBack') {
			chat.set(chat.get().filter(({name}) => !notification.names.includes(name)));
		}
	});
	return chat;
}

function createStore(session: GameStore): LobbyStore {
	// The host sends each of these views as a connection arrives, so none is ever unset.
	const view = <Name extends keyof LobbyViews>(name: Name): Watchable<Views[Name]> =>
		session.view(name) as Watchable<Views[Name]>;
	return {
		lobby: view('lobby'),
		presence: view('presence'),
		wait: view('wait'),
		offer: view('offer'),
		mutes: view('mutes'),
		chat: followChat(session),
		inbox: new Inbox(session),
	};
}

const stores = new WeakMap<GameStore, LobbyStore>();

/** It hears chat and results from the first call on. */
export function lobbyOf(session: GameStore): LobbyStore {
	const store = stores.get(session) ?? createStore(session);
	stores.set(session, store);
	return store;
}

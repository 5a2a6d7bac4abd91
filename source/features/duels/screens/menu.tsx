import type {ReactElement} from 'react';
import type {GameStore} from '../../../client/game-store.ts';
import type {EntrySource} from '../../../ui/menu/entry.ts';
import {describeBindings, type HelpPage} from '../../../ui/screens/help/pages.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';
import {lobbyOf} from '../lobby-store.ts';
import {answerSeconds} from '../timing.ts';
import {chatKeys, offerKeys} from './keys.ts';
import {LobbyScreen} from './lobby.tsx';
import {followLobby} from './notifications.tsx';
import {unfinishedDuels} from './resume.tsx';
import {useDuelChat} from './use-duel-chat.ts';
import {Waiting} from './waiting.tsx';

function describeQueue(session: GameStore): string[] {
	const others = lobbyOf(session)
		.lobby.get()
		.waiting.filter((name) => name !== session.player.get().name);
	return others.length > 1
		? [`● ${others.length} are waiting`]
		: others.map((name) => `● ${name} is waiting`);
}

const online: EntrySource = ({session, navigation, entriesIn}) => {
	const others = entriesIn('online');
	const states = [...describeQueue(session), ...others.map(({label, state}) => `${label}: ${state}`)];
	return [
		{
			label: 'Online',
			state: states.join(' · ') || 'Play other people',
			open: (): void => navigation.push(<LobbyScreen />, {stays: true}),
		},
	];
};

/** A command line may have opened the lobby, or have set the player looking for an opponent. */
function firstScreens(session: GameStore): ReactElement[] {
	const {wait, offer, presence} = lobbyOf(session);
	const lobby = <LobbyScreen key="stays" />;
	if (wait.get()) {
		return [lobby, <Waiting key="waiting" />];
	}

	return presence.get() || offer.get()?.hasAgreed ? [lobby] : [];
}

const help: HelpPage = [
	['Queue', 'You keep your place while you play alone, and are asked when an opponent comes.'],
	['Offers', `One lasts ${answerSeconds} seconds. A game that you put aside for it is kept.`],
	[
		'Own time',
		'Challenge somebody, online or not, and set the Clock to days: you each hide a fleet and hunt when you like, and the fewest shots win. Resume shows what waits for you.',
	],
	['Watchers', 'They see shots and no ships, and cannot talk to the players.'],
	...describeBindings([offerKeys.answer, chatKeys.say, chatKeys.mute]),
];

export default {
	menu: {main: online},
	menuViews: ['lobby'],
	resume: unfinishedDuels,
	follow: followLobby,
	firstScreens,
	useDuelRows: useDuelChat,
	help: {Online: help},
} satisfies ScreensPart;

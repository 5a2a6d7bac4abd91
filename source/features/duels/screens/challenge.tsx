import {type ReactElement, useState} from 'react';
import {isGuest} from '../../../client/text/player.ts';
import {nameColumns} from '../../../common/player-names.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {Span} from '../../../ui/components/text.tsx';
import {TextField} from '../../../ui/components/text-field.tsx';
import {useShell, useWatch} from '../../../ui/context.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import {choiceItem, Menu, usePages} from '../../../ui/menu/menu.tsx';
import {lobbyOf} from '../lobby-store.ts';
import {findByName} from '../views.ts';
import {describePerson} from './panels.tsx';
import {PrivateGame} from './private-game.tsx';

function Challenge({name, isAway}: {name: string; isAway: boolean}): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const mute = choiceItem(
		'Mute',
		[false, true],
		useWatch(lobbyOf(session).mutes).names.includes(name),
		(isMuted) => run(session.send({type: 'mute', isMuted, name})),
		(isMuted) => (isMuted ? 'yes · no chat or challenges from them' : 'no'),
	);
	return (
		<PrivateGame
			heading={`Challenge ${name}`}
			name={name}
			isAway={isAway}
			extras={[mute]}
			onStartLive={async (challenge): Promise<unknown> =>
				(await session.send(challenge)) ?? (session.game.get() || navigation.back())
			}
		/>
	);
}

/** Everybody else who is online, to challenge or to mute. Somebody who is not can be found by name. */
export function OnlinePlayers(): ReactElement {
	const {session, navigation} = useShell();
	const run = useCommand();
	const {columns, rows} = usePage();
	const [isTyping, setIsTyping] = useState(false);
	const own = useWatch(session.player).name;
	const others = useWatch(lobbyOf(session).presence)?.online.filter(({name}) => name !== own) ?? [];
	const choose = (name: string, isAway = false): void =>
		navigation.replace(<Challenge name={name} isAway={isAway} />);
	const listed = usePages(others, rows - 9, 'More players', (person) => ({
		id: `player ${person.name}`,
		label: person.name,
		detail: describePerson(person),
		onSelect: (): void => choose(person.name),
	}));
	/** A name that nobody has is refused, and stays in the field to be corrected. */
	async function lookUp(typed: string): Promise<Refusal | undefined> {
		const online = findByName(others, typed);
		if (!isRefusal(online)) {
			choose(online.name);
			return undefined;
		}

		const name = !isGuest(session) ? await session.send({type: 'findOpponent', name: typed}) : online;
		if (isRefusal(name)) {
			return name;
		}

		choose(name, true);
		return undefined;
	}

	const field = isTyping && (
		<TextField
			label="Name"
			columns={nameColumns}
			onSubmit={(typed): void => run(lookUp(typed))}
			onCancel={(): void => setIsTyping(false)}
		/>
	);
	return (
		<Screen title="Challenge" helpTopic="Online" footer={field}>
			<Panel title="Choose a player" width={columns}>
				{others.length === 0 && <Span tone="muted">Nobody else is online.</Span>}
				<Menu
					width={columns - 4}
					items={[
						...listed,
						{
							label: 'By name…',
							detail: !isGuest(session) ? 'online or not' : undefined,
							onSelect: (): void => setIsTyping(true),
						},
					]}
				/>
			</Panel>
		</Screen>
	);
}

import {type ReactElement, useLayoutEffect} from 'react';
import {houseRuleNames} from '../../../client/text/rules.ts';
import {defaultDuelLevel} from '../../../engine/rules/levels.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {PieceRows} from '../../../ui/components/pieces.tsx';
import {blankRow, wrapped} from '../../../ui/components/rows.ts';
import {Screen, usePage} from '../../../ui/components/screen.tsx';
import {useIsActive, useShell, useTerminal, useWatch} from '../../../ui/context.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import {Menu} from '../../../ui/menu/menu.tsx';
import {shownName} from '../../../ui/mode-names.ts';
import {useOpenGame} from '../../../ui/screens/game/use-open-game.ts';
import {lobbyOf} from '../lobby-store.ts';
import {describeInvitation} from '../text.ts';
import {LobbyChat} from './panels.tsx';

/** The header and the gap under it, the panel's edges, its menu and the keys, and two rows for messages. */
const frameRows = 10;

/** Here a duel begins as soon as an opponent comes. Whoever goes elsewhere keeps their place, and is asked first. */
export function Waiting(): ReactElement | null {
	const {session, navigation, status} = useShell();
	const terminal = useTerminal();
	const {columns, rows} = usePage();
	const open = useOpenGame();
	const run = useCommand();
	const wait = useWatch(lobbyOf(session).wait);
	useLayoutEffect(() => {
		void session.send({type: 'waitInBackground', isInBackground: false});
		return (): void => {
			void session.send({type: 'waitInBackground', isInBackground: true});
		};
	}, [session]);
	const isOver = useIsActive() && !wait;
	useLayoutEffect(() => (isOver ? navigation.back() : undefined), [isOver, navigation]);
	if (!wait) {
		return null;
	}

	const {code, rules, house, turnSeconds, isPublic} = wait;
	const width = columns - 4;
	const terms = `${shownName(rules)}, ${houseRuleNames[house]}, ${turnSeconds} seconds a turn`;
	const invitation = code
		? [
				blankRow,
				[{text: 'Code: ', tone: 'plain'} as const, {text: ` ${code} `, tone: 'cursor'} as const],
				...wrapped('Your friend types it in the lobby, or connects with:', width),
				...wrapped(describeInvitation(session, wait), width, 'strong'),
			]
		: [];
	const text = [
		...wrapped(code && isPublic ? `${terms}; others may watch` : terms, width, 'muted'),
		...invitation,
		blankRow,
	];
	function leaveKeepingPlace(): void {
		navigation.back();
		status.say('You keep your place, and will be asked when an opponent comes.');
	}

	const copy = {
		label: 'Copy the link',
		onSelect: (): void => terminal.copy(describeInvitation(session, wait)),
	};
	const items = [
		...(code && session.isInBrowser ? [copy] : []),
		{
			label: 'Play alone meanwhile',
			onSelect(): void {
				navigation.back();
				leaveKeepingPlace();
			},
		},
		{
			label: 'Play the computer meanwhile',
			onSelect: (): void => open({type: 'startDuel', rules, house, opponent: defaultDuelLevel}),
		},
		{
			label: 'Give up waiting',
			onSelect(): void {
				navigation.back();
				run(session.send({type: 'stopWaiting'}));
			},
		},
	];
	return (
		<Screen title={code ? 'Private game' : 'Quick match'} helpTopic="Online" onBack={leaveKeepingPlace}>
			<Panel title="Waiting for an opponent" width={columns}>
				<PieceRows rows={text} />
				<Menu width={width} items={items} />
			</Panel>
			<LobbyChat width={columns} rows={rows - frameRows - text.length} />
		</Screen>
	);
}

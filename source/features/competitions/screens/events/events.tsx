import {type ReactElement, useState} from 'react';
import {isGuest} from '../../../../client/text/player.ts';
import {describeRules} from '../../../../client/text/rules.ts';
import {isCramped, Screen, usePage} from '../../../../ui/components/screen.tsx';
import {Scroll} from '../../../../ui/components/scroll.tsx';
import {Tabs} from '../../../../ui/components/tabs.tsx';
import {Line, Paragraph, Span} from '../../../../ui/components/text.tsx';
import {useShell, useWatch} from '../../../../ui/context.ts';
import {useKeys} from '../../../../ui/hooks/use-input.ts';
import type {KeyTable} from '../../../../ui/keys/keyboard.ts';
import {shownName} from '../../../../ui/mode-names.ts';
import {useOpenGame} from '../../../../ui/screens/game/use-open-game.ts';
import type {EventTable} from '../../protocol/commands.ts';
import {currentEvents} from '../../protocol/commands.ts';
import {isOpen} from '../../scoring/marks.ts';
import {describeEvent, howToGetAName} from '../../text/events.ts';
import {LessonRoom} from './lesson-room.tsx';
import {StandingsTable, useEventTable} from './standings-table.tsx';

const eventKeys = {
	play: {keys: ['enter'], hint: 'play', help: 'Play your next game of this event.'},
} satisfies KeyTable;

function describeNextGame({used, games, minutes}: EventTable, mayPlay: boolean): string {
	if (minutes !== undefined) {
		return 'Enter takes you to the waiting room.';
	}

	return mayPlay ? `Enter plays your game ${used + 1} of ${games}.` : `You played ${used} of ${games}.`;
}

/** A server's events, with their standings as they change. */
export function EventsScreen(): ReactElement {
	const {session, navigation} = useShell();
	const page = usePage();
	const open = useOpenGame();
	const events = useWatch(session.view('events')) ?? [];
	const now = session.clock.now();
	const [name, setName] = useState(currentEvents(events, now)[0]?.name);
	const table = useEventTable(name);
	const mayPlay = !isGuest(session) && table !== undefined && isOpen(table, now) && table.used < table.games;
	const play = ({name, minutes}: EventTable): void =>
		minutes === undefined
			? open({type: 'openEvent', name})
			: navigation.push(<LessonRoom name={name} />, {stays: true});
	useKeys(eventKeys, {play: mayPlay && ((): void => play(table))});

	const names = events.map((event) => event.name);
	return (
		<Screen title="Events" helpTopic="Events" hasGap={!isCramped(page)}>
			{names.length > 1 && (
				<Tabs
					names={names}
					current={Math.max(
						0,
						events.findIndex((event) => event.name === name),
					)}
					width={page.columns}
					onChange={(index): void => setName(names[index])}
				/>
			)}
			{table && (
				<Scroll key={table.id} rows={page.rows - (isCramped(page) ? 4 : 5)}>
					<Span tone="strong">
						{table.name}: {describeEvent(table, now, shownName)}
					</Span>
					{!isCramped(page) && (
						<Paragraph tone="muted" width={page.columns} text={describeRules(table.rules)} />
					)}
					<Paragraph
						tone={mayPlay || isGuest(session) ? 'accent' : 'muted'}
						width={page.columns}
						text={
							!isGuest(session)
								? describeNextGame(table, mayPlay)
								: `A guest cannot play in an event. ${howToGetAName}`
						}
					/>
					{!isCramped(page) && <Line />}
					<StandingsTable ranking={table.ranking} width={page.columns} />
					{mayPlay && (
						<Paragraph
							tone="muted"
							width={page.columns}
							text="No hints. A game that you discard, or miss, counts as firing at every cell."
						/>
					)}
				</Scroll>
			)}
		</Screen>
	);
}

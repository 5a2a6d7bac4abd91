import type {ReactElement} from 'react';
import {derived} from '../../../common/observable.ts';
import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {LivePieceRows, type Piece} from '../../../ui/components/pieces.tsx';
import {headingPieces} from '../../../ui/components/rows.ts';
import {useShell, useWatch, useWatchPart} from '../../../ui/context.ts';
import {lobbyOf} from '../lobby-store.ts';
import type {PresenceView} from '../views.ts';
import {chatRows, useChat} from './chat.tsx';

type Online = PresenceView['online'][number];

const widestActivity = 12;

export function describePerson({rating, activity}: Online): string {
	return `${(rating === undefined ? '' : String(rating)).padStart(4)}  ${activity === 'online' ? '' : activity}`;
}

/** The first of those who are online, on so many rows. */
function onlineRows(online: readonly Online[], width: number, rows: number): Piece[][] {
	const shown = online.length > rows ? online.slice(0, Math.max(0, rows - 1)) : online;
	const nameWidth = Math.min(
		width - widestActivity - 7,
		Math.max(0, ...shown.map(({name}) => textWidth(name))) + 1,
	);
	const rest: Piece[] = [{text: `and ${online.length - shown.length} more, under Challenge`, tone: 'muted'}];
	return [
		...shown.map((person): Piece[] => [
			{text: `${fitText(person.name, nameWidth)} `, tone: 'plain'},
			{text: describePerson(person), tone: person.activity === 'waiting' ? 'accent' : 'muted'},
		]),
		...(shown === online ? [] : [rest]),
	];
}

type OnlineListProps = {readonly width: number; readonly rows: number; readonly isFramed: boolean};

/** Who is online, with the player last. */
export function OnlineList({width, rows, isFramed}: OnlineListProps): ReactElement {
	const {session} = useShell();
	const {presence} = lobbyOf(session);
	const title = `Online: ${useWatchPart(presence, (now) => now?.online.length ?? 0)}`;
	const list = derived(presence, (now) => {
		const online = now?.online ?? [];
		const own = session.player.get().name;
		const ownLast = [...online.filter(({name}) => name !== own), ...online.filter(({name}) => name === own)];
		return isFramed
			? onlineRows(ownLast, width - 4, rows)
			: [headingPieces(title, width), ...onlineRows(ownLast, width, rows)];
	});
	return isFramed ? (
		<Panel title={title} width={width}>
			<LivePieceRows rows={list} />
		</Panel>
	) : (
		<LivePieceRows rows={list} />
	);
}

export function QueueLine({width}: {width: number}): ReactElement {
	const rows = derived(lobbyOf(useShell().session).lobby, ({waiting}): Piece[][] =>
		waiting.length > 0
			? [[{text: fitText(`Waiting for a match: ${waiting.join(', ')}`, width), tone: 'accent'}]]
			: [[{text: fitText('Nobody is waiting for a match.', width), tone: 'muted'}]],
	);
	return <LivePieceRows rows={rows} />;
}

/** The lobby's chat under a heading, in `rows` rows. */
export function LobbyChat({width, rows}: {width: number; rows: number}): ReactElement | null {
	const {session} = useShell();
	const lines = useChat(undefined);
	const {isAll} = useWatch(lobbyOf(session).mutes);
	const hasChat = useWatchPart(lobbyOf(session).lobby, (lobby) => lobby.hasChat);
	const note = width >= 48 ? '/ to say something · the admin can read it' : 'the admin can read it';
	const heading = headingPieces('Chat', width, isAll ? 'muted' : note);
	const shown = derived(lines, (now) => {
		const said = chatRows(now, width, rows - 1);
		// At its full height from the start, so that a new line needs no new layout.
		return [heading, ...Array.from({length: rows - 1}, (_, row) => said[row] ?? [])];
	});
	return hasChat && rows > 1 ? <LivePieceRows rows={shown} /> : null;
}

import type {ReactElement} from 'react';
import {fitText, textWidth} from '../../../terminal/output/text-width.ts';
import {Panel} from '../../../ui/components/panel.tsx';
import {type Piece, PieceRows} from '../../../ui/components/pieces.tsx';
import {headingPieces} from '../../../ui/components/rows.ts';
import {Line} from '../../../ui/components/text.tsx';
import {useShell, useWatch} from '../../../ui/context.ts';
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
	const {online = []} = useWatch(lobbyOf(session).presence) ?? {};
	const own = session.player.get().name;
	const ownLast = [...online.filter(({name}) => name !== own), ...online.filter(({name}) => name === own)];
	const title = `Online: ${online.length}`;
	return isFramed ? (
		<Panel title={title} width={width}>
			<PieceRows rows={onlineRows(ownLast, width - 4, rows)} />
		</Panel>
	) : (
		<PieceRows rows={[headingPieces(title, width), ...onlineRows(ownLast, width, rows)]} />
	);
}

export function QueueLine(): ReactElement {
	const {waiting} = useWatch(lobbyOf(useShell().session).lobby);
	return (
		<Line tone={waiting.length > 0 ? 'accent' : 'muted'}>
			{waiting.length > 0 ? `Waiting for a match: ${waiting.join(', ')}` : 'Nobody is waiting for a match.'}
		</Line>
	);
}

/** The lobby's chat under a heading, in `rows` rows. A new line renders only this component. */
export function LobbyChat({width, rows}: {width: number; rows: number}): ReactElement | null {
	const {session} = useShell();
	const lines = useChat(undefined);
	const {isAll} = useWatch(lobbyOf(session).mutes);
	const note = width >= 48 ? '/ to say something · the admin can read it' : 'the admin can read it';
	const heading = headingPieces('Chat', width, isAll ? 'muted' : note);
	const isShown = lobbyOf(session).lobby.get().hasChat && rows > 1;
	return isShown ? <PieceRows rows={[heading, ...chatRows(lines, width, rows - 1)]} /> : null;
}

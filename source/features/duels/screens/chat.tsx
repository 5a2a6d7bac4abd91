import type {ReactElement} from 'react';
import {useCallback, useLayoutEffect} from 'react';
import type {GameStore} from '../../../client/game-store.ts';
import {derived, type Watchable} from '../../../common/observable.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import type {Piece} from '../../../ui/components/pieces.tsx';
import {wrapped} from '../../../ui/components/rows.ts';
import {Span} from '../../../ui/components/text.tsx';
import {TextField} from '../../../ui/components/text-field.tsx';
import {useShell, useWatch, useWatchPart} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useCommand} from '../../../ui/hooks/use-work.ts';
import {lobbyOf} from '../lobby-store.ts';
import {describeMutes} from '../text.ts';
import type {ChatLine} from '../views.ts';
import {longestChat} from '../views.ts';
import {chatKeys} from './keys.ts';

/** In milliseconds: a longer gap between two keys means that the player has stopped typing. */
const typingGap = 1500;

/** For each session, what has been typed and neither sent nor dropped. */
const drafts = new WeakMap<GameStore, string>();

/**
 * A line being typed, for a duel or else for the lobby. When another game begins, the field stays until the player
 * stops typing, or the rest of the line would be taken for moves. Then it makes way for the board.
 */
function ChatField({game}: {game: string | undefined}): ReactElement {
	const {session, status, keyboard} = useShell();
	const run = useCommand();
	const isInTheWay = useWatchPart(session.game, (view) => view !== null && view.id !== game);
	const putAside = useCallback(() => {
		status.setField(undefined);
		if (drafts.get(session)) {
			status.say('Your line of chat was not sent. It is kept for the next time that you press /.');
		}
	}, [session, status]);
	const pressedAt = useWatch(keyboard.pressedAt);
	// biome-ignore lint/correctness/useExhaustiveDependencies: each key starts the wait again
	useLayoutEffect(
		() => (isInTheWay ? session.clock.after(typingGap, putAside) : undefined),
		[session, isInTheWay, putAside, pressedAt],
	);

	function close(): void {
		drafts.delete(session);
		status.setField(undefined);
	}

	async function send(text: string): Promise<unknown> {
		const refusal = text.trim() === '' ? undefined : await session.send({type: 'say', text, game});
		return refusal ?? close();
	}

	return (
		<>
			<Span tone="muted">The admin can read chat.</Span>
			<TextField
				label="Say"
				verb="send"
				initial={drafts.get(session)}
				columns={longestChat}
				onChange={(text): unknown => drafts.set(session, text)}
				onSubmit={(text): void => (isInTheWay ? putAside() : run(send(text)))}
				onCancel={close}
			/>
		</>
	);
}

/** The keys for the chat of a duel, or else of the lobby. Gives what has been said there. */
export function useChat(game: string | undefined, isOffered = true): Watchable<readonly ChatLine[]> {
	const {session, status} = useShell();
	const run = useCommand();
	const {isAll} = useWatch(lobbyOf(session).mutes);
	const isOn = useWatchPart(lobbyOf(session).lobby, ({hasChat}) => isOffered && hasChat);
	const toggle = (): void =>
		run(
			session
				.send({type: 'mute', isMuted: !isAll})
				.then((refusal) => refusal ?? status.say(describeMutes(lobbyOf(session).mutes.get()))),
		);
	useKeys(chatKeys, {
		say: isOn && ((): void => status.setField(<ChatField game={game} />)),
		mute: isOn && !isAll && toggle,
		unmute: isOn && isAll && toggle,
	});
	return derived(lobbyOf(session).chat, (lines) =>
		lines.filter((line) => isOn && !isAll && line.game === game),
	);
}

/** A wrapped line is indented after its first row, so that no row can pass for the game's or another player's. */
function lineRows({name, text, isOwn}: ChatLine, width: number): Piece[][] {
	return wrapped(`${name}: ${text}`, width - 2, isOwn ? 'muted' : 'title').map((row, index) => [
		{text: index === 0 ? '• ' : '  ', tone: 'muted'},
		...row,
	]);
}

/** As many of the latest lines as fit whole, or the start of one that does not. */
export function chatRows(lines: readonly ChatLine[], width: number, most: number): Piece[][] {
	const rows: Piece[][] = [];
	for (const line of most > 0 ? lines.toReversed() : []) {
		const more = lineRows(line, width);
		if (rows.length + more.length > most) {
			const cut = (piece: Piece): Piece => ({...piece, text: fitText(`${piece.text}…`, width - 2).trimEnd()});
			const start = more
				.slice(0, most)
				.map((row, index) => row.map((piece, part) => (index === most - 1 && part > 0 ? cut(piece) : piece)));
			return rows.length > 0 ? rows : start;
		}

		rows.unshift(...more);
	}

	return rows;
}

import {describeMutes} from '../../../client/text/lobby.ts';
import type {ChatLine} from '../../../protocol/lobby/views.ts';
import {fitText} from '../../../terminal/output/text-width.ts';
import type {Piece} from '../../components/pieces.tsx';
import {wrapped} from '../../components/rows.ts';
import {useShell, useWatch} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useCommand} from '../../hooks/use-work.ts';
import {chatKeys} from '../../keys/tables.ts';

/** The keys for the chat of a duel, or else of the lobby. Gives what has been said there. */
export function useChat(game: string | undefined, isOffered = true): readonly ChatLine[] {
	const {session, status} = useShell();
	const run = useCommand();
	const {isAll} = useWatch(session.mutes);
	const isOn = isOffered && session.lobby.get()?.hasChat === true;
	const toggle = (): void =>
		run(
			session
				.send({type: 'mute', isMuted: !isAll})
				.then((refusal) => refusal ?? status.say(describeMutes(session.mutes.get()))),
		);
	useKeys(chatKeys, {
		say: isOn && ((): void => status.setDraft({game, text: ''})),
		mute: isOn && !isAll && toggle,
		unmute: isOn && isAll && toggle,
	});
	return useWatch(session.chat).filter((line) => isOn && !isAll && line.game === game);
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

import {useMemo} from 'react';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import type {Piece} from '../../components/pieces.tsx';
import {chatRows, useChat} from '../lobby/chat.ts';

const usualRows = 2;

/** The last of a duel's chat. The lines since the player's last shot may take all of the room, until their next. */
export function useDuelChat(view: GameView, width: number, room: number): Piece[][] {
	const {id, side, policy, waters} = view;
	const lines = useChat(id, policy.match !== undefined && side !== undefined);
	const {fired} = waters[otherSide(side ?? 0)].counters;
	// biome-ignore lint/correctness/useExhaustiveDependencies: they are the lines as they were at that shot
	const earlier = useMemo(() => (fired > 0 ? lines : []), [fired]);
	const fresh = lines.filter((line) => !earlier.includes(line));
	const wanted = chatRows(fresh, width, room).length;
	return chatRows(lines, width, Math.min(room, Math.max(wanted, usualRows, Math.floor(room / 3))));
}

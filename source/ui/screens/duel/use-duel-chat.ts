import {useMemo} from 'react';
import {otherSide} from '../../../engine/rules.ts';
import type {GameView} from '../../../play/views.ts';
import type {Piece} from '../../components/pieces.tsx';
import {chatRows, lineRows, useChat} from '../lobby/chat.ts';

const usualRows = 2;

/** The last of a duel's chat. A long line may take all of the room, but only until the player's next shot. */
export function useDuelChat(view: GameView, width: number, room: number): Piece[][] {
	const {id, side, policy, waters} = view;
	const lines = useChat(id, policy.match !== undefined && side !== undefined);
	const {fired} = waters[otherSide(side ?? 0)].counters;
	const latest = lines.at(-1);
	// biome-ignore lint/correctness/useExhaustiveDependencies: it is the count as the latest line came
	const firedBefore = useMemo(() => fired, [latest]);
	const wanted = latest && fired === firedBefore ? lineRows(latest, width).length : 0;
	return chatRows(lines, width, Math.min(room, Math.max(wanted, usualRows, Math.floor(room / 3))));
}

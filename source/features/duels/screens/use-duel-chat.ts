import {useLayoutEffect, useMemo} from 'react';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {usePage} from '../../../ui/components/screen.tsx';
import {useIsActive, useShell} from '../../../ui/context.ts';
import type {DuelRows} from '../../../ui/screens-part.ts';
import {chatRows, useChat} from './chat.tsx';

/** In milliseconds. */
const bulletinTime = 4000;

/** A duel's chat is not lost on whoever is reading its review, or the help. */
function useChatWhileCovered(): void {
	const {session, status} = useShell();
	const isActive = useIsActive();
	useLayoutEffect(() => {
		if (isActive) {
			return undefined;
		}

		return session.listen((notification) => {
			if (notification.type === 'chat') {
				const {name, text} = notification.line;
				status.post({
					text: `• ${name}: ${text}`,
					tone: 'title',
					until: session.clock.elapsed() + bulletinTime,
				});
			}
		});
	}, [session, status, isActive]);
}

const usualRows = 2;

/** In columns, with the name: the most that is sure to fit beside or under a board. */
const shortLine = 56;

/**
 * The latest lines of a duel's chat. Those that came after the player's last shot may fill all of `room`.
 * If the latest of those is long, it is given apart as `wideRows`, to be shown whole across the page.
 */
export function useDuelChat(view: GameView, width: number, room: number): DuelRows {
	const page = usePage();
	useChatWhileCovered();
	const {id, side, policy, waters} = view;
	const lines = useChat(id, policy.match !== undefined && side !== undefined);
	const {fired} = waters[otherSide(side ?? 0)].counters;
	// biome-ignore lint/correctness/useExhaustiveDependencies: they are the lines as they were at that shot
	const earlier = useMemo(() => (fired > 0 ? lines : []), [fired]);
	const fresh = lines.filter((line) => !earlier.includes(line));
	const latest = fresh.at(-1);
	if (latest && textWidth(`${latest.name}: ${latest.text}`) > shortLine) {
		return {rows: [], wideRows: chatRows([latest], page.columns, page.rows)};
	}

	const wanted = chatRows(fresh, width, room).length;
	const most = Math.min(room, Math.max(wanted, usualRows, Math.floor(room / 3)));
	const fitting = lines.filter((line) => chatRows([line], width, page.rows).length <= most);
	return {rows: chatRows(fitting, width, most), wideRows: []};
}

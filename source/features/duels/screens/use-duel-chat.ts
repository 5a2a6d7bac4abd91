import {useLayoutEffect, useMemo} from 'react';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {textWidth} from '../../../terminal/output/text-width.ts';
import {usePage} from '../../../ui/components/screen.tsx';
import {useIsActive, useShell, useWatch} from '../../../ui/context.ts';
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
 * From the first of those that is long, they are shown across the page instead.
 */
export function useDuelChat(view: GameView, width: number, room: number): DuelRows {
	const page = usePage();
	useChatWhileCovered();
	const {id, side, policy, waters} = view;
	const lines = useWatch(useChat(id, policy.match !== undefined && side !== undefined));
	const {fired} = waters[otherSide(side ?? 0)].counters;
	// biome-ignore lint/correctness/useExhaustiveDependencies: they are the lines as they were at that shot
	const earlier = useMemo(() => (fired > 0 ? lines : []), [fired]);
	const fresh = lines.filter((line) => !earlier.includes(line));
	const firstLong = fresh.find(({name, text}) => textWidth(`${name}: ${text}`) > shortLine);
	const wide = firstLong ? fresh.slice(fresh.indexOf(firstLong)) : [];
	const mostWide = Math.max(
		Math.floor(page.rows / 4),
		chatRows(wide.slice(-1), page.columns, page.rows).length,
	);

	const beside = fresh.filter((line) => !wide.includes(line));
	const wanted = chatRows(beside, width, room).length;
	const most = Math.min(room, Math.max(wanted, usualRows, Math.floor(room / 3)));
	const fitting = lines.filter((line) => chatRows([line], width, page.rows).length <= most);
	return {
		rows: chatRows(firstLong ? beside : fitting, width, most),
		wideRows: chatRows(wide, page.columns, mostWide),
	};
}

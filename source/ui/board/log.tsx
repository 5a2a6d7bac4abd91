import {Box, type DOMElement} from 'ink';
import {memo, type ReactElement, useRef, useState} from 'react';
import {derived, type Watchable} from '../../common/observable.ts';
import {byMissile} from '../../engine/game/shot.ts';
import type {WatersView} from '../../engine/game/view.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {type Button, clickAt} from '../components/buttons.ts';
import {LivePieceRows} from '../components/pieces.tsx';
import {headingPieces} from '../components/rows.ts';
import {useTerminal} from '../context.ts';
import {useKeys, usePointer} from '../hooks/use-input.ts';
import {clamp} from '../keys/key.ts';
import {logKeys} from '../keys/tables.ts';
import {type Entry, logLines} from './log-lines.ts';

export function numbered({shots, counters}: WatersView): Entry[] {
	const missiles = byMissile(shots);
	return missiles.flatMap((missile, index) => {
		const label = String(counters.fired - missiles.length + index + 1).padStart(2);
		return missile.map((shot) => ({shot, label}));
	});
}

type Way = Omit<Button, 'tone'>;

/** The ways to scroll stand at the heading's far end. */
function headingOf(ways: readonly Way[], width: number): Button[] {
	const buttons = ways.map(
		({text, onClick}, index): Button => ({text: `${index > 0 ? ' ·' : ''} ${text}`, tone: 'muted', onClick}),
	);
	return [...headingPieces('Log', width - buttons.map(({text}) => text).join('').length), ...buttons];
}

type Props = {
	readonly rules: Rules;
	/** Oldest first. */
	readonly entries: Watchable<readonly Entry[]>;
	readonly width: number;
	/** With the heading, which there is only if there is room for one. */
	readonly rows: number;
};

/** The results, newest first. It scrolls back through the whole game, and a new shot brings it forward again. */
export const Log = memo(function Log({rules, entries, width, rows}: Props): ReactElement {
	const box = useRef<DOMElement>(null);
	const {isTouchScreen} = useTerminal().capabilities;
	const [scrolled, setScrolled] = useState({at: 0, by: 0});
	const hasHeading = rows > 4;
	const height = Math.max(0, hasHeading ? rows - 1 : rows);
	const skipped = (): number => (scrolled.at === entries.get().length ? scrolled.by : 0);

	function scroll(by: number): void {
		const total = logLines(rules, entries.get(), width, height, Number.POSITIVE_INFINITY).length;
		setScrolled({at: entries.get().length, by: clamp(skipped() + by, 0, total - height)});
	}

	const turn = (pages: number): void => scroll(pages * Math.max(1, height - 1));
	const newer: Way = {text: isTouchScreen ? '‹ newer' : 'pgup newer', onClick: (): void => turn(-1)};
	const older: Way = {text: isTouchScreen ? 'older ›' : 'pgdn older', onClick: (): void => turn(1)};
	const shown = derived(entries, (now): Button[][] => {
		const skip = skipped();
		const lines = logLines(rules, now, width, height, skip + height);
		const ways = [...(skip > 0 ? [newer] : []), ...(lines.length > skip + height ? [older] : [])];
		return [
			...(hasHeading ? [headingOf(ways, width)] : []),
			// At its full height from the start, so that a new line needs no new layout.
			...Array.from({length: height}, (_, line) => lines[skip + line] ?? []),
		];
	});
	useKeys(logKeys, {scroll: (key) => turn(key === 'page-down' ? 1 : -1)}, 'widget');
	usePointer(box, (mouse) => {
		if (mouse.type === 'wheel') {
			scroll(mouse.rows);
		} else if (mouse.type === 'press' && hasHeading && mouse.y === 0) {
			clickAt(shown.get()[0] ?? [], mouse.x);
		}
	});
	return (
		<Box ref={box} flexDirection="column" width={width} height={Math.max(0, rows)} flexShrink={0}>
			<LivePieceRows rows={shown} />
		</Box>
	);
});

import {Box} from 'ink';
import {memo, type ReactElement, type ReactNode} from 'react';
import {fitText, textWidth} from '../../terminal/output/text-width.ts';
import type {Size} from '../../terminal/terminal.ts';
import {useIsActive, useShell, useSize, useWatchPart} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import {useTimeLeft} from '../hooks/use-time-left.ts';
import {clamp} from '../keys/key.ts';
import {frameKeys} from '../keys/tables.ts';
import {KeyLine} from './key-line.tsx';
import {type Piece, Pieces} from './pieces.tsx';
import {StatusLine} from './status-line.tsx';

export const smallestWindow: Size = {columns: 40, rows: 20};
const usualPage: Size = {columns: 78, rows: 24};

/** The area that a screen is laid out in: what it wants, if the window has that, less a margin. */
export function pageFor(window: Size, wanted: Size = usualPage): Size {
	return {
		columns: clamp(
			window.columns - 2,
			smallestWindow.columns - 2,
			Math.max(usualPage.columns, wanted.columns),
		),
		rows: clamp(window.rows, smallestWindow.rows, Math.max(usualPage.rows, wanted.rows)),
	};
}

export function usePage(): Size {
	return pageFor(useSize());
}

export function isCramped(page: Size): boolean {
	return page.columns < usualPage.columns || page.rows < usualPage.rows;
}

type HeaderProps = {
	readonly title: string;
	readonly note: string | undefined;
	readonly deadline: number | undefined;
	readonly width: number;
};

const givesWayFirst = 10_000;
const brand = 'BATTLESHIP  ';

/** As the window narrows the brand goes first, and then the name. */
const Header = memo(function Header({title, deadline, width, ...given}: HeaderProps): ReactElement {
	const timeLeft = useTimeLeft(deadline);
	const note = given.note ?? timeLeft;
	const name = useWatchPart(useShell().session.player, (player) => player.name);
	const fits = (...parts: string[]): boolean => textWidth(parts.join('')) + 2 <= width;
	const whole = note ? `${name} · ${note}` : name;
	const right = fits(title, whole) ? whole : (note ?? '');
	const left = fits(brand, title, right) ? brand : '';
	const pieces: Piece[] = [
		{text: left, tone: 'title'},
		{text: fitText(title, width - left.length - textWidth(right) - 1), tone: 'strong'},
		{text: ` ${right}`, tone: 'muted'},
	];
	return (
		<Box height={1} flexShrink={givesWayFirst} overflowY="hidden">
			<Pieces pieces={pieces} />
		</Box>
	);
});

type Props = {
	readonly title: string;
	/** Shown after the player's name. */
	readonly note?: string;
	/** With no note, the time left until this is shown in its place. */
	readonly deadline?: number;
	readonly backLabel?: string;
	readonly page?: Size;
	/** Whether a blank row follows the header, where there is room for one. */
	readonly hasGap?: boolean;
	/** The rows that a board needs. Messages take the header's place before they take any of these. */
	readonly keptRows?: number;
	/** Messages of the screen's own, for which a board shrinks if it must. They must not depend on its layout. */
	readonly messages?: ReactNode;
	/** Stands above the status line, and is never cut off. */
	readonly footer?: ReactNode;
	readonly hasHelp?: boolean;
	readonly helpTopic?: string;
	onBack?(): void;
	readonly children?: ReactNode;
};

/** The frame of every screen, with the keys that they all share. Under another screen it is not drawn. */
export function Screen(props: Props): ReactElement | null {
	const {
		title,
		note,
		deadline,
		backLabel = 'back',
		page,
		hasGap = true,
		keptRows = 0,
		messages,
		footer,
		hasHelp = true,
		helpTopic,
		onBack,
		children,
	} = props;
	const {navigation} = useShell();
	const window = useSize();
	const {columns, rows} = page ?? pageFor(window);
	useKeys(
		{...frameKeys, back: {...frameKeys.back, hint: backLabel}},
		{
			help: hasHelp && ((): void => navigation.showHelp(helpTopic)),
			back: (): void => (onBack ?? navigation.back)(),
		},
		'frame',
	);

	if (!useIsActive()) {
		return null;
	}

	return (
		<Box
			flexDirection="column"
			width={columns}
			height={rows}
			flexShrink={0}
			marginLeft={Math.ceil((window.columns - columns) / 2)}
			marginTop={Math.floor((window.rows - rows) / 2)}
		>
			<Header title={title} note={note} deadline={deadline} width={columns} />
			<Box
				flexDirection="column"
				flexGrow={1}
				flexBasis={keptRows}
				marginTop={hasGap && rows >= usualPage.rows ? 1 : 0}
				overflowY="hidden"
			>
				{/* Taller than any content, so that nothing is squeezed to fit and Yoga need not measure it. */}
				<Box flexDirection="column" flexShrink={0} height={4 * rows}>
					{children}
				</Box>
			</Box>
			{footer && (
				<Box flexDirection="column" flexShrink={0}>
					{footer}
				</Box>
			)}
			<StatusLine width={pageFor(window).columns}>{messages}</StatusLine>
			<KeyLine width={columns} />
		</Box>
	);
}

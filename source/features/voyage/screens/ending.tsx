import {type ReactElement, useEffect} from 'react';
import {isRefusal} from '../../../engine/refusal.ts';
import {PieceRows} from '../../../ui/components/pieces.tsx';
import {headingPieces, wrapped} from '../../../ui/components/rows.ts';
import {isCramped} from '../../../ui/components/screen.tsx';
import {useShell, useTerminal} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useJob} from '../../../ui/hooks/use-work.ts';
import type {KeyTable} from '../../../ui/keys/keyboard.ts';
import {Menu} from '../../../ui/menu/menu.tsx';
import type {VoyageView} from '../protocol.ts';
import {seas} from '../seas.ts';
import {describeLeg, seasPlayed, shareLine, tellStory} from '../text.ts';
import {useVoyagePage, VoyageFrame} from './frame.tsx';

const endingKeys = {
	again: {keys: ['n'], hint: 'new voyage', help: 'Go back to the harbour, to set sail again.'},
	copy: {keys: ['c'], hint: 'copy', help: 'Copy the line to share.'},
} satisfies KeyTable;

const verdicts = {
	home: {headline: 'HOME', caption: 'and dry', tone: 'good'},
	lost: {headline: 'LOST', caption: 'at sea', tone: 'bad'},
	'given-up': {headline: 'ASHORE', caption: 'for good', tone: 'accent'},
} as const;

type Props = {
	readonly voyage: VoyageView;
	onReview(index: number): void;
	onAgain(): void;
};

/** The story of a voyage that is over, with its seas to review and a line to share. */
export function Ending({voyage, onReview, onAgain}: Props): ReactElement {
	const {status, printOnExit} = useShell();
	const terminal = useTerminal();
	const page = useVoyagePage();
	const answer = useJob({type: 'voyageLuck', id: voyage.id});
	const luck = typeof answer === 'number' || isRefusal(answer) ? undefined : answer;
	const share = luck && shareLine(voyage, luck);
	useEffect(() => (share ? printOnExit([share]) : undefined), [share, printOnExit]);

	function copy(): void {
		terminal.copy(`${share}\n`);
		status.say('Copied, if your terminal allows it. It is also printed when you quit.', 'good');
	}

	useKeys(endingKeys, {again: onAgain, copy: share !== undefined && copy});
	const items = seas.slice(0, seasPlayed(voyage)).map(({name}, index) => ({
		label: `${index < voyage.legs.length ? '✓' : '×'} ${name}`,
		detail: describeLeg(voyage, index, luck?.[index]),
		onSelect: (): void => onReview(index),
	}));
	const heading = isCramped(page) || items.length === 0 ? [] : [headingPieces('Log', page.columns)];
	const shareRows = wrapped(share ?? ' ', page.columns, 'good');
	return (
		<VoyageFrame
			voyage={voyage}
			{...verdicts[voyage.ending ?? 'given-up']}
			notes={[tellStory(voyage, luck)]}
			rowsBelow={
				heading.length + Math.max(items.length, isCramped(page) ? 0 : seas.length) + shareRows.length
			}
		>
			<PieceRows rows={heading} />
			{items.length > 0 && <Menu items={items} width={page.columns} verb="review" />}
			<PieceRows rows={shareRows} />
		</VoyageFrame>
	);
}

import {Box} from 'ink';
import {Fragment, memo, type ReactElement, type ReactNode, useLayoutEffect} from 'react';
import {useShell, useWatch} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {PieceRows} from './pieces.tsx';
import {wrapped} from './rows.ts';
import {Paragraph} from './text.tsx';

const askKeys = {
	yes: {keys: ['y'], hint: 'yes', help: 'Yes.'},
	no: {keys: ['n', 'enter'], hint: 'no', help: 'No. So is Enter, the answer that costs nothing.'},
	back: {keys: ['q', 'escape'], help: 'Go back.'},
} satisfies KeyTable;

const weightyKeys = {
	...askKeys,
	no: {keys: ['n'], hint: 'no', help: 'No.'},
	back: {keys: ['escape', 'q', 'enter'], label: 'esc', hint: 'not yet', help: 'Leave it unanswered.'},
} satisfies KeyTable;

type AskProps = {
	readonly text: string;
	readonly width: number;
	/** A no has a cost too, so Enter is no answer. */
	readonly isWeighty?: boolean;
	onAnswer(isYes: boolean): void;
	onBack(): void;
};

/** A question that takes every key until it is answered. */
export function Ask({text, width, isWeighty, onAnswer, onBack}: AskProps): ReactElement {
	const {keyboard} = useShell();
	useKeys(
		isWeighty ? weightyKeys : askKeys,
		{yes: () => onAnswer(true), no: () => keyboard.isEcho || onAnswer(false), back: onBack},
		'focus',
	);
	return <Paragraph tone="accent" width={width} text={`${text} (${isWeighty ? 'y/n' : 'y/N'})`} />;
}

type Props = {
	/** This must not depend on the board's layout, which is worked out from the height of these rows. */
	readonly width: number;
	readonly children?: ReactNode;
};

/** The messages above the keys, after any of the screen's own. */
export const StatusLine = memo(function StatusLine({width, children}: Props): ReactElement {
	const {status, session, messageRows} = useShell();
	useLayoutEffect(messageRows.measure);
	const {message, question, bulletins, pinned, field} = useWatch(status);
	const notices = useWatch(session.notices);
	const answer = (isYes: boolean): void => {
		status.dropQuestion();
		(isYes ? question?.onYes : question?.onNo)?.();
	};

	return (
		<Box ref={messageRows.box} flexDirection="column" flexShrink={0} width={width}>
			{children}
			<PieceRows
				rows={[
					...notices.slice(-2).flatMap((notice) => wrapped(notice, width, 'bad')),
					...bulletins.flatMap(({text, tone}) => wrapped(text, width, tone)),
				]}
			/>
			{Object.entries(pinned).map(([name, lines]) => (
				<Fragment key={name}>{lines}</Fragment>
			))}
			{message && <Paragraph {...message} width={width} />}
			{question && (
				<Ask
					width={width}
					text={question.text}
					isWeighty={question.onNo !== undefined}
					onAnswer={answer}
					onBack={(): void => status.dropQuestion()}
				/>
			)}
			{!question && field}
		</Box>
	);
});

import {Box} from 'ink';
import {memo, type ReactElement} from 'react';
import {useShell, useWatch} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {ChatField, OfferLine} from './lobby-line.tsx';
import {Span} from './text.tsx';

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
	/** A no has a cost too, so Enter is no answer. */
	readonly isWeighty?: boolean;
	onAnswer(isYes: boolean): void;
	onBack(): void;
};

/** A question that takes every key until it is answered. */
export function Ask({text, isWeighty, onAnswer, onBack}: AskProps): ReactElement {
	const {keyboard} = useShell();
	useKeys(
		isWeighty ? weightyKeys : askKeys,
		{yes: () => onAnswer(true), no: () => keyboard.isEcho || onAnswer(false), back: onBack},
		'focus',
	);
	return (
		<Span tone="accent">
			{text} ({isWeighty ? 'y/n' : 'y/N'})
		</Span>
	);
}

export const StatusLine = memo(function StatusLine(): ReactElement {
	const {status, session} = useShell();
	const {message, question, bulletins, draft} = useWatch(status);
	const offer = useWatch(session.offer);
	const wait = useWatch(session.wait);
	const notices = useWatch(session.notices);
	const inbox = useWatch(session.inbox);
	const answer = (isYes: boolean): void => {
		status.dropQuestion();
		(isYes ? question?.onYes : question?.onNo)?.();
	};

	return (
		<Box flexDirection="column" flexShrink={0}>
			{notices.slice(-2).map((notice) => (
				<Span key={notice} tone="bad">
					{notice}
				</Span>
			))}
			{inbox.slice(-2).map((item) => (
				<Span key={item} tone="accent">
					{item}
				</Span>
			))}
			{bulletins.map(({text, tone}) => (
				<Span key={text} tone={tone}>
					{text}
				</Span>
			))}
			{(offer ?? wait) && !question && <OfferLine offer={offer} />}
			{message && <Span tone={message.tone}>{message.text}</Span>}
			{question && (
				<Ask
					text={question.text}
					isWeighty={question.onNo !== undefined}
					onAnswer={answer}
					onBack={(): void => status.dropQuestion()}
				/>
			)}
			{draft && <ChatField draft={draft} />}
		</Box>
	);
});

import {Box} from 'ink';
import {memo, type ReactElement} from 'react';
import {useShell, useWatch} from '../context.ts';
import {useKeys} from '../hooks/use-input.ts';
import type {KeyTable} from '../keys/keyboard.ts';
import {Span} from './text.tsx';

const askKeys = {
	yes: {keys: ['y'], hint: 'yes', help: 'Yes.'},
	no: {keys: ['n', 'enter'], hint: 'no', help: 'No. So is Enter, the answer that costs nothing.'},
	back: {keys: ['q', 'escape'], help: 'Go back.'},
} satisfies KeyTable;

type AskProps = {readonly text: string; onAnswer(isYes: boolean): void; onBack(): void};

/** A question that takes every key until it is answered. */
export function Ask({text, onAnswer, onBack}: AskProps): ReactElement {
	const {keyboard} = useShell();
	useKeys(
		askKeys,
		{yes: () => onAnswer(true), no: () => keyboard.isEcho || onAnswer(false), back: onBack},
		'focus',
	);
	return <Span tone="accent">{text} (y/N)</Span>;
}

export const StatusLine = memo(function StatusLine(): ReactElement {
	const {status, session} = useShell();
	const {message, question} = useWatch(status);
	const notices = useWatch(session.notices);
	const news = useWatch(session.news);
	const answer = (isYes: boolean): void => {
		status.dropQuestion();
		if (isYes) {
			question?.onYes();
		}
	};

	return (
		<Box flexDirection="column" flexShrink={0}>
			{notices.slice(-2).map((notice) => (
				<Span key={notice} tone="bad">
					{notice}
				</Span>
			))}
			{news.slice(-2).map((item) => (
				<Span key={item} tone="accent">
					{item}
				</Span>
			))}
			{message && <Span tone={message.tone}>{message.text}</Span>}
			{question && <Ask text={question.text} onAnswer={answer} onBack={(): void => answer(false)} />}
		</Box>
	);
});

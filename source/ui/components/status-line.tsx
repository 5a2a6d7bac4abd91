import {Box} from 'ink';
import {memo, type ReactElement} from 'react';
import {useShell, useWatch} from '../context.ts';
import {useKey} from '../hooks/use-input.ts';
import {isBack} from '../keyboard.ts';
import {Span} from './text.tsx';

type AskProps = {readonly text: string; onAnswer(isYes: boolean): void; onBack(): void};

/** A question that takes every key until it is answered. Enter is no, the answer that costs nothing. */
export function Ask({text, onAnswer, onBack}: AskProps): ReactElement {
	useKey(
		(key) => {
			if (isBack(key)) {
				onBack();
			} else if (/^([yn]|enter)$/i.test(key)) {
				onAnswer(key.toLowerCase() === 'y');
			}
		},
		{isExclusive: true},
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

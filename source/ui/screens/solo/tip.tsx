import type {ReactElement} from 'react';
import {Paragraph} from '../../components/text.tsx';
import {useShell, useWatch} from '../../context.ts';

/** A tip gives way to a message or a question, since the two together would move the board. */
export function Tip({text, width}: {text: string | undefined; width: number}): ReactElement {
	const {message, question} = useWatch(useShell().status);
	return <Paragraph tone="good" width={width} text={message || question ? undefined : text} />;
}

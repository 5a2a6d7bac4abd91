import {type ReactElement, useLayoutEffect} from 'react';
import type {LiveView} from '../../../client/live-view.ts';
import {Paragraph} from '../../components/text.tsx';
import {useShell, useWatch} from '../../context.ts';
import {useTip} from '../game/use-tip.ts';

/** A tip gives way to a message or a question, since the two together would move the board. */
export function Tip({
	view,
	width,
	isHidden,
}: {
	view: LiveView;
	width: number;
	isHidden: boolean;
}): ReactElement {
	const {status, messageRows} = useShell();
	const {message, question} = useWatch(status);
	const tip = useTip(view, 1);
	useLayoutEffect(messageRows.measure);
	return <Paragraph tone="good" width={width} text={isHidden || message || question ? undefined : tip} />;
}

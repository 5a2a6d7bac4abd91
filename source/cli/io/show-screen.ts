import type {Terminal} from '../../terminal/terminal.ts';
import type {Start} from '../../ui/run.tsx';
import {printLines} from './output.ts';
import type {Visit} from '../with-session.ts';

/** Runs the full-screen game. Ink and React are loaded only now, so that other commands start without them. */
export async function show({session, stdio}: Visit, terminal: Terminal, start: Start): Promise<0> {
	const {runApp} = await import('../../ui/run.tsx');
	printLines(stdio, await runApp(terminal, session, start, stdio.signal));
	return 0;
}

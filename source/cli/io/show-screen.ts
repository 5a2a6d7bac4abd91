import {loadParts} from '../../common/parts.ts';
import type {Terminal} from '../../terminal/terminal.ts';
import type {Start} from '../../ui/run.tsx';
import type {CommandContext} from '../with-session.ts';
import {printLines} from './output.ts';

/** Runs the full-screen game. Ink and React are loaded only now, so that other commands start without them. */
export async function showScreen(
	{session, stdio, features, waiting}: CommandContext,
	terminal: Terminal,
	start: Start,
): Promise<0> {
	const {runApp} = await import('../../ui/run.tsx');
	const {rebuildBar} = await import('../../ui/rebuild-bar.tsx');
	const parts = await loadParts(features, ({screens}) => screens);
	printLines(stdio, await runApp(terminal, session, [rebuildBar(waiting), ...parts], start, stdio.signal));
	return 0;
}

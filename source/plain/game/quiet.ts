import type {Session} from '../../client/session.ts';
import {type LineIo, printRefusal} from '../io/line-io.ts';

export async function toggleQuiet(lines: LineIo, session: Session): Promise<void> {
	const quiet = !session.player.get().settings.quiet;
	printRefusal(lines, await session.send({type: 'changeProfile', settings: {quiet}}));
	lines.print(
		quiet ? 'Boards are left out; type board or status when you want them.' : 'Boards are printed.',
	);
}

import {loadParts} from '../../common/parts.ts';
import type {LineIo} from '../../plain/io/line-io.ts';
import type {Notification} from '../../protocol/views.ts';
import type {CommandContext} from '../with-session.ts';
import {openLineIo} from './open-line-io.ts';

function describeNews(notification: Notification): string[] {
	if (notification.type === 'announcement') {
		return [`Notice: ${notification.text}`];
	}

	return notification.type === 'news' ? [notification.text] : [];
}

/** A conversation in a player's session. The server's news is printed between its lines, whatever it is about. */
export async function openLines({session, stdio, features}: CommandContext): Promise<LineIo> {
	const parts = await loadParts(features, ({plain}) => plain);
	const lines = openLineIo(stdio, session.clock);
	session.listen((notification) =>
		lines.print(
			...describeNews(notification),
			...parts.flatMap((part) => part.describeNews?.(notification, session) ?? []),
		),
	);
	return lines;
}

import type {EntrySource} from '../../../ui/menu/entry.ts';
import type {HelpPage} from '../../../ui/screens/help/pages.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';
import {currentEvents} from '../protocol/events.ts';
import {describeDeadline} from '../text/events.ts';
import {EventsScreen} from './events/events.tsx';
import {tournaments} from './tournaments/entry.tsx';
import {tournamentHelp, tournamentHelpTopic} from './tournaments/help.ts';

const events: EntrySource = ({session, navigation, isNarrow}) => {
	const now = session.clock.now();
	return currentEvents(session.view('events').get() ?? [], now)
		.slice(0, 1)
		.map((event) => ({
			label: 'Events',
			state: `${isNarrow ? '' : `${event.name} · `}${describeDeadline(event, now)}`,
			open: (): void => navigation.push(<EventsScreen />, {stays: true}),
		}));
};

const online: EntrySource = (context) => [...events(context), ...tournaments(context)];

const eventHelp: HelpPage = [
	['An event', 'So many games alone before a deadline, which the admin sets. There are no hints.'],
	['Your mark', 'The mean of your shots without luck. Lower is better.'],
];

export default {
	menu: {online},
	menuViews: ['events', 'tournaments'],
	help: {Events: eventHelp, [tournamentHelpTopic]: tournamentHelp},
} satisfies ScreensPart;

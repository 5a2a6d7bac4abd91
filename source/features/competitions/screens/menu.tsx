import type {EntrySource} from '../../../ui/menu/entry.ts';
import type {HelpPage} from '../../../ui/screens/help/pages.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';
import {currentEvents} from '../protocol/commands.ts';
import {isOpen} from '../scoring/marks.ts';
import {describeDeadline} from '../text/events.ts';
import {EventsScreen} from './events/events.tsx';
import {LessonRoom} from './events/lesson-room.tsx';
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

/** A lesson leads the menu for as long as it runs. Two are as many as the menu has room for. */
const lessons: EntrySource = ({session, navigation}) => {
	const now = session.clock.now();
	const running =
		session
			.view('events')
			.get()
			?.filter((event) => event.isLesson && isOpen(event, now)) ?? [];
	return (session.player.get().kind === 'guest' ? [] : running.slice(0, 2)).map((event, index) => ({
		label: index === 0 ? 'Lesson' : 'Other lesson',
		state: `${event.name} · ${describeDeadline(event, now)}`,
		open: (): void => navigation.push(<LessonRoom name={event.name} />, {stays: true}),
	}));
};

const online: EntrySource = (context) => [...events(context), ...tournaments(context)];

const eventHelp: HelpPage = [
	['An event', 'So many games alone before a deadline, which the admin sets. There are no hints.'],
	['Your mark', 'The mean of your shots without luck. Lower is better.'],
];

export default {
	menu: {online},
	urgent: lessons,
	menuViews: ['events', 'tournaments'],
	help: {Events: eventHelp, [tournamentHelpTopic]: tournamentHelp},
} satisfies ScreensPart;

import {capitalize} from '../../../client/text/coach.ts';
import {LazyScreen} from '../../../ui/components/lazy-screen.tsx';
import type {EntrySource} from '../../../ui/menu/entry.ts';
import type {HelpPage} from '../../../ui/screens/help/pages.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';
import {describeStanding} from '../text.ts';

const loadTraining = (): Promise<typeof import('./training.tsx')> => import('./training.tsx');

const practice: EntrySource = ({navigation, overview}) => [
	{
		label: 'Shots',
		state: overview?.training ? capitalize(describeStanding(overview.training)) : 'Learn where to fire',
		open: (): void => navigation.push(<LazyScreen load={loadTraining} given={{}} />),
	},
];

const help: HelpPage = [
	['A round', 'Ten positions. Fire where you think best, and see the chances and the reason.'],
	['Right', 'Any shot that the review would not call a mistake. * marks the likeliest cell.'],
	['Your own', 'Mistakes from your games come first, turned or mirrored, until you get them right.'],
	['Rating', 'From 100 to 1,000. The other positions move it, and get harder as it rises.'],
	['Streak', 'Your right answers in a row.'],
];

export default {menu: {practice}, help: {Practice: help}} satisfies ScreensPart;

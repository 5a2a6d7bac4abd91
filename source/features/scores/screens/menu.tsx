import {LazyScreen} from '../../../ui/components/lazy-screen.tsx';
import type {EntrySource} from '../../../ui/menu/entry.ts';
import type {ScreensPart} from '../../../ui/screens-part.ts';

const loadScores = (): Promise<typeof import('./scores.tsx')> => import('./scores.tsx');

const main: EntrySource = ({navigation}) => [
	{
		label: 'High scores',
		priority: 'low',
		state: 'And your past games',
		open: (): void => navigation.push(<LazyScreen load={loadScores} given={{}} />),
	},
];

export default {menu: {main}} satisfies ScreensPart;

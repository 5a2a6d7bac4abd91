import type {ReactElement} from 'react';
import {isRefusal} from '../../../engine/refusal.ts';
import {LazyScreen} from '../../../ui/components/lazy-screen.tsx';
import type {Navigation} from '../../../ui/context.ts';
import type {EntrySource, Unfinished} from '../../../ui/menu/entry.ts';
import type {HelpPage} from '../../../ui/screens/help/pages.ts';
import type {ScorePage, ScreensPart} from '../../../ui/screens-part.ts';
import {describeProgress, discardQuestion} from '../text.ts';
import {rankAt} from '../voyage.ts';

const loadVoyage = (): Promise<typeof import('./voyage.tsx')> => import('./voyage.tsx');

/** The chart stays under each sea, and is come back to after it. */
function openChart(navigation: Navigation, id?: string): void {
	navigation.push(<LazyScreen load={loadVoyage} given={{id}} />, {stays: true});
}

const newGame: EntrySource = ({navigation}) => [
	{label: 'Voyage', state: 'Seven seas on one stock of missiles', open: (): void => openChart(navigation)},
];

const resume: EntrySource<Unfinished> = ({session, navigation, overview}) =>
	(overview?.voyages?.latest ?? [])
		.filter(({ending}) => !ending)
		.map((voyage) => ({
			id: voyage.id,
			time: voyage.updatedAt,
			title: `voyage as ${rankAt(voyage.rank).name}`,
			shortTitle: 'voyage',
			state: describeProgress(voyage),
			summary: `voyage · ${describeProgress(voyage).replace(', ', ' · ')}`,
			isUnranked: voyage.unranked !== undefined,
			open: (): void => openChart(navigation, voyage.id),
			discard: {question: discardQuestion, run: () => session.send({type: 'discardVoyage', id: voyage.id})},
		}));

const help: HelpPage = [
	['Goal', 'Sink the fleet in each of seven seas. If your missiles run out, the voyage is over.'],
	['Stock', 'Missiles and weapons that you do not use go on to the next sea. A weapon costs one missile.'],
	[
		'Ports',
		'After each sea a port gives you missiles, and one of three rewards. Look at the next sea first.',
	],
	['Ranks', 'Coming home opens the next of five ranks, each with fewer missiles.'],
	[
		'Scores',
		'By seas crossed, then rank, then missiles left. A seed, odds or a hint make a voyage unranked.',
	],
];

export default {
	menu: {newGame},
	resume,
	help: {Voyage: help},
	async scorePage(session): Promise<ScorePage | undefined> {
		const ranking = await session.send({type: 'voyageScores'});
		if (isRefusal(ranking) || ranking.top.length === 0) {
			return undefined;
		}

		const {VoyageTable} = await import('./scores.tsx');
		return {name: 'voyages', draw: (width): ReactElement => <VoyageTable ranking={ranking} width={width} />};
	},
} satisfies ScreensPart;

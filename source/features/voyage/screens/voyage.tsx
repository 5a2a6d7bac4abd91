import {type ReactElement, useCallback, useState} from 'react';
import {isRefusal} from '../../../engine/refusal.ts';
import {useShell} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useAction, useChanges, useCommand, useLoaded} from '../../../ui/hooks/use-work.ts';
import type {KeyTable} from '../../../ui/keys/keyboard.ts';
import {choiceItem} from '../../../ui/menu/menu.tsx';
import {ReviewScreen} from '../../../ui/screens/review/review.tsx';
import {seaId} from '../ids.ts';
import type {Voyages, VoyageView} from '../protocol.ts';
import {type RewardName, rewards} from '../rewards.ts';
import {seaAt} from '../seas.ts';
import {describeArrival, describeChoice, discardQuestion, premise} from '../text.ts';
import {begin, isInPort, rankAt, ranks} from '../voyage.ts';
import {type Choice, SeaAhead} from './ahead.tsx';
import {Ending} from './ending.tsx';

const chartKeys = {
	review: {keys: ['r'], hint: 'review', help: 'Review the last sea that you crossed.'},
	discard: {keys: ['x'], hint: 'give up', help: 'Give up the whole voyage.'},
} satisfies KeyTable;

/** Before a voyage: the choice of rank. */
function Harbour({voyages, onShow}: {voyages: Voyages; onShow(id: string): void}): ReactElement {
	const {session} = useShell();
	const run = useCommand();
	const {openRank} = voyages;
	const [rank, setRank] = useState(openRank);

	async function setSail(): Promise<unknown> {
		const voyage = await session.send({type: 'beginVoyage', rank});
		if (isRefusal(voyage)) {
			return voyage;
		}

		const refusal = await session.send({type: 'sail', id: voyage.id});
		onShow(voyage.id);
		return refusal;
	}

	const open = ranks.slice(0, openRank).map((_, index) => index + 1);
	const last = voyages.latest.find(({ending}) => ending);
	const choices: Choice[] = [
		{
			label: 'Set sail',
			detail: 'About 15 minutes',
			explanation: 'Every shot is saved.',
			onSelect: (): void => run(setSail()),
		},
		{
			...choiceItem(
				'Rank',
				open,
				rank,
				setRank,
				(number) => `${rankAt(number).name}, ${number} of ${ranks.length}`,
			),
			explanation: 'Come home to open a harder rank.',
		},
		...(last ? [{label: 'Last voyage', onSelect: (): void => onShow(last.id)}] : []),
	];
	return <SeaAhead voyage={begin(rank)} news={premise} heading="Harbour" choices={choices} />;
}

type UnderWayProps = {readonly voyage: VoyageView; onReview(index: number): void; onChange(): void};

/** In port, the choice of a reward. Otherwise the way back to the sea. */
function UnderWay({voyage, onReview, onChange}: UnderWayProps): ReactElement {
	const {session} = useShell();
	const run = useCommand();
	const act = useAction();
	const {id, legs, offers} = voyage;
	const sea = seaAt(legs.length);
	useKeys(chartKeys, {
		review: legs.length > 0 && ((): void => onReview(legs.length - 1)),
		discard: (): void =>
			act({question: discardQuestion, run: () => session.send({type: 'discardVoyage', id})}, onChange),
	});

	async function sail(reward?: RewardName): Promise<unknown> {
		const refusal = reward && (await session.send({type: 'chooseReward', id, port: legs.length, reward}));
		const answer = refusal ?? (await session.send({type: 'sail', id}));
		onChange();
		return answer;
	}

	if (!isInPort(voyage)) {
		const choices = [{label: 'Sail on', onSelect: (): void => run(sail())}];
		return <SeaAhead voyage={voyage} news={describeChoice(voyage)} heading="At sea" choices={choices} />;
	}

	const choices = offers.map((reward): Choice => {
		const {label, summary, explanation} = rewards[reward];
		return {label, detail: summary(sea), explanation, reward, onSelect: (): void => run(sail(reward))};
	});
	return (
		<SeaAhead
			key={legs.length}
			voyage={voyage}
			news={describeArrival(voyage)}
			heading="Choose a reward"
			choices={choices}
		/>
	);
}

/** The voyage with this id. With none, the one under way that has no seed, or else the harbour. */
export default function VoyageScreen({id: first}: {id?: string}): ReactElement | undefined {
	const {session, navigation} = useShell();
	const run = useCommand();
	const [shown, setShown] = useState({id: first});
	const change = useChanges('gamesChanged');
	// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
	const voyages = useLoaded(useCallback(() => session.send({type: 'voyages'}), [session, shown, change]));
	const voyage = voyages?.latest.find(({id, ending, seed}) =>
		shown.id === undefined ? !ending && seed === undefined : id === shown.id,
	);
	if (!voyage) {
		return voyages && <Harbour voyages={voyages} onShow={(id): void => setShown({id})} />;
	}

	async function review(id: string): Promise<unknown> {
		const game = await session.send({type: 'finished', game: id});
		return isRefusal(game) ? game : navigation.push(<ReviewScreen game={game} />);
	}

	const onReview = (index: number): void => run(review(seaId(voyage.id, index)));
	return voyage.ending ? (
		<Ending
			key={voyage.id}
			voyage={voyage}
			onReview={onReview}
			onAgain={(): void => setShown({id: undefined})}
		/>
	) : (
		<UnderWay voyage={voyage} onReview={onReview} onChange={(): void => setShown({id: voyage.id})} />
	);
}

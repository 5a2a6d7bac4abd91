import {type ReactElement, useCallback, useEffect, useState} from 'react';
import {defaultMode, isModeName} from '../../../engine/modes.ts';
import {count} from '../../../engine/notation.ts';
import {titleOf} from '../../../engine/setup.ts';
import type {Scores} from '../../../play/views.ts';
import {Screen, usePage} from '../../components/screen.tsx';
import {Tabs} from '../../components/tabs.tsx';
import {Line} from '../../components/text.tsx';
import {useShell} from '../../context.ts';
import {useLoaded} from '../../hooks/use-work.ts';
import {OwnRecord} from './own-record.tsx';
import {DuelTable, LadderTable, ScoreTable} from './tables.tsx';

function Page({tab, scores, width}: {tab: string; scores: Scores; width: number}): ReactElement {
	const table = scores.tables.find(({key}) => key === tab);
	if (table) {
		return (
			<>
				<ScoreTable
					title={isModeName(tab) ? 'Top ten' : `Top ten: ${tab}`}
					ranking={table.ranking}
					width={width}
				/>
				<OwnRecord tally={table.own} width={width} />
			</>
		);
	}

	if (tab === 'daily') {
		const {day, ranking, streak} = scores.daily;
		return (
			<>
				<ScoreTable title={`Daily board ${day}`} ranking={ranking} width={width} />
				<Line> Your streak: {count(streak, 'day')}</Line>
			</>
		);
	}

	return tab === 'ladder' && scores.ladder ? (
		<LadderTable ranking={scores.ladder} width={width} />
	) : (
		<DuelTable tallies={scores.duels} width={width} />
	);
}

export function ScoresScreen(): ReactElement {
	const {session} = useShell();
	const {columns} = usePage();
	const [tab, setTab] = useState(session.player.get().choices.soloRules?.key ?? defaultMode);
	const [change, setChange] = useState({});
	useEffect(() => session.listen(({type}) => type === 'scoresChanged' && setChange({})), [session]);
	// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
	const scores = useLoaded(useCallback(() => session.send({type: 'scores'}), [session, change]));
	const keys = scores?.tables.map(({key}) => key) ?? [];
	const others = ['daily', 'duels', ...(scores?.ladder ? ['ladder'] : [])];
	const tabs = [...keys, ...others];
	const current = Math.max(0, tabs.indexOf(tab));
	return (
		<Screen title="High scores">
			{scores && (
				<Tabs
					names={[...keys.map((key) => titleOf({key})), ...others]}
					current={current}
					width={columns}
					onChange={(index): void => setTab(tabs[index] ?? tab)}
				/>
			)}
			{scores && <Page tab={tabs[current] ?? tab} scores={scores} width={columns} />}
		</Screen>
	);
}

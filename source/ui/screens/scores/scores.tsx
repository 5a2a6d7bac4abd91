import {Box} from 'ink';
import {type ReactElement, useCallback, useState} from 'react';
import {boardNumber} from '../../../engine/calendar.ts';
import {defaultMode, isModeName} from '../../../engine/rules/modes.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import type {Scores} from '../../../protocol/scores/views.ts';
import {isCramped, pageFor, Screen} from '../../components/screen.tsx';
import {Scroll} from '../../components/scroll.tsx';
import {Tabs} from '../../components/tabs.tsx';
import {useShell, useSize} from '../../context.ts';
import {useKeys} from '../../hooks/use-input.ts';
import {useChanges, useLoaded} from '../../hooks/use-work.ts';
import {dailyKeys} from '../../keys/tables.ts';
import {PastBoards} from '../menu/past-boards.tsx';
import {OwnRecord} from './own-record.tsx';
import {DuelTable, FormTable, formTableWidth, LadderTable, ScoreTable} from './tables.tsx';

function RulesPage({table, width}: {table: Scores['tables'][number]; width: number}): ReactElement {
	const {key, ranking, own, form, formTable} = table;
	const isSideBySide = formTable !== undefined && width >= 78;
	return (
		<>
			<Box flexDirection={isSideBySide ? 'row' : 'column'}>
				<ScoreTable
					title={isModeName(key) ? 'Top ten' : `Top ten: ${key}`}
					ranking={ranking}
					width={isSideBySide ? width - formTableWidth : width}
				/>
				{formTable && <FormTable ranking={formTable} width={isSideBySide ? formTableWidth : width} />}
			</Box>
			<OwnRecord
				figures={[
					['Played', own?.played ?? 0],
					['Best', own?.best ?? '-'],
					['Mean', own?.mean.toFixed(1) ?? '-'],
				]}
				histogram={own?.histogram ?? []}
				form={form}
				width={width}
			/>
		</>
	);
}

function DailyPage({daily, width}: {daily: Scores['daily']; width: number}): ReactElement {
	const {day, ranking, streak, bestStreak, spread} = daily;
	const {navigation} = useShell();
	useKeys(dailyKeys, {past: () => navigation.push(<PastBoards />)});
	return (
		<>
			<ScoreTable title={`Daily #${boardNumber(day)}, ${day}`} ranking={ranking} width={width} />
			<OwnRecord
				figures={[
					['Played', spread.reduce((sum, [, games]) => sum + games, 0)],
					['Streak', streak],
					['Best streak', bestStreak],
				]}
				histogram={spread}
				width={width}
			/>
		</>
	);
}

function Page({tab, scores, width}: {tab: string; scores: Scores; width: number}): ReactElement {
	const table = scores.tables.find(({key}) => key === tab);
	if (table || tab === 'daily') {
		return table ? (
			<RulesPage table={table} width={width} />
		) : (
			<DailyPage daily={scores.daily} width={width} />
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
	// A server's two tables can use a wider window.
	const page = pageFor(useSize(), {columns: session.lobby.get() ? 108 : 0, rows: 0});
	const {columns, rows} = page;
	const [tab, setTab] = useState(session.player.get().choices.soloRules?.key ?? defaultMode);
	const change = useChanges('scoresChanged', 'adjustedScoresChanged');
	// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
	const scores = useLoaded(useCallback(() => session.send({type: 'scores'}), [session, change]));
	const keys = scores?.tables.map(({key}) => key) ?? [];
	const others = ['daily', 'duels', ...(scores?.ladder ? ['ladder'] : [])];
	const tabs = [...keys, ...others];
	const current = Math.max(0, tabs.indexOf(tab));
	return (
		<Screen title="High scores" helpTopic="Review" page={page} hasGap={!isCramped(page)}>
			{scores && (
				<Tabs
					names={[...keys.map((key) => titleOf({key})), ...others]}
					current={current}
					width={columns}
					onChange={(index): void => setTab(tabs[index] ?? tab)}
				/>
			)}
			{scores && (
				<Scroll key={tab} rows={rows - (isCramped(page) ? 3 : 4)}>
					<Page tab={tabs[current] ?? tab} scores={scores} width={columns} />
				</Scroll>
			)}
		</Screen>
	);
}

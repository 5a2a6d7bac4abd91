import {Box} from 'ink';
import {type ReactElement, useCallback, useState} from 'react';
import {describeGuest, isOnServer} from '../../../client/text/player.ts';
import {soloRulesOf} from '../../../engine/accounts/profile.ts';
import {boardNumber} from '../../../engine/calendar.ts';
import {isModeName} from '../../../engine/rules/modes.ts';
import {Calendar} from '../../../ui/components/calendar.tsx';
import {isCramped, pageFor, Screen} from '../../../ui/components/screen.tsx';
import {Scroll} from '../../../ui/components/scroll.tsx';
import {Tabs} from '../../../ui/components/tabs.tsx';
import {Paragraph} from '../../../ui/components/text.tsx';
import {useShell, useSize} from '../../../ui/context.ts';
import {useKeys} from '../../../ui/hooks/use-input.ts';
import {useChanges, useLoaded} from '../../../ui/hooks/use-work.ts';
import {dailyKeys} from '../../../ui/keys/tables.ts';
import {PastBoards} from '../../../ui/menu/past-boards.tsx';
import {shownName} from '../../../ui/mode-names.ts';
import {useFeatures} from '../../../ui/screens-part.ts';
import type {Scores} from '../protocol.ts';
import {OwnRecord} from './own-record.tsx';
import {PastGames} from './past-games.tsx';
import {DuelScores, FormTable, formTableWidth, RatingTable, ScoreTable} from './tables.tsx';

function RulesPage({table, width}: {table: Scores['tables'][number]; width: number}): ReactElement {
	const {key, ranking, own, form} = table;
	const formTable = table.formTable?.top.length ? table.formTable : undefined;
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
			{own && (
				<OwnRecord
					figures={[
						['Played', own.played],
						['Best', own.best],
						['Mean', own.mean.toFixed(1)],
					]}
					histogram={own.histogram}
					form={form}
					width={width}
				/>
			)}
		</>
	);
}

function DailyPage({daily, width}: {daily: Scores['daily']; width: number}): ReactElement {
	const {day, ranking, streak, bestStreak, spread, days} = daily;
	const {navigation} = useShell();
	useKeys(dailyKeys, {past: () => navigation.push(<PastBoards />)});
	return (
		<>
			{ranking.top.length > 0 && (
				<ScoreTable title={`Daily #${boardNumber(day)}, ${day}`} ranking={ranking} width={width} />
			)}
			{bestStreak > 0 && (
				<OwnRecord
					figures={[
						['Played', spread.reduce((sum, [, games]) => sum + games, 0)],
						['Streak', streak],
						['Best streak', bestStreak],
					]}
					histogram={spread}
					width={width}
				/>
			)}
			{bestStreak > 0 && <Calendar days={days} today={day} width={width} />}
		</>
	);
}

type Page = {readonly key: string; readonly name: string; readonly content: ReactElement};

const pastGames = 'past games';

/** Only the tables that have something in them. */
function pagesOf(scores: Scores, width: number): Page[] {
	const {tables, daily, duels, friends, ladder} = scores;
	const hasDuels = [...duels, ...friends].some(({wins, losses}) => wins + losses > 0);
	const named = (name: string, content: ReactElement | false | undefined): Page[] =>
		content ? [{key: name, name, content}] : [];
	return [
		...tables
			.filter(({ranking}) => ranking.top.length > 0)
			.map((table) => ({
				key: table.key,
				name: shownName(table),
				content: <RulesPage key={table.key} table={table} width={width} />,
			})),
		...named(
			'daily',
			daily.ranking.top.length + daily.bestStreak > 0 && <DailyPage daily={daily} width={width} />,
		),
		...named('duels', hasDuels && <DuelScores scores={scores} width={width} />),
		...named('ratings', ladder && ladder.top.length > 0 && <RatingTable ranking={ladder} width={width} />),
	];
}

export default function ScoresScreen(): ReactElement {
	const {session} = useShell();
	// A server's two tables can use a wider window.
	const page = pageFor(useSize(), {columns: isOnServer(session) ? 108 : 0, rows: 0});
	const {columns, rows} = page;
	const [tab, setTab] = useState(soloRulesOf(session.player.get().choices).key);
	const change = useChanges('scoresChanged', 'adjustedScoresChanged');
	// biome-ignore lint/correctness/useExhaustiveDependencies: each change is a reason to load again
	const scores = useLoaded(useCallback(() => session.send({type: 'scores'}), [session, change]));
	const features = useFeatures();
	// biome-ignore lint/correctness/useExhaustiveDependencies: the same
	const loadPages = useCallback(
		() => Promise.all(features.map(({scorePage}) => scorePage?.(session))),
		[session, features, change],
	);
	const ofFeatures = useLoaded(loadPages);
	const added = (ofFeatures ?? []).flatMap((own) =>
		own ? {key: own.name, name: own.name, content: own.draw(columns)} : [],
	);
	const tables = scores ? [...pagesOf(scores, columns), ...added] : [];
	const pages = [
		...(scores?.hasPastGames ? [{key: pastGames, name: pastGames, content: <PastGames />}] : []),
		...tables,
	];
	const current = pages.find(({key}) => key === tab) ?? tables[0] ?? pages[0];
	const nothing = `No scores yet. ${describeGuest(session) ?? 'Finish a game, and it will be here.'}`;
	return (
		<Screen title="High scores" helpTopic="Scores" page={page} hasGap={!isCramped(page)}>
			{scores && !current && <Paragraph tone="muted" width={columns} text={nothing} />}
			{current && (
				<Tabs
					names={pages.map(({name}) => name)}
					current={pages.indexOf(current)}
					width={columns}
					onChange={(index): void => setTab(pages[index]?.key ?? tab)}
				/>
			)}
			{current?.key === pastGames && current.content}
			{current && current.key !== pastGames && (
				<Scroll key={current.key} rows={rows - (isCramped(page) ? 3 : 4)}>
					{current.content}
				</Scroll>
			)}
		</Screen>
	);
}

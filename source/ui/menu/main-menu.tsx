import {Box} from 'ink';
import {type ReactElement, useEffect, useState} from 'react';
import {nothingToResume} from '../../client/actions.ts';
import {describeGuest} from '../../client/text/player.ts';
import {soloRulesOf} from '../../engine/accounts/profile.ts';
import {count} from '../../engine/notation/notation.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {defaultDuelMode, modes} from '../../engine/rules/modes.ts';
import type {PlayerView} from '../../protocol/accounts.ts';
import type {Overview} from '../../protocol/overview.ts';
import {isBeginnersTarget} from '../../scoring/target.ts';
import {PieceRows} from '../components/pieces.tsx';
import {blankRow, wrapped} from '../components/rows.ts';
import {isCramped, Screen, usePage} from '../components/screen.tsx';
import {useIsActive, useShell, useWatch} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';
import {shownName} from '../mode-names.ts';
import {howToPlay} from '../screens/help/pages.ts';
import {useFeatures} from '../screens-part.ts';
import {entriesOf, itemOf, sourcesOf, unfinishedOf} from './entries.tsx';
import type {EntrySource} from './entry.ts';
import {Menu, type MenuItem} from './menu.tsx';
import {NewGame} from './new-game.tsx';
import {Resume} from './resume.tsx';
import {Section} from './section.tsx';
import {SettingsScreen} from './settings.tsx';
import {Title} from './title.tsx';
import {useMenuContext, useOverview} from './use-menu-context.ts';

/** Gives a way to bring the time left up to date. A key does that and never a timer, so an idle menu sends nothing. */
function useRefresh(): () => void {
	const {session} = useShell();
	const [, refresh] = useState({});
	const {endsAt} = useWatch(session.today);
	const isStale = session.clock.now() >= endsAt;
	useEffect(() => {
		if (isStale) {
			void session.send({type: 'today'});
		}
	}, [session, isStale]);
	return (): void => refresh({});
}

function describeLastChoice({choices}: PlayerView, overview: Overview | undefined): string {
	const {isDuel, opponent} = choices;
	const rules = soloRulesOf(choices);
	if (isDuel) {
		return `Against ${opponent === 'friend' ? 'a friend' : opponent} · ${shownName(choices.duelRules ?? modes[defaultDuelMode])}`;
	}

	const whose = overview && isBeginnersTarget(overview.toBeat, rules) ? "a beginner's" : 'your usual';
	const goal = overview ? ` · beat ${whose} ${overview.toBeat} missiles` : '';
	return `${shownName(rules)} · alone${goal}`;
}

/** The menu stays mounted under every game, so to save memory it keeps only the overview while hidden. */
export function MainMenu(): ReactElement | null {
	const overview = useOverview();
	return useIsActive() ? <ShownMenu overview={overview} /> : null;
}

function ShownMenu({overview}: {overview: Overview | undefined}): ReactElement {
	const {session, navigation, status} = useShell();
	const player = useWatch(session.player);
	const motd = useWatch(session.view('motd'));
	const page = usePage();
	const features = useFeatures();
	const run = useCommand();
	const onHighlight = useRefresh();
	const context = useMenuContext(overview);
	const width = Math.min(page.columns, 64);

	async function resume(): Promise<void> {
		const latest = await session.send({type: 'overview'});
		if (isRefusal(latest)) {
			// Resuming a live duel needs no disk. Otherwise the host's refusal says what is wrong.
			return context.openGame({type: 'resume'});
		}

		const [first, another] = unfinishedOf(features, {...context, overview: latest});
		if (first) {
			return another ? navigation.push(<Resume />) : first.open();
		}

		const refusal = await session.send({type: 'startSolo', rules: soloRulesOf(player.choices)});
		return status.showRefusal(refusal) ? undefined : status.say(nothingToResume);
	}

	/** A section with one entry opens that at once. */
	function section(label: string, sources: readonly EntrySource[]): MenuItem {
		const entries = entriesOf(sources, context);
		return {
			label,
			detail: entries.map(({state}) => state).join(' · '),
			onSelect: (): void =>
				entries.length > 1
					? navigation.push(<Section title={label} features={sources} />)
					: entries[0]?.open(),
		};
	}

	const [next, ...more] = unfinishedOf(features, context);
	const practice = sourcesOf('practice', features);
	const items: MenuItem[] = [
		...features.flatMap(({urgent}) => urgent?.(context) ?? []).map(itemOf),
		{
			label: 'New game',
			detail: describeLastChoice(player, overview),
			onSelect: (): void => navigation.push(<NewGame />),
		},
		{
			label: 'Resume',
			detail: next
				? `${next.summary}${more.length > 0 ? ` · ${count(more.length, 'other game')}` : ''}`
				: overview && 'No game under way',
			onSelect: (): void => run(resume()),
		},
		section('Daily', sourcesOf('daily', features)),
		...(practice.length > 0 ? [section('Practice', practice)] : []),
		...context
			.entriesIn('main')
			.toSorted((a, b) => Number(a.priority === 'low') - Number(b.priority === 'low'))
			.map(itemOf),
		{label: 'Settings', onSelect: (): void => navigation.push(<SettingsScreen />)},
		{label: 'Quit', onSelect: navigation.back},
	];
	const notes = [
		...wrapped(motd ?? undefined, page.columns, 'good'),
		...wrapped(describeGuest(session), page.columns, 'accent'),
	];
	return (
		<Screen title="" backLabel="quit" helpTopic={howToPlay}>
			<Box flexDirection="column" alignItems="center">
				<Title width={width} isSmall={isCramped(page) || notes.length > 2} />
				<Menu items={items.map((item) => ({...item, onHighlight}))} width={width} />
				<PieceRows rows={notes.length > 0 ? [blankRow, ...notes] : notes} />
			</Box>
			{features.map(({MenuKeys}) => MenuKeys && <MenuKeys key={MenuKeys.name} />)}
		</Screen>
	);
}

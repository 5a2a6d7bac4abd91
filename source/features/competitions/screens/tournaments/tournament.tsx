import {type ReactElement, useCallback, useState} from 'react';
import type {GameStore} from '../../../../client/game-store.ts';
import {capitalize} from '../../../../client/text/coach.ts';
import {isGuest} from '../../../../client/text/player.ts';
import type {Size} from '../../../../terminal/terminal.ts';
import {PieceRows} from '../../../../ui/components/pieces.tsx';
import {blankRow, wrapped} from '../../../../ui/components/rows.ts';
import {isCramped, Screen, usePage} from '../../../../ui/components/screen.tsx';
import {Tabs} from '../../../../ui/components/tabs.tsx';
import {Line} from '../../../../ui/components/text.tsx';
import {useShell, useWatch} from '../../../../ui/context.ts';
import {useKeys} from '../../../../ui/hooks/use-input.ts';
import {useCommand, useLoaded} from '../../../../ui/hooks/use-work.ts';
import {clamp, stepOf} from '../../../../ui/keys/key.ts';
import type {KeyHandlers, KeyTable} from '../../../../ui/keys/keyboard.ts';
import {Menu} from '../../../../ui/menu/menu.tsx';
import {shownName} from '../../../../ui/mode-names.ts';
import type {Piece} from '../../../../ui/piece.ts';
import {useOpenGame} from '../../../../ui/screens/game/use-open-game.ts';
import type {OwnPlace, PairingView, TournamentView} from '../../protocol/tournaments.ts';
import {howToGetAName} from '../../text/events.ts';
import {
	describeEarlyEnd,
	describeOwnPlace,
	describeStage,
	describeTournamentTerms,
} from '../../text/tournaments.ts';
import {useWithoutNews} from '../use-without-news.ts';
import {hiddenRows, sideBySide} from './columns.ts';
import {tournamentHelpTopic} from './help.ts';
import {pagesOf} from './pages.ts';

const tournamentKeys = {
	join: {keys: ['enter'], hint: 'join', help: 'Join the tournament, or come back to it.'},
	play: {keys: ['enter'], hint: 'play', help: 'Go to your game.'},
	watch: {keys: ['w'], hint: 'watch', help: 'Watch one of the games that are on.'},
	scroll: {
		keys: ['up', 'down', 'page-up', 'page-down'],
		label: '↑↓',
		hint: 'scroll',
		help: 'Scroll the lists.',
	},
	leave: {keys: ['x'], hint: 'withdraw', help: 'Withdraw. You lose any game that you are in.'},
} satisfies KeyTable;

function liveGames({pace, rounds}: TournamentView): PairingView[] {
	return pace.type === 'live' ? (rounds.at(-1) ?? []).filter(({state}) => state === 'playing') : [];
}

type Tournament = {view: TournamentView | undefined; own: OwnPlace | undefined; isListed: boolean};

/** A tournament as it changes, with the player's own place in it. */
function useTournament(name: string): Tournament {
	const {session} = useShell();
	const summary = useWatch(session.view('tournaments'))?.find((listed) => listed.name === name);
	// biome-ignore lint/correctness/useExhaustiveDependencies: each revision is a reason to load again
	const load = useCallback(
		() => session.send({type: 'tournament', name}),
		[session, name, summary?.revision],
	);
	return {view: useLoaded(load), own: summary?.own, isListed: summary !== undefined};
}

function WatchList({name}: {name: string}): ReactElement {
	const {session} = useShell();
	const page = usePage();
	const run = useCommand();
	const {view} = useTournament(name);
	const items = (view ? liveGames(view) : []).map(({game, players}) => ({
		id: game,
		label: players.map((player) => player.name).join(' v '),
		onSelect: (): void => run(session.send({type: 'watch', game})),
	}));
	return (
		<Screen title="Watch" note={name} helpTopic={tournamentHelpTopic}>
			{items.length > 0 ? (
				<Menu items={items} width={page.columns} limit={Math.min(items.length, page.rows - 5)} verb="watch" />
			) : (
				<Line tone="muted">No game is on just now.</Line>
			)}
		</Screen>
	);
}

function describeChoice({takesEntries}: TournamentView, session: GameStore): string | undefined {
	if (!takesEntries) {
		return undefined;
	}

	return !isGuest(session) ? 'Press Enter to join.' : `A guest can watch, but not play. ${howToGetAName}`;
}

/** The tournament's terms, and where the player stands in it. */
function headingRows(
	view: TournamentView,
	own: OwnPlace | undefined,
	session: GameStore,
	page: Size,
): Piece[][] {
	const showsTerms = !isCramped(page) || view.stage === 'open';
	return [
		...(showsTerms
			? wrapped(capitalize(describeTournamentTerms(view, shownName)), page.columns, 'muted')
			: []),
		...wrapped(describeEarlyEnd(view), page.columns),
		...wrapped(own ? describeOwnPlace(view, own) : describeChoice(view, session), page.columns, 'accent'),
	];
}

/** What the keys that join, play, watch and withdraw do just now. */
function useEntrantActions(
	name: string,
	{view, own, isListed}: Tournament,
): KeyHandlers<'join' | 'play' | 'watch' | 'leave'> {
	const {session, navigation, status} = useShell();
	const run = useCommand();
	const open = useOpenGame();
	const isOn = isListed && view !== undefined && view.stage !== 'finished';
	const mayJoin = own
		? view?.format !== 'knockout' && (own.state === 'absent' || own.state === 'withdrawn')
		: view?.takesEntries && !isGuest(session);
	const ownGame = own?.pairing?.state === 'playing' ? own.pairing.game : undefined;
	const [game, another] = view && !ownGame ? liveGames(view) : [];
	const leave = (): void => run(session.send({type: 'leaveTournament', name}));
	return {
		join: isOn && mayJoin && ((): void => run(session.send({type: 'joinTournament', name}))),
		play: ownGame !== undefined && ((): void => open({type: 'resume', game: ownGame})),
		watch:
			game &&
			((): void =>
				another
					? navigation.push(<WatchList name={name} />)
					: run(session.send({type: 'watch', game: game.game}))),
		leave:
			isOn &&
			own?.state === 'playing' &&
			((): void => (view.stage === 'open' ? leave() : status.ask(`Withdraw from ${name}?`, leave))),
	};
}

type Props = {
	readonly name: string;
	/** Gives a newcomer their pass. It stays on show, since a message would go at the first key. */
	readonly passLine?: string;
};

export function TournamentScreen({name, passLine}: Props): ReactElement {
	const {session} = useShell();
	const page = usePage();
	const tournament = useTournament(name);
	const {view, own} = tournament;
	const actions = useEntrantActions(name, tournament);
	const [shown, setShown] = useState<{name?: string; stage?: string; skip: number}>({
		stage: view?.stage,
		skip: 0,
	});
	useWithoutNews(`Tournament ${name}:`);
	useWithoutNews(`Tournament ${name},`);

	// One that is not over leaves the list only by being deleted.
	const isDeleted = view !== undefined && view.stage !== 'finished' && !tournament.isListed;
	const pages = view ? pagesOf({view, own: own?.entrant}) : [];
	// The start and the end each bring their own first page forward.
	const current =
		shown.stage === view?.stage
			? Math.max(
					0,
					pages.findIndex((other) => other.name === shown.name),
				)
			: 0;
	const heading = [
		...(view ? headingRows(view, own, session, page) : []),
		...wrapped(passLine, page.columns, 'good'),
	];
	// The header, the tabs, the keys, and a row for a message.
	const gap = isCramped(page) || pages.length < 2 ? [] : [blankRow];
	const room = {columns: page.columns, rows: page.rows - heading.length - gap.length - 4};
	const columns = pages[current]?.columns(room) ?? [];
	const hidden = hiddenRows(columns, room.rows);
	const skip = Math.min(hidden, shown.skip);
	const show = (index: number, rows: number): void =>
		setShown({name: pages[index]?.name, stage: view?.stage, skip: clamp(rows, 0, hidden)});

	useKeys(tournamentKeys, {
		...actions,
		scroll:
			hidden > 0 &&
			((key): void =>
				show(current, skip + (stepOf(key)?.rows ?? (key === 'page-up' ? -1 : 1) * (room.rows - 3)))),
	});

	if (isDeleted) {
		return (
			<Screen title={name} helpTopic={tournamentHelpTopic}>
				<Line tone="accent">The admin has deleted this tournament.</Line>
			</Screen>
		);
	}

	return (
		<Screen
			title={name}
			note={view && (view.stage === 'running' ? describeStage(view) : view.stage)}
			helpTopic={tournamentHelpTopic}
			hasGap={false}
		>
			<PieceRows rows={heading} />
			{pages.length > 1 ? (
				<Tabs
					names={pages.map((other) => other.name)}
					current={current}
					width={page.columns}
					onChange={(index): void => show(index, 0)}
				/>
			) : (
				<Line />
			)}
			<PieceRows rows={[...gap, ...sideBySide(columns, room.rows, () => skip)]} />
		</Screen>
	);
}

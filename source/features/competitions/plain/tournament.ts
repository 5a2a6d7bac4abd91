// A tournament in lines. Each begins with words of the game's own, so that no player's name can forge one.

import {count} from '../../../engine/notation/notation.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import {printName} from '../../../plain/io/line-io.ts';
import type {PairingView, PlayerState, TournamentFacts, TournamentView} from '../protocol/tournaments.ts';
import {
	describeEarlyEnd,
	describeStage,
	describeTournamentTerms,
	ordinal,
	resultNotes,
} from '../text/tournaments.ts';

const stateNotes: Readonly<Record<PlayerState, string>> = {
	playing: '',
	absent: ', away',
	out: ', out',
	withdrawn: ', withdrawn',
	removed: ', withdrawn',
	merged: ', withdrawn',
};

function printPairing({players, state, winner, game, isDamaged}: PairingView, isLive: boolean): string {
	const [one, other] = (winner === 1 ? players.toReversed() : players).map(({name}) => printName(name));
	if (isDamaged) {
		return `${one} v ${other}, damaged, and waiting for the admin`;
	}

	switch (state) {
		case 'waiting':
			return `${one} v ${other}, yet to begin`;
		case 'playing':
			return `${one} v ${other}, playing${isLive ? ` (watch ${game})` : ''}`;
		case 'bye':
			return `${one} ${winner === undefined ? 'sits out' : 'has a bye'}`;
		case 'played':
		case 'admin':
		case 'forfeit':
		case 'no-show':
			return winner === undefined
				? `${one} v ${other}, won by neither`
				: `${one} beat ${other}${resultNotes[state] && ` (${resultNotes[state]})`}`;
	}
}

/** A line for each of the first items, and one for the rest. */
function printFirst<Item>(items: readonly Item[], most: number, print: (item: Item) => string): string[] {
	const rest =
		items.length > most
			? [`And ${items.length - most} more, which the tournament command lists with --table.`]
			: [];
	return [...items.slice(0, most).map(print), ...rest];
}

function printRound(view: TournamentView, round: number, most: number): string[] {
	const pairings = (view.rounds[round - 1] ?? []).filter(({players}) => players.length > 0);
	return printFirst(
		pairings,
		most,
		(pairing) => `Round ${round}: ${printPairing(pairing, view.pace.type === 'live')}`,
	);
}

function printTable({standings, format}: TournamentView, most: number): string[] {
	return printFirst(
		standings,
		most,
		({rank, name, points, tieBreak, state}) =>
			`Rank ${rank}: ${printName(name)}, ${count(points, 'point')}${format === 'knockout' ? '' : `, tie-break ${tieBreak}`}${stateNotes[state]}`,
	);
}

function printPodium({standings, winners}: TournamentView): string[] {
	const places = standings
		.filter(({rank}) => rank <= 3)
		.map(({rank, name}) => `${ordinal(rank)} ${printName(name)}`);
	return winners.length > 0 ? [`Podium: ${places.join(', ')}`] : [];
}

export function printTournamentHeading(facts: TournamentFacts): string {
	return `Tournament ${facts.name}: ${describeStage(facts)}; ${describeTournamentTerms(facts, titleOf)}`;
}

function printLists(view: TournamentView, most: number): string[] {
	if (view.round === 0) {
		return printFirst(view.standings, most, ({name}) => `Entered: ${printName(name)}`);
	}

	return view.format === 'knockout'
		? view.rounds.flatMap((_, index) => printRound(view, index + 1, most))
		: [...printTable(view, most), ...printRound(view, view.round, most)];
}

/** The table and the latest round, each cut to `most` lines. A knock-out has every round instead, as its bracket. */
export function printTournament(view: TournamentView, most = Number.POSITIVE_INFINITY): string[] {
	return [
		printTournamentHeading(view),
		printLists(view, most),
		describeEarlyEnd(view) ?? [],
		printPodium(view),
	].flat();
}

// What the admin, the players and the screens are all told about a tournament.

import type {RulesNamer} from '../../../client/text/rules.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {
	OwnPlace,
	PairingView,
	TournamentFacts,
	TournamentSummary,
	TournamentView,
} from '../protocol/tournaments.ts';
import {noShowMinutes} from '../protocol/tournaments.ts';
import type {Pace, ResultReason, TournamentFormat} from '../scoring/tournaments/tournament.ts';

const formatNames: Readonly<Record<TournamentFormat, string>> = {
	swiss: 'Swiss',
	knockout: 'knock-out',
	'round-robin': 'round robin',
};

function describePace(pace: Pace): string {
	return pace.type === 'live' ? `${pace.turnSeconds} seconds a turn` : `${count(pace.days, 'day')} a round`;
}

/** `Swiss, classic-10, 60 seconds a turn` */
export function describeTournamentTerms(
	{format, rules, pace}: Pick<TournamentFacts, 'format' | 'rules' | 'pace'>,
	nameRules: RulesNamer,
): string {
	return `${formatNames[format]}, ${nameRules(rules)}, ${describePace(pace)}`;
}

type Rounds = {readonly format: TournamentFormat; readonly plannedRounds?: number};

/** Only the last three rounds of a knock-out have a name. */
export function knockoutRoundName({format, plannedRounds = 0}: Rounds, round: number): string | undefined {
	return format === 'knockout'
		? ['final', 'semi-finals', 'quarter-finals'][plannedRounds - round]
		: undefined;
}

/** `round 2 of 4`, or in a knock-out `semi-finals`. */
export function describeTournamentRound(tournament: Rounds, round: number): string {
	return knockoutRoundName(tournament, round) ?? `round ${round} of ${tournament.plannedRounds ?? 0}`;
}

export function describeWinners({winners}: TournamentFacts): string {
	if (winners.length > 2) {
		return `won jointly by ${winners.length} players`;
	}

	return winners.length === 0 ? 'won by nobody' : `won by ${winners.join(' and ')}`;
}

/** `open, 5 entered`, `round 2 of 4` or `won by ada` */
export function describeStage(facts: TournamentFacts): string {
	switch (facts.stage) {
		case 'open':
			return `open, ${facts.players} entered`;
		case 'running':
			return describeTournamentRound(facts, facts.round);
		case 'finished':
			return describeWinners(facts);
	}
}

export function ordinal(rank: number): string {
	const suffix = Math.floor(rank / 10) % 10 === 1 ? undefined : ['th', 'st', 'nd', 'rd'][rank % 10];
	return `${rank}${suffix ?? 'th'}`;
}

function describeOwnPairing(
	{pace, round, plannedRounds, hasOpenGames}: TournamentFacts,
	{entrant, pairing}: OwnPlace,
): string {
	const opponent = pairing?.players.find((player) => player.entrant !== entrant)?.name;
	const hasWon = pairing?.winner !== undefined && pairing.players[pairing.winner]?.entrant === entrant;
	const next = hasOpenGames ? ' Other games are still on.' : '';
	if (pairing?.isDamaged) {
		return `The save of your game with ${opponent} is damaged, so it waits for the admin.`;
	}

	switch (pairing?.state) {
		case undefined:
			return round === plannedRounds
				? 'The last round was paired without you.'
				: 'You play from the next round.';
		case 'waiting':
			return pace.type === 'live'
				? `You play ${opponent}. A no-show loses after ${noShowMinutes} minutes.`
				: `You play ${opponent}.`;
		case 'playing':
			return pace.type === 'live'
				? `You play ${opponent}.`
				: `You play ${opponent}, in your own time: resume ${pairing.game}`;
		case 'bye':
			return `${hasWon ? 'You have a bye, which counts as a win.' : 'You sit this round out.'}${next}`;
		case 'played':
		case 'admin':
		case 'forfeit':
		case 'no-show':
			return `${hasWon ? `You beat ${opponent}` : `You lost to ${opponent}`}${resultNotes[pairing.state] && ` (${resultNotes[pairing.state]})`}.${next}`;
	}
}

/** What is worth adding to a result. */
export const resultNotes: Readonly<Record<Exclude<ResultReason, 'bye'>, string>> = {
	played: '',
	admin: 'by the admin',
	forfeit: 'withdrew',
	'no-show': 'no-show',
};

/** Where an entrant stands, and what comes next for them. */
export function describeOwnPlace(facts: TournamentFacts, own: OwnPlace): string {
	if (facts.stage !== 'running') {
		return facts.stage === 'open'
			? `You are in. ${facts.pace.type === 'live' ? 'Stay connected, and you are brought to your board.' : 'Your games will come to your inbox.'}`
			: `You came ${ordinal(own.rank)} of ${facts.players}${facts.format === 'knockout' ? '' : `, with ${count(own.points, 'point')}`}.`;
	}

	switch (own.state) {
		case 'playing':
			return describeOwnPairing(facts, own);
		case 'absent':
			return 'You missed a game, so you are left out until you join again.';
		case 'out':
			return 'You are out.';
		case 'withdrawn':
			return 'You have withdrawn.';
		case 'removed':
		case 'merged':
			return 'The admin has withdrawn you.';
	}
}

/** The same, for a player who is not looking at the tournament. It changes only when there is news for them, so it leaves out the other games. */
export function describeOwnNews(summary: TournamentSummary): string | undefined {
	const {name, stage, pace, own} = summary;
	const isPaired = stage === 'running' && own?.state === 'playing';
	// A game is announced once: a live one when it is paired, and one by days when it can be opened.
	const isOpen = own?.pairing?.state === 'waiting' || own?.pairing?.state === 'playing';
	const pairing: PairingView | undefined =
		own?.pairing && isOpen
			? {...own.pairing, state: pace.type === 'live' ? 'waiting' : 'playing'}
			: own?.pairing;
	return (
		own &&
		`${name}${isPaired || stage === 'finished' ? `, ${describeStage(summary)}` : ''}: ${describeOwnPlace({...summary, hasOpenGames: false}, {...own, pairing})}`
	);
}

export function describeEarlyEnd({round, endedBecause}: TournamentView): string | undefined {
	return endedBecause && `It ended after round ${round}, since ${endedBecause}.`;
}

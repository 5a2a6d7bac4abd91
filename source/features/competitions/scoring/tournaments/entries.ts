// Who is in a tournament. Each function gives the tournament as it is after a change, or refuses.

import {count} from '../../../../engine/notation/notation.ts';
import type {Random} from '../../../../engine/random/random.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {refuse} from '../../../../engine/refusal.ts';
import {firstRating} from '../../../duels/feature.ts';
import {isKnockedOut} from './knockout.ts';
import {withPairing, withReplay} from './results.ts';
import type {EntrantState, Tournament} from './tournament.ts';
import {
	currentGame,
	entrantOf,
	hasLeft,
	mostEntrants,
	mostRoundRobinEntrants,
	roundsToMeetAll,
	stageOf,
} from './tournament.ts';

/** Why no new player can enter. */
export function entryProblem(tournament: Tournament): Refusal | undefined {
	const {name, format, entrants, rounds, plannedRounds = 0} = tournament;
	const most = format === 'round-robin' ? mostRoundRobinEntrants : mostEntrants;
	const isLate = rounds.length > 0 && (format !== 'swiss' || rounds.length * 2 > plannedRounds);
	if (tournament.ending) {
		return refuse(`The tournament ${name} is over`);
	}

	if (isLate) {
		return refuse(
			`The tournament ${name} ${format === 'swiss' ? 'is past halfway' : 'has started'}, so it takes no new players`,
		);
	}

	return entrants.length < most ? undefined : refuse(`The tournament ${name} is full, with ${most} players`);
}

function withState(tournament: Tournament, entrant: number, state: EntrantState): Tournament {
	const old = tournament.entrants[entrant];
	return !old || old.state === state
		? tournament
		: {...tournament, entrants: tournament.entrants.with(entrant, {...old, state})};
}

/** Enters a player, or brings back one who was absent or had withdrawn. */
export function withEntry(
	tournament: Tournament,
	player: string,
	{byAdmin = false} = {},
): Tournament | Refusal {
	const entrant = entrantOf(tournament, player);
	if (entrant === undefined || tournament.ending) {
		return (
			entryProblem(tournament) ?? {
				...tournament,
				entrants: [...tournament.entrants, {player, state: 'playing'}],
			}
		);
	}

	if (!byAdmin && tournament.entrants[entrant]?.state === 'removed') {
		return refuse(`The admin has withdrawn you from ${tournament.name}`);
	}

	return isKnockedOut(tournament, entrant) ? tournament : withState(tournament, entrant, 'playing');
}

/** Before the start a player leaves no trace. After it their results stay, and they lose any game that they are in. */
export function withWithdrawal(
	tournament: Tournament,
	entrant: number,
	state: 'withdrawn' | 'removed' | 'merged',
): Tournament {
	if (stageOf(tournament) === 'open') {
		return {...tournament, entrants: tournament.entrants.toSpliced(entrant, 1)};
	}

	const game = currentGame(tournament, entrant);
	const left = withState(tournament, entrant, state);
	return game
		? withPairing(left, game, {...game, result: {winner: game.first === entrant ? 1 : 0, reason: 'forfeit'}})
		: left;
}

/** Withdraws a player who asks to be, or whom the admin names. */
export function withoutPlayer(
	tournament: Tournament,
	player: string | undefined,
	{byAdmin = false} = {},
): Tournament | Refusal {
	const entrant = entrantOf(tournament, player);
	if (tournament.ending) {
		return refuse(`The tournament ${tournament.name} is over`);
	}

	return entrant === undefined || (!byAdmin && tournament.entrants[entrant]?.state === 'removed')
		? refuse(`${byAdmin ? 'That player is' : 'You are'} not in the tournament ${tournament.name}`)
		: withWithdrawal(tournament, entrant, byAdmin ? 'removed' : 'withdrawn');
}

/** What has become of the account that an entrant played under. */
type AccountNews = {readonly account: string; readonly player: string; readonly isBanned: boolean};

/** An entrant whose account is now another player's plays on as that player, unless that one is still in too. */
function withNewPlayer(tournament: Tournament, entrant: number, player: string, random: Random): Tournament {
	const other = entrantOf(tournament, player);
	const rival = tournament.entrants[other ?? -1];
	if (other !== undefined && rival && !hasLeft(rival) && !isKnockedOut(tournament, other)) {
		return withWithdrawal(tournament, entrant, 'merged');
	}

	const alone = other === undefined ? tournament : withState(tournament, other, 'merged');
	const moved = {
		...alone,
		entrants: alone.entrants.map((old, index) => (index === entrant ? {...old, player} : old)),
	};
	// The duel names the old account, so it is begun again.
	const game = currentGame(moved, entrant);
	return game ? withReplay(moved, game, random) : moved;
}

/** Withdraws the banned, and follows each account that has been joined to another player. */
export function withAccountNews(
	tournament: Tournament,
	news: readonly AccountNews[],
	random: Random,
): Tournament {
	return news.reduce((changed, {account, player, isBanned}) => {
		const entrant = entrantOf(changed, account);
		if (entrant === undefined) {
			return changed;
		}

		if (isBanned) {
			return withWithdrawal(changed, entrant, 'removed');
		}

		return account === player ? changed : withNewPlayer(changed, entrant, player, random);
	}, tournament);
}

/** Seeds the entrants by their ratings, and settles the number of rounds. The first round has yet to be paired. */
export function withSeeding(
	tournament: Tournament,
	ratings: readonly (number | undefined)[],
): Tournament | Refusal {
	const {name, format, entrants} = tournament;
	if (stageOf(tournament) !== 'open') {
		return refuse(`The tournament ${name} ${tournament.ending ? 'is over' : 'has started already'}`);
	}

	if (entrants.length < 2) {
		return refuse(`A tournament needs at least 2 players, and ${name} has ${entrants.length}`);
	}

	const most = roundsToMeetAll(entrants.length);
	const toFindAWinner = Math.ceil(Math.log2(entrants.length));
	const plannedRounds = {
		swiss: tournament.plannedRounds ?? toFindAWinner,
		knockout: toFindAWinner,
		'round-robin': most,
	}[format];
	if (plannedRounds > most) {
		return refuse(
			`${entrants.length} players can play at most ${count(most, 'round')} without meeting again, and ${name} has ${plannedRounds}; add players, or start it with --rounds ${most}`,
		);
	}

	const seeded = entrants
		.map((entrant, index) => ({entrant, rating: ratings[index] ?? firstRating}))
		.sort((a, b) => b.rating - a.rating);
	return {...tournament, plannedRounds, entrants: seeded.map(({entrant}) => entrant)};
}

// The orders that change who is in a tournament, and how it stands.
import type {AdminContext} from '../../../admin/context.ts';
import type {Named} from '../../../admin/find-player.ts';
import {findPlayer} from '../../../admin/find-player.ts';
import {argument, argumentList, option} from '../../../cli/arguments/fields.ts';
import {anyText, UsageError, wholeNumber} from '../../../cli/arguments/value-types.ts';
import {type Answer, type OrderDefinition, ordersAbout} from '../../../cli/orders/order.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import type {Change, Runner} from '../host/tournaments/runner.ts';
import {withEntry, withoutPlayer, withSeeding} from '../scoring/tournaments/entries.ts';
import {withRuling} from '../scoring/tournaments/results.ts';
import type {Tournament} from '../scoring/tournaments/tournament.ts';
import {entrantOf, mostEntrants, mostRounds, pairedEntrants} from '../scoring/tournaments/tournament.ts';
import {describeWinners} from '../text/tournaments.ts';

/** Makes a change, and waits for what follows from it. `describe` is asked once the change is made. */
async function carryOut(runner: Runner, change: Change, describe: () => string): Promise<Answer> {
	const before = runner.view;
	const refusal = await runner.change(change);
	if (refusal) {
		return refusal;
	}

	const lines = [describe()];
	const cause = await runner.advance();
	const {view} = runner;
	if (
		view.stage === 'finished' &&
		(before.stage !== 'finished' || view.winners.join() !== before.winners.join())
	) {
		lines.push(
			`The tournament ${view.name} is over${view.endedBecause ? `, since ${view.endedBecause}` : ''}: ${describeWinners(view)}.`,
		);
	} else if (view.round > before.round) {
		lines.push(`Round ${view.round} is paired.`);
	}

	return {
		lines,
		warnings:
			cause === undefined
				? []
				: [`The order has taken effect, but the tournament will go on only once that is possible: ${cause}.`],
	};
}

async function findEntrants(context: AdminContext, typed: readonly string[]): Promise<Named[] | Refusal> {
	const players: Named[] = [];
	for (const name of typed) {
		const player = await findPlayer(context, name);
		if (isRefusal(player)) {
			return player;
		}

		const [holder] = await context.storage.directory.holdersOfAccounts([player.id]);
		if (holder?.isBanned) {
			return refuse(`${player.name} is banned`);
		}

		players.push(player);
	}

	return players;
}

export const tournamentOrder = ordersAbout((context, name) =>
	context.host.offers.competitions.tournaments.find(name),
);

const roundNumber = wholeNumber(1, mostRounds);
export const roundsOption = option(
	'--rounds <number>',
	'of a Swiss; by default enough to find one winner',
	roundNumber,
);
export const onlySwissRounds = refuse(
	'--rounds goes only with a Swiss tournament; the others have as many as their players need',
);

const job = 'Competitions';

export const runningOrders: readonly OrderDefinition[] = [
	tournamentOrder({
		name: 'tournament add',
		description: 'enter players, or bring them back',
		job,
		fields: {players: argumentList('<players...>', '', mostEntrants)},
		check({players}): void {
			if (players.length > mostEntrants) {
				throw new UsageError(`A tournament takes at most ${mostEntrants} players`);
			}
		},
		async run(context, runner, given): Promise<Answer> {
			const players = await findEntrants(context, given.players);
			return isRefusal(players)
				? players
				: carryOut(
						runner,
						(tournament) =>
							players.reduce<Tournament | Refusal>(
								(before, {id}) => (isRefusal(before) ? before : withEntry(before, id, {byAdmin: true})),
								tournament,
							),
						() => `The tournament ${runner.view.name} has ${count(runner.view.players, 'player')}.`,
					);
		},
	}),

	tournamentOrder({
		name: 'tournament withdraw',
		description: 'take a player out; they lose any game that they are in',
		job,
		fields: {player: argument('<player>', '', anyText)},
		async run(context, runner, given): Promise<Answer> {
			const player = await findPlayer(context, given.player);
			return isRefusal(player)
				? player
				: carryOut(
						runner,
						(tournament) => withoutPlayer(tournament, player.id, {byAdmin: true}),
						() => `${player.name} is withdrawn from ${runner.view.name}.`,
					);
		},
	}),

	tournamentOrder({
		name: 'tournament start',
		description: 'pair the first round; the rest runs by itself',
		job,
		fields: {rounds: roundsOption},
		async run({storage}, runner, {rounds}): Promise<Answer> {
			const start: Change = async (open) => {
				const ratings = await storage.ratings.ofPlayers(open.entrants.map(({player}) => player));
				const seeded =
					rounds !== undefined && open.format !== 'swiss'
						? onlySwissRounds
						: withSeeding({...open, plannedRounds: rounds ?? open.plannedRounds}, ratings);
				return isRefusal(seeded) ? seeded : runner.paired(seeded);
			};

			const report = await carryOut(runner, start, () => {
				const {name, players, plannedRounds = 0} = runner.view;
				return `The tournament ${name} has started: ${count(players, 'player')}, ${count(plannedRounds, 'round')}.`;
			});
			const {format, players, plannedRounds = 0} = runner.view;
			// While everybody has at least half of the field left to meet, there is always a pairing.
			const sure = Math.ceil(players / 2);
			const mayEndEarly = format === 'swiss' && players > 4 && plannedRounds > sure;
			return isRefusal(report) || !mayEndEarly
				? report
				: {
						...report,
						lines: [
							...(report.lines ?? []),
							`After round ${sure} it may end early, if nobody can be paired without meeting again.`,
						],
					};
		},
	}),

	tournamentOrder({
		name: 'tournament result',
		description: "decide a player's current game, or correct its result",
		job,
		fields: {
			winner: argument('<winner>', '', anyText),
			round: option('--round <number>', 'correct their game of an earlier round', roundNumber),
		},
		async run(context, runner, given): Promise<Answer> {
			const winner = await findPlayer(context, given.winner);
			if (isRefusal(winner)) {
				return winner;
			}

			let sentence = '';
			const rule: Change = (tournament) => {
				const entrant = entrantOf(tournament, winner.id);
				const ruling =
					entrant === undefined
						? refuse(`${winner.name} is not in the tournament ${tournament.name}`)
						: withRuling(tournament, entrant, given.round, context.host.resources.random);
				if (isRefusal(ruling)) {
					return ruling;
				}

				const {game, round} = ruling;
				const loser = runner.view.standings.find(
					(row) => row.entrant !== entrant && pairedEntrants(game).includes(row.entrant),
				);
				const isCorrection = game.result !== undefined && ruling.tournament !== tournament;
				sentence = `${winner.name} has beaten ${loser?.name} in round ${round}${isCorrection ? ', in place of the earlier result' : ''}.`;
				return ruling.tournament;
			};

			return carryOut(runner, rule, () => sentence);
		},
	}),
];

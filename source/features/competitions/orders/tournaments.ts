import type {AdminContext} from '../../../admin/context.ts';
import type {Named} from '../../../admin/find-player.ts';
import {findPlayer} from '../../../admin/find-player.ts';
import {say} from '../../../admin/report.ts';
import {argument, argumentList, option, requiredOption} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {rulesField} from '../../../cli/arguments/rule-options.ts';
import {anyText, oneOf, UsageError, wholeNumber} from '../../../cli/arguments/value-types.ts';
import {
	type Answer,
	nameArgument,
	type OrderDefinition,
	order,
	ordersAbout,
} from '../../../cli/orders/order.ts';
import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {isRefusal, listChoices, refuse} from '../../../engine/refusal.ts';
import {defaultDuelMode, duelModeNames} from '../../../engine/rules/modes.ts';
import {duelProblem} from '../../../engine/rules/rules.ts';
import {deal} from '../../../host/games/new-game.ts';
import {defaultTurnSeconds, turnSecondChoices} from '../../duels/feature.ts';
import type {Change, Runner} from '../host/tournaments/runner.ts';
import type {Tournaments} from '../host/tournaments/tournaments.ts';
import type {TournamentView} from '../protocol/tournaments.ts';
import {withEntry, withoutPlayer, withSeeding} from '../scoring/tournaments/entries.ts';
import {withRuling} from '../scoring/tournaments/results.ts';
import type {Pace, Tournament} from '../scoring/tournaments/tournament.ts';
import {
	entrantOf,
	mostDaysARound,
	mostEntrants,
	mostRounds,
	pairedEntrants,
	tournamentFormats,
} from '../scoring/tournaments/tournament.ts';
import {tournamentJson} from '../text/tournament-json.ts';
import {describeStage, describeTournamentTerms, describeWinners} from '../text/tournaments.ts';
import {deleteCompetition} from './restore.ts';

function tournamentsOf({host}: AdminContext): Tournaments {
	return host.offers.competitions.tournaments;
}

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

const tournamentOrder = ordersAbout((context, name) => tournamentsOf(context).find(name));

const roundNumber = wholeNumber(1, mostRounds);
const roundsOption = option(
	'--rounds <number>',
	'of a Swiss; by default enough to find one winner',
	roundNumber,
);
const onlySwissRounds = refuse(
	'--rounds goes only with a Swiss tournament; the others have as many as their players need',
);

const job = 'Competitions';

export const tournamentOrders: readonly OrderDefinition[] = [
	order({
		name: 'tournament',
		description: 'create, fill, start and correct tournaments',
		job,
		fields: {},
	}),

	order({
		name: 'tournament create',
		description: 'open a tournament for players to join',
		job,
		fields: {
			name: nameArgument,
			format: requiredOption(
				'--format <format>',
				listChoices(tournamentFormats),
				oneOf('format', tournamentFormats),
			),
			rules: rulesField(duelModeNames, defaultDuelMode),
			rounds: roundsOption,
			clock: option(
				'--clock <number>',
				`live games, with so many seconds a turn (${defaultTurnSeconds} by default)`,
				wholeNumber(Math.min(...turnSecondChoices), Math.max(...turnSecondChoices)),
			),
			days: option(
				'--days <number>',
				"duels in the players' own time, with so many days a round",
				wholeNumber(1, mostDaysARound),
			),
		},
		mayPrecedeStart: true,
		check({format, rounds, clock, days}): void {
			if (clock !== undefined && days !== undefined) {
				throw new UsageError('Choose --clock or --days, not both');
			}

			if (rounds !== undefined && format !== 'swiss') {
				throw new UsageError('--rounds goes only with --format swiss');
			}
		},
		async run(context, {format, rules, rounds, clock = defaultTurnSeconds, days, ...typed}): Promise<Answer> {
			const {resources, offers} = context.host;
			if (rounds !== undefined && format !== 'swiss') {
				return onlySwissRounds;
			}

			const dealt = duelProblem(rules) ?? (await deal(rules, resources.random, resources.solver()));
			const pace: Pace = days === undefined ? {type: 'live', turnSeconds: clock} : {type: 'days', days};
			if (isRefusal(dealt)) {
				return dealt;
			}

			return offers.competitions.withFreeName(typed.name, async (name) => {
				const terms = {name, format, rules, pace, plannedRounds: rounds};
				await tournamentsOf(context).create(terms);
				const sentence = `The tournament ${name} is open: ${describeTournamentTerms(terms)}.`;
				context.host.players.announce(sentence);
				return say(sentence, `Players join under Online, or with: tournament ${name}`);
			});
		},
	}),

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

	order({
		name: 'tournament list',
		description: 'list the tournaments',
		job,
		fields: {json: asJson},
		async run(context): Promise<Answer> {
			const views: TournamentView[] = [];
			await tournamentsOf(context).catchUp();
			for (const runner of (await tournamentsOf(context).all()).toReversed()) {
				await runner.refreshNames();
				views.push(runner.view);
			}

			const lines = views.map((view) => [
				view.name,
				describeTournamentTerms(view),
				count(view.players, 'player'),
				`${view.stage === 'open' ? 'open' : describeStage(view)}${view.endedBecause ? `; it ended after round ${view.round}, since ${view.endedBecause}` : ''}`,
			]);
			return {
				lines: views.length === 0 ? ['There is no tournament.'] : inColumns(lines),
				table: {
					columns: [
						'name',
						'format',
						'mode',
						'clock',
						'days',
						'state',
						'round',
						'rounds',
						'players',
						'endedBecause',
					],
					rows: views.map((view) => ({...tournamentJson(view), endedBecause: view.endedBecause ?? null})),
				},
			};
		},
	}),

	tournamentOrder({
		name: 'tournament delete',
		description: 'remove a tournament, and call off its games',
		job,
		fields: {},
		run: ({host}, runner): Promise<Answer> =>
			deleteCompetition(host.offers.competitions.ofTournament(runner)),
	}),
];

import * as z from 'zod/mini';
import {inColumns} from '../../common/columns.ts';
import type {Fields, ValuesOf} from '../../common/definition.ts';
import {parseName} from '../../common/player-names.ts';
import {listOf, rules, text, turnSeconds, whole} from '../../common/schemas.ts';
import {count} from '../../engine/notation/notation.ts';
import type {Refusal} from '../../engine/refusal.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {canBeDuelled} from '../../engine/rules/rules.ts';
import {deal} from '../../host/games/new-game.ts';
import type {Change, Runner} from '../../host/tournaments/runner.ts';
import type {Tournaments} from '../../host/tournaments/tournaments.ts';
import {defaultTurnSeconds} from '../../protocol/lobby/timing.ts';
import {tournamentJson} from '../../protocol/tournaments/json.ts';
import {
	describeStage,
	describeTournamentTerms,
	describeWinners,
} from '../../protocol/tournaments/sentences.ts';
import type {TournamentView} from '../../protocol/tournaments/views.ts';
import {withEntry, withoutPlayer, withSeeding} from '../../scoring/tournaments/entries.ts';
import {withRuling} from '../../scoring/tournaments/results.ts';
import type {Pace, Tournament} from '../../scoring/tournaments/tournament.ts';
import {
	entrantOf,
	mostDaysARound,
	mostEntrants,
	mostRounds,
	pairedEntrants,
	tournamentFormats,
} from '../../scoring/tournaments/tournament.ts';
import type {Named} from '../accounts/find-player.ts';
import {findPlayer} from '../accounts/find-player.ts';
import type {AdminContext, OrderDefinition} from '../context.ts';
import {noFields, order} from '../context.ts';
import type {Report} from '../report.ts';
import {say} from '../report.ts';
import {sayDeleted} from './restore.ts';

function tournamentsOf({host}: AdminContext): Tournaments {
	if (!host.offers.tournaments) {
		throw new Error('An order was given to a host that is not a server');
	}

	return host.offers.tournaments;
}

/** Defines an order about the tournament that its `name` field names. */
function tournamentOrder<Of extends Fields>(
	fields: () => Of,
	run: (context: AdminContext, runner: Runner, given: ValuesOf<Of>) => Promise<Report | Refusal>,
): OrderDefinition<Of & {name: z.ZodMiniString}> {
	return order(
		() => ({name: text(), ...fields()}),
		async (context, given) => {
			const runner = await tournamentsOf(context).find((given as unknown as {name: string}).name);
			return isRefusal(runner) ? runner : run(context, runner, given as unknown as ValuesOf<Of>);
		},
	);
}

/** Makes a change, and waits for what follows from it. `describe` is asked once the change is made. */
async function carryOut(runner: Runner, change: Change, describe: () => string): Promise<Report | Refusal> {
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

		const [holder] = await context.accounts.storage('holdersOfAccounts', [player.id]);
		if (holder?.isBanned) {
			return refuse(`${player.name} is banned`);
		}

		players.push(player);
	}

	return players;
}

const roundsField = (): z.ZodMiniOptional<z.ZodMiniNumberFormat> => z.optional(whole(1, mostRounds));
const onlySwissRounds = refuse(
	'--rounds goes only with a Swiss tournament; the others have as many as their players need',
);

export const tournamentOrders = {
	'tournament create': order(
		() => ({
			name: text(),
			format: z.enum(tournamentFormats),
			rules: rules(),
			rounds: roundsField(),
			clock: z.optional(turnSeconds()),
			days: z.optional(whole(1, mostDaysARound)),
		}),
		async (context, {format, rules, rounds, clock = defaultTurnSeconds, days, ...typed}) => {
			const {
				resources,
				offers: {lobby},
			} = context.host;
			const name = parseName(typed.name);
			if (isRefusal(name) || (rounds !== undefined && format !== 'swiss')) {
				return isRefusal(name) ? name : onlySwissRounds;
			}

			const dealt = canBeDuelled(rules)
				? await deal(rules, resources.random, resources.solver())
				: refuse('A duel needs rules that mark the shots');
			const pace: Pace = days === undefined ? {type: 'live', turnSeconds: clock} : {type: 'days', days};
			const terms = {name, format, rules, pace, plannedRounds: rounds};
			const refusal = isRefusal(dealt) ? dealt : await tournamentsOf(context).create(terms);
			if (refusal) {
				return refusal;
			}

			const sentence = `The tournament ${name} is open: ${describeTournamentTerms(terms)}.`;
			lobby?.tellAll(sentence);
			return say(sentence, `Players join under Online, or with: tournament ${name}`);
		},
	),

	'tournament add': tournamentOrder(
		() => ({players: listOf(text(), mostEntrants)}),
		async (context, runner, given) => {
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
	),

	'tournament withdraw': tournamentOrder(
		() => ({player: text()}),
		async (context, runner, given) => {
			const player = await findPlayer(context, given.player);
			return isRefusal(player)
				? player
				: carryOut(
						runner,
						(tournament) => withoutPlayer(tournament, player.id, {byAdmin: true}),
						() => `${player.name} is withdrawn from ${runner.view.name}.`,
					);
		},
	),

	'tournament start': tournamentOrder(
		() => ({rounds: roundsField()}),
		async ({accounts}, runner, {rounds}) => {
			const start: Change = async (open) => {
				const ratings = await accounts.storage(
					'ratings',
					open.entrants.map(({player}) => player),
				);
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
	),

	'tournament result': tournamentOrder(
		() => ({winner: text(), round: roundsField()}),
		async (context, runner, given) => {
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
	),

	'tournament delete': tournamentOrder(noFields, async (context, runner) => {
		await tournamentsOf(context).delete(runner);
		return sayDeleted('tournament', runner.tournament.name);
	}),

	'tournament list': order(noFields, async (context) => {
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
	}),
};

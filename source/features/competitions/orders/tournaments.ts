import type {AdminContext} from '../../../admin/context.ts';
import {say} from '../../../admin/report.ts';
import {option, requiredOption} from '../../../cli/arguments/fields.ts';
import {asJson} from '../../../cli/arguments/options.ts';
import {rulesField} from '../../../cli/arguments/rule-options.ts';
import {oneOf, UsageError, wholeNumber} from '../../../cli/arguments/value-types.ts';
import {type Answer, nameArgument, type OrderDefinition, order} from '../../../cli/orders/order.ts';
import {inColumns} from '../../../common/columns.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, listChoices} from '../../../engine/refusal.ts';
import {defaultDuelMode, duelModeNames} from '../../../engine/rules/modes.ts';
import {duelProblem} from '../../../engine/rules/rules.ts';
import {titleOf} from '../../../engine/rules/setup.ts';
import {deal} from '../../../host/games/new-game.ts';
import {defaultTurnSeconds, turnSecondChoices} from '../../duels/feature.ts';
import type {Tournaments} from '../host/tournaments/tournaments.ts';
import type {TournamentView} from '../protocol/tournaments.ts';
import type {Pace} from '../scoring/tournaments/tournament.ts';
import {mostDaysARound, tournamentFormats} from '../scoring/tournaments/tournament.ts';
import {tournamentJson} from '../text/tournament-json.ts';
import {describeStage, describeTournamentTerms} from '../text/tournaments.ts';
import {classOption} from './class-option.ts';
import {deleteCompetition} from './restore.ts';
import {onlySwissRounds, roundsOption, runningOrders, tournamentOrder} from './running-tournaments.ts';

function tournamentsOf({host}: AdminContext): Tournaments {
	return host.offers.competitions.tournaments;
}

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
			class: classOption,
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

			const audience = await offers.classes.choose(typed.class);
			if (isRefusal(audience)) {
				return audience;
			}

			const dealt = duelProblem(rules) ?? (await deal(rules, resources.random, resources.solver()));
			const pace: Pace = days === undefined ? {type: 'live', turnSeconds: clock} : {type: 'days', days};
			if (isRefusal(dealt)) {
				return dealt;
			}

			return offers.competitions.withFreeName(typed.name, async (name) => {
				const terms = {name, format, rules, pace, plannedRounds: rounds, ...audience};
				const tournament = await tournamentsOf(context).create(terms);
				const sentence = `The tournament ${name} is open: ${describeTournamentTerms(terms, titleOf)}.`;
				offers.competitions.announce(tournament, sentence);
				return say(sentence, `Players join under Online, or with: tournament ${name}`);
			});
		},
	}),

	...runningOrders,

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
				describeTournamentTerms(view, titleOf),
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

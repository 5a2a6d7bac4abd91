import type {Command, Option} from 'commander';
import type {Order} from '../../admin/orders.ts';
import {defaultDuelMode, duelModeNames} from '../../engine/rules/modes.ts';
import {defaultTurnSeconds, turnSecondChoices} from '../../protocol/lobby/timing.ts';
import type {TournamentFormat} from '../../scoring/tournaments/tournament.ts';
import {
	mostDaysARound,
	mostEntrants,
	mostRounds,
	tournamentFormats,
} from '../../scoring/tournaments/tournament.ts';
import {addRestoreOrder} from './admin-restore.ts';
import {choiceOption, numberOption, UsageError} from './options.ts';
import type {RuleFlags} from './rule-options.ts';
import {addRuleOptions, rulesFrom} from './rule-options.ts';

type CreateFlags = RuleFlags & {format: TournamentFormat; rounds?: number; clock?: number; days?: number};

function optionalNumber(flag: string, description: string, range: [number, number]): Option {
	return numberOption(flag, description, range, 0).default(undefined);
}

const roundsOption = (): Option =>
	optionalNumber('--rounds', 'of a Swiss; by default enough to find one winner', [1, mostRounds]);

export function addTournamentOrders(
	admin: Command,
	give: (order: Order, flags?: {json?: boolean}) => void,
): void {
	const tournament = admin.command('tournament').description('create, fill, start and correct tournaments');
	const clockRange: [number, number] = [Math.min(...turnSecondChoices), Math.max(...turnSecondChoices)];
	addRuleOptions(tournament.command('create <name>'), duelModeNames, defaultDuelMode)
		.description('open a tournament for players to join')
		.addOption(choiceOption('format', tournamentFormats).makeOptionMandatory())
		.addOption(roundsOption())
		.addOption(
			optionalNumber(
				'--clock',
				`live games, with so many seconds a turn (${defaultTurnSeconds} by default)`,
				clockRange,
			),
		)
		.addOption(
			optionalNumber('--days', "duels in the players' own time, with so many days a round", [
				1,
				mostDaysARound,
			]),
		)
		.action((name: string, {format, rounds, clock, days, ...flags}: CreateFlags) => {
			if (clock !== undefined && days !== undefined) {
				throw new UsageError('Choose --clock or --days, not both');
			}

			if (rounds !== undefined && format !== 'swiss') {
				throw new UsageError('--rounds goes only with --format swiss');
			}

			give({
				type: 'tournament create',
				name,
				format,
				rounds,
				clock,
				days,
				rules: rulesFrom(flags, defaultDuelMode),
			});
		});
	tournament
		.command('add <name> <players...>')
		.description('enter players, or bring them back')
		.action((name: string, players: string[]) => {
			if (players.length > mostEntrants) {
				throw new UsageError(`A tournament takes at most ${mostEntrants} players`);
			}

			give({type: 'tournament add', name, players});
		});
	tournament
		.command('withdraw <name> <player>')
		.description('take a player out; they lose any game that they are in')
		.action((name: string, player: string) => give({type: 'tournament withdraw', name, player}));
	tournament
		.command('start <name>')
		.description('pair the first round; the rest runs by itself')
		.addOption(roundsOption())
		.action((name: string, {rounds}: {rounds?: number}) => give({type: 'tournament start', name, rounds}));
	tournament
		.command('result <name> <winner>')
		.description("decide a player's current game, or correct its result")
		.addOption(optionalNumber('--round', 'correct their game of an earlier round', [1, mostRounds]))
		.action((name: string, winner: string, {round}: {round?: number}) =>
			give({type: 'tournament result', name, winner, round}),
		);
	tournament
		.command('list')
		.description('list the tournaments')
		.option('--json', 'as JSON')
		.action((flags) => give({type: 'tournament list'}, flags));
	tournament
		.command('delete <name>')
		.description('remove a tournament, and call off its games')
		.action((name: string) => give({type: 'tournament delete', name}));
	addRestoreOrder(tournament, give, 'tournament');
}

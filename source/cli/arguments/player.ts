import type {Command} from 'commander';
import type {StartCommand} from '../../client/actions.ts';
import {isDay} from '../../engine/calendar.ts';
import {quote} from '../../engine/refusal.ts';
import {type DuelLevel, defaultDuelLevel, duelLevels} from '../../engine/rules/levels.ts';
import {
	defaultDuelMode,
	defaultMode,
	duelModeNames,
	modeNames,
	usualTurns,
} from '../../engine/rules/modes.ts';
import type {HouseRule, Rules} from '../../engine/rules/rules.ts';
import {mostDays} from '../../protocol/correspondence/views.ts';
import {defaultTurnSeconds, turnSecondChoices} from '../../protocol/lobby/timing.ts';
import type {PrivateChoices} from '../../protocol/lobby/views.ts';
import {choiceOption, nameOption, numberOption, seedOption, UsageError} from './options.ts';
import type {GameRequest, PlayerRequest} from './request.ts';
import {addRuleOptions, choosesRules, type RuleFlags, rulesFrom} from './rule-options.ts';

type PlayFlags = RuleFlags & {seed?: string; reveal?: boolean; daily?: true | string};
type TurnFlags = RuleFlags & {salvo?: boolean; shootAgain?: boolean};
type DuelFlags = TurnFlags & {level: DuelLevel; friend?: string; seed?: string};
type MatchFlags = TurnFlags & {clock: number; watchers?: boolean; days?: number};

export function gameRequest(program: Command, startCommand?: StartCommand): GameRequest {
	const {plain, quiet} = program.opts<{plain?: boolean; quiet?: boolean}>();
	return {command: 'game', startCommand, plain: plain === true || quiet === true, quiet};
}

function addPlay(program: Command, open: (startCommand: StartCommand) => void): void {
	const revealChoices = new Set<boolean>();
	addRuleOptions(program.command('play').description('start a solo game'), modeNames)
		.addOption(seedOption('hide the fleet that this text stands for (unranked)'))
		.option('--reveal', 'list the ships after every shot (unranked)')
		.option('--no-reveal', 'do not ask whether to show the ships')
		.option('--daily [day]', "play today's board, or a past one, such as 2026-01-31 (unranked)")
		.on('option:reveal', () => revealChoices.add(true))
		.on('option:no-reveal', () => revealChoices.add(false))
		.action((flags: PlayFlags) => {
			const {seed, reveal, daily} = flags;
			if (revealChoices.size > 1) {
				throw new UsageError('Choose --reveal or --no-reveal, not both');
			}

			if (daily && (choosesRules(flags) || seed || reveal)) {
				throw new UsageError('Choose --daily, or any of the rules, --seed and --reveal, but not both');
			}

			const day = daily === true ? undefined : daily;
			if (day !== undefined && !isDay(day)) {
				throw new UsageError(`--daily takes a day such as 2026-01-31, or nothing, not ${quote(day)}`);
			}

			open(
				daily
					? {type: 'openDaily', day}
					: {type: 'startSolo', rules: rulesFrom(flags, defaultMode), seed, reveal},
			);
		});
}

function addDuelOptions(command: Command): Command {
	return addRuleOptions(command, duelModeNames, defaultDuelMode)
		.option('--salvo', 'one shot for each of your ships afloat')
		.option('--shoot-again', 'shoot again after a hit, as is usual in sea-battle')
		.option('--no-shoot-again', 'one shot a turn');
}

function duelRulesFrom(flags: TurnFlags): {rules: Rules; house: HouseRule} {
	const {mode = defaultDuelMode, salvo, shootAgain} = flags;
	if (salvo && shootAgain) {
		throw new UsageError('Choose --salvo or --shoot-again, not both');
	}

	const usual = shootAgain === undefined ? usualTurns[mode] : undefined;
	const house = salvo ? 'salvo' : shootAgain ? 'shoot-again' : (usual ?? 'standard');
	return {rules: rulesFrom(flags, mode), house};
}

function addDuel(program: Command, open: (startCommand: StartCommand) => void): void {
	addDuelOptions(program.command('duel').description('duel the computer, or a friend at your keyboard'))
		.addOption(choiceOption('level', duelLevels, defaultDuelLevel))
		.addOption(nameOption('--friend <name>', 'take turns at this keyboard with the person of that name'))
		.addOption(seedOption("fix the computer's fleet and shots (not counted)"))
		.action((flags: DuelFlags, command: Command) => {
			const {level, friend, seed} = flags;
			if (friend && (seed || command.getOptionValueSource('level') === 'cli')) {
				throw new UsageError('Choose --friend, or any of --level and --seed, but not both');
			}

			open({type: 'startDuel', ...duelRulesFrom(flags), opponent: friend ? 'friend' : level, friend, seed});
		});
}

/** The commands that run at the machine and over SSH alike. */
export function addPlayerCommands(program: Command, request: (request: PlayerRequest) => void): void {
	const open = (startCommand: StartCommand): void => request(gameRequest(program, startCommand));
	addPlay(program, open);
	program
		.command('resume')
		.description('carry on with an unfinished game')
		.argument('[game]', "a game's id; the latest by default")
		.action((game?: string) => open({type: 'resume', game}));
	addDuel(program, open);

	addRuleOptions(program.command('scores').description('print the high scores'), modeNames)
		.option('--form', 'by the mean adjusted score of the last ten ranked games')
		.option('--json', 'as JSON')
		.action((flags: RuleFlags & {form?: boolean; json?: boolean}) =>
			request({
				command: 'scores',
				rules: choosesRules(flags) ? rulesFrom(flags, defaultMode) : undefined,
				form: flags.form === true,
				json: flags.json === true,
			}),
		);

	program
		.command('review')
		.description('show the skill and the luck in a finished game')
		.argument('[game]', "a game's id, as history shows it (the latest by default)")
		.option('--json', 'as JSON')
		.action((game: string | undefined, {json = false}: {json?: boolean}) =>
			request({command: 'review', game, json, plain: gameRequest(program).plain}),
		);

	program
		.command('train')
		.description('practise on your own mistakes, and on positions with a best answer')
		.action(() => {
			const {plain, quiet} = gameRequest(program);
			request({command: 'train', plain, quiet});
		});

	program
		.command('history')
		.description('list your games, with their ids and your form')
		.option('--json', 'as JSON')
		.action(({json = false}: {json?: boolean}) => request({command: 'history', json}));

	program
		.command('discard')
		.description('give up an unfinished game')
		.argument('<game>', "a game's id, as history shows it")
		.action((game: string) => request({command: 'discard', game}));

	program
		.command('forget')
		.description('make nemesis forget your duels')
		.action(() => request({command: 'forget'}));
}

function addMatchOptions(command: Command): Command {
	const range: [number, number] = [Math.min(...turnSecondChoices), Math.max(...turnSecondChoices)];
	return addDuelOptions(command)
		.addOption(
			numberOption('--clock', `seconds a turn, from ${range.join(' to ')}`, range, defaultTurnSeconds),
		)
		.option('--watchers', 'let others watch')
		.addOption(
			numberOption(
				'--days',
				`play in your own time, within so many days, from 1 to ${mostDays}`,
				[1, mostDays],
				0,
			).default(undefined),
		);
}

function matchChoicesFrom(flags: MatchFlags): PrivateChoices {
	return {...duelRulesFrom(flags), turnSeconds: flags.clock, isPublic: flags.watchers};
}

/** A challenge to the player with a name, or else a game with a code. */
function offerFrom(command: Command, name?: string): StartCommand {
	const flags = command.opts<MatchFlags>();
	const {days, watchers, shootAgain = false} = flags;
	if (days === undefined) {
		return name === undefined
			? {type: 'openPrivate', ...matchChoicesFrom(flags)}
			: {type: 'challenge', name, ...matchChoicesFrom(flags)};
	}

	if (watchers || command.getOptionValueSource('clock') === 'cli') {
		throw new UsageError('Choose --days, or any of --clock and --watchers, but not both');
	}

	// A mode that usually has shoot-again is played without it, unless that was asked for by name.
	return {type: 'sendChallenge', name, days, ...duelRulesFrom({...flags, shootAgain})};
}

export function addRemoteCommands(program: Command, request: (request: PlayerRequest) => void): void {
	const open = (startCommand: StartCommand): void => request(gameRequest(program, startCommand));
	program
		.command('lobby')
		.description('meet the other players, and chat')
		.action(() => open({type: 'followLobby', isFollowing: true}));
	program
		.command('who')
		.description('list who is online, and the duels that can be watched')
		.action(() => request({command: 'who'}));
	program
		.command('match')
		.description('play a quick match against the next player')
		.action(() => open({type: 'quickMatch'}));
	addMatchOptions(program.command('challenge').description('ask a player for a duel'))
		.argument('<name...>', 'their name; with --days, they need not be online')
		.action((name: string[], _: MatchFlags, command: Command) => open(offerFrom(command, name.join(' '))));
	addMatchOptions(program.command('host').description('open a private game, and print its code')).action(
		(_: MatchFlags, command: Command) => open(offerFrom(command)),
	);
	program
		.command('watch')
		.description('follow a duel')
		.argument('[name...]', "a player's name or a duel's id; the latest duel by default")
		.action((name: string[]) => open({type: 'watch', game: name.join(' ') || undefined}));
	program
		.command('join')
		.description("join a friend's private game")
		.argument('<code>', 'the code that they were given')
		.action((code: string) => open({type: 'join', code}));
}

import type {Command} from 'commander';
import {type DuelLevel, defaultDuelLevel, duelLevels} from '../engine/levels.ts';
import {
	defaultDuelMode,
	defaultMode,
	duelModeNames,
	type ModeName,
	modeNames,
	modes,
} from '../engine/modes.ts';
import {choiceOption, seedOption, UsageError} from './options.ts';
import type {PlayerRequest} from './request.ts';

type PlayFlags = {mode?: ModeName; seed?: string; reveal?: boolean; daily?: boolean};
type DuelFlags = {mode: ModeName; level: DuelLevel; seed?: string; salvo?: boolean; shootAgain?: boolean};

/** The commands that run at the machine and over SSH alike. */
export function addPlayerCommands(program: Command, request: (request: PlayerRequest) => void): void {
	const plain = (): boolean => program.opts().plain === true;
	const revealChoices = new Set<boolean>();
	program
		.command('play')
		.description('start a solo game')
		.addOption(choiceOption('mode', modeNames))
		.addOption(seedOption('hide the fleet that this text stands for (unranked)'))
		.option('--reveal', 'list the ships after every shot (unranked)')
		.option('--no-reveal', 'do not ask whether to show the ships')
		.option('--daily', "play today's board")
		.on('option:reveal', () => revealChoices.add(true))
		.on('option:no-reveal', () => revealChoices.add(false))
		.action(({mode, seed, reveal, daily}: PlayFlags) => {
			if (revealChoices.size > 1) {
				throw new UsageError('Choose --reveal or --no-reveal, not both');
			}

			if (daily && (mode || seed || reveal)) {
				throw new UsageError('Choose --daily, or any of --mode, --seed and --reveal, but not both');
			}

			request(
				daily
					? {command: 'daily', plain: plain()}
					: {command: 'play', rules: modes[mode ?? defaultMode], seed, reveal, plain: plain()},
			);
		});

	program
		.command('resume')
		.description('carry on with an unfinished game')
		.argument('[game]', "a game's id; the latest by default")
		.action((game?: string) => request({command: 'resume', game, plain: plain()}));

	program
		.command('duel')
		.description('duel the computer')
		.addOption(choiceOption('mode', duelModeNames, defaultDuelMode))
		.addOption(choiceOption('level', duelLevels, defaultDuelLevel))
		.option('--salvo', 'one shot for each of your ships afloat')
		.option('--shoot-again', 'shoot again after a hit')
		.addOption(seedOption("fix the computer's fleet and shots (not counted)"))
		.action(({mode, level, seed, salvo, shootAgain}: DuelFlags) => {
			if (salvo && shootAgain) {
				throw new UsageError('Choose --salvo or --shoot-again, not both');
			}

			const house = salvo ? 'salvo' : shootAgain ? 'shoot-again' : 'standard';
			request({command: 'duel', rules: modes[mode], level, house, seed, plain: plain()});
		});

	program
		.command('scores')
		.description('print the high scores')
		.addOption(choiceOption('mode', modeNames))
		.option('--json', 'as JSON')
		.action(({mode, json = false}: {mode?: ModeName; json?: boolean}) =>
			request({command: 'scores', mode, json}),
		);

	program
		.command('review')
		.description('show the skill and the luck in a finished game')
		.argument('[game]', "a game's id, as History shows it; the latest by default")
		.option('--json', 'as JSON')
		.action((game: string | undefined, {json = false}: {json?: boolean}) =>
			request({command: 'review', game, json, plain: plain()}),
		);
}

export function addRemoteCommands(program: Command, request: (request: PlayerRequest) => void): void {
	program
		.command('join')
		.description("join a friend's private game")
		.argument('<code>', 'the code that they were given')
		.action((code: string) => request({command: 'join', code, plain: program.opts().plain === true}));
}

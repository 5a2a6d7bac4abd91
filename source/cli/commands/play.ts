// The commands that start, resume and give up a player's own games.
import type {StartCommand} from '../../client/actions.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {defaultDuelLevel, duelLevels} from '../../engine/rules/levels.ts';
import {defaultMode, modeNames} from '../../engine/rules/modes.ts';
import {argument, option, optionalArgument, strictToggle} from '../arguments/fields.ts';
import {choiceOption, dailyOption, seedOption} from '../arguments/options.ts';
import {choosesRules, duelRules, ruleFlags, rulesFrom} from '../arguments/rule-options.ts';
import {anyText, playerName, UsageError} from '../arguments/value-types.ts';
import {command} from '../command.ts';
import {fail, printLines} from '../io/output.ts';
import {findLatestUnfinished, findUnfinished} from '../unfinished.ts';
import {gameCommand} from './game-command.ts';

export const play = gameCommand({
	name: 'play',
	description: 'start a solo game',
	where: 'anywhere',
	fields: {
		flags: ruleFlags(modeNames),
		seed: seedOption('hide the fleet that this text stands for (unranked)'),
		reveal: strictToggle(
			'--reveal',
			'list the ships after every shot (unranked)',
			'do not ask whether to show the ships',
		),
		daily: dailyOption("play today's board, or a past one, such as 2026-01-31 (unranked)"),
	},
	opens({flags, seed, reveal, daily}): StartCommand {
		if (daily && (choosesRules(flags) || seed || reveal)) {
			throw new UsageError('Choose --daily, or any of the rules, --seed and --reveal, but not both');
		}

		return daily
			? {type: 'openDaily', day: daily.day}
			: {type: 'startSolo', rules: rulesFrom(flags, defaultMode), seed, reveal};
	},
});

const resumeGame = gameCommand({
	name: 'resume',
	description: 'carry on with an unfinished game',
	where: 'anywhere',
	fields: {game: optionalArgument('[game]', "a game's id; the latest by default", anyText)},
	opens: ({game}): StartCommand => ({type: 'resume', game}),
});

export const resume = command({
	...resumeGame,
	async run(context, values): Promise<number> {
		const id = 'game' in values.start ? values.start.game : undefined;
		const other = id === undefined ? await findLatestUnfinished(context) : await findUnfinished(context, id);
		return other ? other.part.resume(context, other.id) : resumeGame.run(context, values);
	},
});

export const duel = gameCommand({
	name: 'duel',
	description: 'duel the computer, or a friend at your keyboard',
	where: 'anywhere',
	fields: {
		terms: duelRules,
		level: choiceOption('level', duelLevels, defaultDuelLevel),
		friend: option('--friend <name>', 'take turns at this keyboard with the person of that name', playerName),
		seed: seedOption("fix the computer's fleet and shots (not counted)"),
	},
	opens({terms: {rules, house}, level, friend, seed}): StartCommand {
		if (friend && (seed || level)) {
			throw new UsageError('Choose --friend, or any of --level and --seed, but not both');
		}

		const opponent = friend ? 'friend' : (level ?? defaultDuelLevel);
		return {type: 'startDuel', rules, house, opponent, friend, seed};
	},
});

export const discard = command({
	name: 'discard',
	description: 'give up an unfinished game',
	where: 'anywhere',
	fields: {game: argument('<game>', "a game's id, as history shows it", anyText)},
	async run(context, values): Promise<number> {
		const other = await findUnfinished(context, values.game);
		if (other) {
			return other.part.discard(context, other.id);
		}

		const {session, stdio} = context;
		const game = values.game.toLowerCase();
		const unfinished = await session.send({type: 'unfinished'});
		const isDuel = !isRefusal(unfinished) && unfinished.some(({id, policy}) => id === game && policy.duel);
		const refusal = await session.send({type: 'giveUp', game});
		if (refusal) {
			return fail(stdio, refusal);
		}

		printLines(stdio, [isDuel ? `You resigned game ${game}.` : `Game ${game} discarded.`]);
		return 0;
	},
});

export const forget = command({
	name: 'forget',
	description: 'make nemesis forget your duels',
	where: 'anywhere',
	fields: {},
	async run({session, stdio}): Promise<number> {
		const refusal = await session.send({type: 'forgetDuels'});
		if (refusal) {
			return fail(stdio, refusal);
		}

		printLines(stdio, ['Nemesis has forgotten your duels.']);
		return 0;
	},
});

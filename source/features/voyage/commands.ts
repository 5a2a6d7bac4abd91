import os from 'node:os';
import {option, optionWithDefault} from '../../cli/arguments/fields.ts';
import {asJson, levelsOption, seedOption} from '../../cli/arguments/options.ts';
import {wholeNumber} from '../../cli/arguments/value-types.ts';
import {type CommandsPart, command, localCommand} from '../../cli/command.ts';
import {ranks} from './voyage.ts';

const rankNumber = wholeNumber(1, ranks.length);

const voyage = command({
	name: 'voyage',
	description: 'cross seven seas on one stock of missiles',
	where: 'anywhere',
	fields: {
		seed: seedOption('sail the voyage that this text stands for (unranked)'),
		rank: option('--rank <number>', 'from 1 to 5; finishing at one opens the next', rankNumber),
	},
	showsScreen: (): boolean => true,
	run: async (context, {seed, rank}): Promise<number> =>
		(await import('./commands/run.ts')).runVoyage(context, seed, rank),
});

const scores = command({
	name: 'scores',
	flag: '--voyage',
	description: 'those of voyages',
	where: 'anywhere',
	fields: {json: asJson},
	run: async (context, {json}): Promise<number> =>
		(await import('./commands/run.ts')).runScores(context, json),
});

const simulate = localCommand({
	name: 'simulate',
	flag: '--voyage',
	description: 'have the levels sail whole voyages',
	fields: {
		levels: levelsOption('the levels to sail'),
		games: optionWithDefault('--games <number>', 'voyages for each level', wholeNumber(1, 1_000_000), 100),
		rank: optionWithDefault('--rank <number>', "the voyages' rank, from 1 to 5", rankNumber, 1),
		seed: seedOption('repeat the same voyages'),
		json: asJson,
	},
	async run({stdio, openPool, random}, request): Promise<number> {
		const {runSimulate} = await import('./commands/simulate.ts');
		return runSimulate(request, stdio, await openPool(os.availableParallelism()), random);
	},
});

const commands: CommandsPart = [voyage, scores, simulate];
export default commands;

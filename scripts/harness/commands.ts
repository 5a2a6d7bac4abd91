import assert from 'node:assert/strict';
import type {Definition, RequestOf} from '../../source/common/definition.ts';
import type {Rules} from '../../source/engine/rules/rules.ts';
import {eventCommands, tournamentCommands} from '../../source/features/competitions/protocol/commands.ts';
import {chatCommands, correspondenceCommands, duelCommands} from '../../source/features/duels/protocol.ts';
import {puzzleCommands} from '../../source/features/puzzles/protocol.ts';
import {scoreCommands} from '../../source/features/scores/protocol.ts';
import {trainingCommands} from '../../source/features/training/protocol.ts';
import {voyageCommands} from '../../source/features/voyage/protocol.ts';
import type {Command, Commands, CommandType} from '../../source/protocol/commands.ts';
import {coreCommands} from '../../source/protocol/commands.ts';
import type {GameView} from '../../source/protocol/games/views.ts';

/** The compiler asks for each feature's commands here. */
const commands: Pick<Commands, CommandType> = {
	...coreCommands,
	...duelCommands,
	...chatCommands,
	...correspondenceCommands,
	...eventCommands,
	...tournamentCommands,
	...trainingCommands,
	...puzzleCommands,
	...scoreCommands,
	...voyageCommands,
};

/** Values for a well-formed request, by the name of the field, or for one type as `type.field`. */
export type Samples = Readonly<Record<string, unknown>>;

/** One well-formed request of each type. A required field that has no sample takes any value that it allows. */
export function examplesOf<Table extends Record<string, Definition>>(
	table: Table,
	samples: Samples,
): {[Type in keyof Table]: Extract<RequestOf<Table>, {type: Type}>} {
	const examples = Object.entries(table).map(([type, {fields}]) => {
		const values = Object.entries(fields()).flatMap(([field, schema]) => {
			const sample = samples[Object.hasOwn(samples, `${type}.${field}`) ? `${type}.${field}` : field];
			const choices = (schema as {options?: unknown[]}).options ?? [];
			const tried = [sample, undefined, ...choices, true, 1, 'spring'];
			const index = tried.findIndex((value) => schema.safeParse(value).success);
			assert.notEqual(index, -1, `The field ${field} of ${type} needs a sample`);
			return tried[index] === undefined ? [] : [[field, tried[index]]];
		});
		return [type, {type, ...Object.fromEntries(values)}];
	});
	return Object.fromEntries(examples);
}

/** One well-formed command of each type, for a player at this game. */
export function everyCommand(
	view: GameView | null,
	code: string | undefined,
	rules: Rules,
	offer = 1,
): {[Type in CommandType]: Extract<Command, {type: Type}>} {
	const game = view?.id ?? 'none';
	const ships = view?.draft?.map(({bow, direction}) => ({bow, direction})) ?? [];
	const fired = view?.waters[view.side === 1 ? 0 : 1].counters.fired ?? 0;
	const cell = {row: Math.floor(fired / rules.columns) % rules.rows, column: fired % rules.columns};
	return examplesOf(commands, {
		game,
		rules,
		ships,
		cell,
		offer,
		code,
		cells: [cell],
		use: {weapon: 'sonar', cell},
		games: [game],
		aimed: [],
		side: 0,
		shot: 0,
		skip: 0,
		shown: false,
		kind: 'water',
		house: 'standard',
		pace: {turnSeconds: 300},
		isPublic: true,
		settings: {vim: true},
		choices: {soloRules: rules},
		'arrange.ships': [...ships.slice(0, 1), null],
		'resume.game': undefined,
		'finished.game': undefined,
		'say.game': view?.policy.match && game,
		'streak.day': '2030-03-10',
		'challenge.name': 'guest',
		'mute.name': 'guest',
		'rename.name': `captain ${game}`,
	});
}

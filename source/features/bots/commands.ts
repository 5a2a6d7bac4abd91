import os from 'node:os';
import {optionalArgument} from '../../cli/arguments/fields.ts';
import {filePath} from '../../cli/arguments/value-types.ts';
import {type CommandsPart, localCommand} from '../../cli/command.ts';
import {review, reviewLocally} from '../../cli/commands/review.ts';
import {unlessAborted} from '../../cli/io/abort.ts';
import {fail} from '../../cli/io/output.ts';
import {isRefusal} from '../../engine/refusal.ts';
import {simulateRequest} from './commands/simulate-flags.ts';

const simulate = localCommand({
	name: 'simulate',
	description: 'play computer players and bots, and compare them',
	fields: {request: simulateRequest},
	async run({stdio, openPool}, {request}): Promise<number> {
		const {runSimulate} = await import('./commands/simulate.ts');
		return runSimulate(request, stdio, await openPool(os.availableParallelism()));
	},
});

/** At the machine, `review` also takes a file. */
const reviewGameOrFile = localCommand({
	name: review.name,
	description: review.description,
	fields: {
		...review.fields,
		game: optionalArgument(
			'[game]',
			"a game's id, as history shows it (the latest by default), or a file from simulate --save",
			filePath,
		),
	},
	async run(place, {game, json}): Promise<number | undefined> {
		if (game === undefined || !/[./\\]/.test(game)) {
			return reviewLocally(place, {game, json});
		}

		const {openSavedGame} = await import('./commands/saved-games.ts');
		const saved = await unlessAborted(openSavedGame(game), place.stdio.signal);
		if (isRefusal(saved)) {
			return fail(place.stdio, saved);
		}

		return saved && reviewLocally(place, {game: saved.record.id, json}, saved);
	},
});

const commands: CommandsPart = [simulate, reviewGameOrFile];
export default commands;

import {loadParts} from '../common/parts.ts';
import type {Feature} from '../feature.ts';
import type {CommandDefinition} from './command.ts';
import {discard, duel, forget, play, resume} from './commands/play.ts';
import {review} from './commands/review.ts';

/** Every command of the core and of the features, in the order of the help. */
export async function loadCommands(features: readonly Feature[]): Promise<CommandDefinition[]> {
	const parts = await loadParts(features, ({commands}) => commands);
	return [play, resume, duel, review, discard, forget, ...parts.flat()];
}

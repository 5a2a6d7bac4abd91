import * as z from 'zod/mini';
import {choices, rules, settings, text} from '../../common/schemas.ts';
import {command} from '../command.ts';

export const accountCommands = {
	rename: command(() => ({name: text()})),
	/** The change takes effect even if it cannot be saved. */
	changeProfile: command(() => ({
		settings: z.optional(z.partial(settings())),
		choices: z.optional(choices()),
		/** The name of kept rules to drop. */
		forget: z.optional(text()),
	})),
	keepRules: command(() => ({name: text(), rules: rules()})),
	/** Makes nemesis forget every duel so far. */
	forgetDuels: command(),
};

import type * as z from 'zod/mini';
import type {Definition, Fields} from '../common/definition.ts';
import {text, whole} from '../common/schemas.ts';

type CommandDefinition<Of extends Fields, Answer> = Definition<Of> & {
	/** Says what the host answers with, unless it refuses. Most commands have no answer. */
	answers<Next>(): CommandDefinition<Of, Next>;
	/** Never set: it only carries the type. */
	readonly answer?: {readonly value: Answer};
};

/** Defines something that a client can ask of the host. Its type and its check both follow from the fields. */
export function command<Of extends Fields = Record<never, never>>(
	fields = (): Of => ({}) as Of,
): CommandDefinition<Of, undefined> {
	return {
		fields,
		answers: <Next>(): CommandDefinition<Of, Next> => command(fields) as CommandDefinition<Of, never>,
	};
}

/** A command names its game, so that one sent just as a new game began cannot land in that one. */
export const game = (): z.ZodMiniString => text();

/** The client numbers each slow command, to follow its progress and to cancel it. */
export const job = (): z.ZodMiniNumberFormat => whole();

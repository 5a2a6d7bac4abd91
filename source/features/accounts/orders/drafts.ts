import * as z from 'zod/mini';
import type {Sendable} from '../../../cli/arguments/fields.ts';
import {type Answer, notTyped} from '../../../cli/orders/order.ts';
import {label, listOf} from '../../../common/schemas.ts';
import {isRefusal} from '../../../engine/refusal.ts';
import {mostPupils} from './classes/limits.ts';

const unsaid = (): undefined => undefined;

/** Gives the answer, and changes nothing. */
export const asDraft: Sendable<boolean | undefined> = notTyped(() => z.optional(z.boolean()), unsaid);

/** A pass cannot be read back. So a command asks for a draft, hands its passes out, and only then sends them back to work. */
export const handedOut: Sendable<readonly string[] | undefined> = notTyped(
	() => z.optional(listOf(label(), mostPupils)),
	unsaid,
);

/** A draft is followed by the order itself. */
export function isAnsweredDraft({isDraft}: {readonly isDraft?: boolean}, answer: Answer): boolean {
	return isDraft === true && !isRefusal(answer);
}

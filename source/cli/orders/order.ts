// An order is defined once. Its command line, its help, the server's check and its types all follow from its fields.
import type * as z from 'zod/mini';
import type {AdminContext} from '../../admin/context.ts';
import {findPlayer, type Named} from '../../admin/find-player.ts';
import type {Report} from '../../admin/report.ts';
import {isRefusal, type Refusal} from '../../engine/refusal.ts';
import {argument, type Field, option, type Sendable, type SendableField} from '../arguments/fields.ts';
import {anyText, filePath} from '../arguments/value-types.ts';
import type {LocalPlace} from '../command.ts';

/** A field is typed by the admin and sent to the server, unless it is `notSent` or `notTyped`. */
export type OrderFields = Readonly<Record<string, Field<unknown> | Sendable<unknown>>>;

/** The values that the admin types. */
type Typed<Of extends OrderFields> = {
	readonly [Name in keyof Of as Of[Name] extends Field<unknown> ? Name : never]: Of[Name] extends Field<
		infer Value
	>
		? Value
		: never;
};

/** The values that the server is sent. */
export type Sent<Of extends OrderFields> = {
	readonly [Name in keyof Of as Of[Name] extends Sendable<unknown> ? Name : never]: Of[Name] extends Sendable<
		infer Value
	>
		? Value
		: never;
};

/** An order as it goes through the socket. Its `type` is its name. */
export type Order = {readonly type: string; readonly [field: string]: unknown};

export type Answer = Report | Refusal;

/** What an order may use on the admin's side of the socket. */
export type AdminSide<Of extends OrderFields = OrderFields> = LocalPlace & {
	/** The server's data folder. */
	readonly folder: string;
	/** Why no order may be given for that folder, if none may. */
	folderProblem(): Refusal | undefined;
	/** Sends this order, with what was typed and any `more`. */
	send(more?: Partial<Sent<Of>>): Promise<Answer>;
	sendAnother(order: Order): Promise<Answer>;
	/** For an order that is given again and again. Taking a stopped server's folder each time would keep it from starting. */
	sendIfRunning(order: Order): Promise<Answer>;
	/** Prints an answer as any `json` and `output` fields say, and gives the exit code. */
	print(answer: Answer): Promise<number>;
};

/** With neither `run` nor `give`, it only describes a word that leads to other orders. */
export type OrderDefinition<Of extends OrderFields = OrderFields> = {
	/** With a space, as in `event create`, it is a subcommand. */
	readonly name: string;
	readonly description: string;
	/** What the help lists it under. */
	readonly job: string;
	readonly fields: Of;
	/** Only other orders send it, so it has no command line. */
	readonly isHidden?: boolean;
	/** It may be given before the server's first start, and then makes the data folder. */
	readonly mayPrecedeStart?: boolean;
	/** It is recorded in the data folder, but is not worth a line of the server's log. */
	readonly isUnlogged?: boolean;
	/** Whether it is neither logged nor recorded. */
	leavesNoTrace?(given: Sent<Of>, answer: Answer): boolean;
	/** Throws a `UsageError` for values that do not go together. */
	check?(typed: Typed<Of>): void;
	/** Its work on the admin's side, which gives the exit code. By default it is sent, and the answer printed. */
	give?(side: AdminSide<Of>, typed: Typed<Of>): Promise<number>;
	/** Its work in the server. An order that is refused must have changed nothing. */
	run?(context: AdminContext, given: Sent<Of>): Promise<Answer>;
	afterRecording?(context: AdminContext, given: Sent<Of>): void;
};

export function order<Of extends OrderFields>(definition: OrderDefinition<Of>): OrderDefinition {
	return definition as unknown as OrderDefinition;
}

type WithName<Of> = Of & {readonly name: SendableField<string>};

type NamedDefinition<Of extends OrderFields, Found> = Omit<
	OrderDefinition<WithName<Of>>,
	'fields' | 'run'
> & {
	readonly fields: Of;
	run(context: AdminContext, found: Found, given: Sent<Of>): Promise<Answer>;
};

export type OrderAbout<Found> = <Of extends OrderFields>(
	definition: NamedDefinition<Of, Found>,
) => OrderDefinition;

export const nameArgument: SendableField<string> = argument('<name>', '', anyText);

/** Gives a way to define orders whose first argument, `name`, stands for something that `find` finds. */
export function ordersAbout<Found>(
	find: (context: AdminContext, name: string) => Found | Refusal | Promise<Found | Refusal>,
): OrderAbout<Found> {
	return <Of extends OrderFields>({
		fields,
		run,
		...definition
	}: NamedDefinition<Of, Found>): OrderDefinition =>
		order<WithName<Of>>({
			...definition,
			fields: {name: nameArgument, ...fields},
			async run(context, given): Promise<Answer> {
				const {name} = given as {readonly name?: unknown};
				const found = await find(context, String(name));
				return isRefusal(found) ? found : run(context, found, given as unknown as Sent<Of>);
			},
		});
}

/** A field that stays on the admin's side, such as a path. */
export function notSent<Value>({addTo, read}: Field<Value>): Field<Value> {
	return {addTo, read};
}

/** A field that the order's `give` fills in. */
export function notTyped<Value>(
	schema: () => z.ZodMiniType<Value>,
	describe?: (value: Value) => string | undefined,
): Sendable<Value> {
	return {schema, describe};
}

export function pathArgument(usage: string): Field<string> {
	return notSent(argument(usage, '', filePath));
}

export function outputOption(description: string): Field<string | undefined> {
	return notSent(option('--output <file>', description, filePath));
}

function fieldsWith<Kind>(fields: OrderFields, method: keyof Kind): Readonly<Record<string, Kind>> {
	return Object.fromEntries(Object.entries(fields).filter(([, field]) => method in field)) as Record<
		string,
		Kind
	>;
}

export function typedFields({fields}: OrderDefinition): Readonly<Record<string, Field<unknown>>> {
	return fieldsWith<Field<unknown>>(fields, 'read');
}

export function sentFields({fields}: OrderDefinition): Readonly<Record<string, Sendable<unknown>>> {
	return fieldsWith<Sendable<unknown>>(fields, 'schema');
}

/** Defines an order about the player whom its first argument names. */
export const playerOrder: OrderAbout<Named> = ordersAbout(findPlayer);

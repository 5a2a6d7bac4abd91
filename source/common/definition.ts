import * as z from 'zod/mini';

/** The fields of a command or an admin order, each with its schema. */
export type Fields = Readonly<Record<string, z.ZodMiniType>>;

/** The values that pass these fields' schemas. */
export type ValuesOf<Of extends Fields> = keyof Of extends never
	? Record<never, never>
	: Readonly<z.output<z.ZodMiniObject<Of, z.core.$strict>>>;

/** The schemas are made by a function, so that a start pays only for the commands that it uses. */
export type Definition<Of extends Fields = Fields> = {fields(): Of};

/** Any one request of a table of definitions: its `type`, with its fields. */
export type RequestOf<Table extends Record<string, Definition>> = {
	[Type in keyof Table]: {readonly type: Type} & ValuesOf<ReturnType<Table[Type]['fields']>>;
}[keyof Table];

/** Gives a function that finds the schema for a request by its `type`, if the table has that type. */
export function schemaFinder(
	table: Readonly<Record<string, Definition>>,
): (sent: unknown) => z.ZodMiniType | undefined {
	const schemas = new Map<string, z.ZodMiniType>();
	return (sent) => {
		const type = (sent as {type?: unknown} | undefined)?.type;
		if (typeof type !== 'string' || !Object.hasOwn(table, type)) {
			return undefined;
		}

		const schema = schemas.get(type) ?? z.strictObject({type: z.literal(type), ...table[type]?.fields()});
		schemas.set(type, schema);
		return schema;
	};
}

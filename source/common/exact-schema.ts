// The compiler alone only checks that what a schema parses fits its type. A schema that lacks a field or a case of a
// union would pass, and a value of that type would be saved and then read back as damaged.

import type * as z from 'zod/mini';

/** A type without `readonly`, in which an optional field cannot be left out, so that a missing one is a difference. */
type Shape<Value> = Value extends readonly (infer Item)[]
	? Shape<Item>[]
	: Value extends object
		? {-readonly [Field in keyof Required<Value>]: Shape<Value[Field]>}
		: Value;

type Same<One, Other> = [One, Other] extends [Other, One]
	? unknown
	: {schemaDiffersFromType: [schema: One, type: Other]};

/** A schema that parses every `Value` and nothing else. Any other lacks a field that shows the two side by side. */
export type ExactSchema<Parsed, Value> = z.ZodMiniType<Parsed> & Same<Shape<Parsed>, Shape<Value>>;

/** For a function that returns a part of a stored file's schema: it compiles only if that matches its return type. */
export function exact<Parsed, Value = Parsed>(schema: ExactSchema<Parsed, Value>): z.ZodMiniType<Value> {
	return schema as z.ZodMiniType as z.ZodMiniType<Value>;
}

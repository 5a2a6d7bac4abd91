import {textUpTo, type ValueType} from '../../../cli/arguments/value-types.ts';
import {label} from '../../../common/schemas.ts';
import {printable} from '../../../engine/rules/setup.ts';
import {longestFullName} from './classes/limits.ts';

export const className: ValueType<string> = {
	parse: (typed, name): string => textUpTo(longestFullName).parse(printable(typed), name),
	schema: label,
};

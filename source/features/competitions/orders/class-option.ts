import {option, type SendableField} from '../../../cli/arguments/fields.ts';
import {someText} from '../../../cli/arguments/value-types.ts';

export const classOption: SendableField<string | undefined> = option(
	'--class <name>',
	'the class that it is for, or all; needed if there are several',
	someText,
);

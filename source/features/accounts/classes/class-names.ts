import {listChoices, quote, type Refusal, refuse} from '../../../engine/refusal.ts';

/** Stands for every class after `--class`. */
export const allClasses = 'all';

export const reservedName: Refusal = refuse(
	`No class can be called "${allClasses}", which means every class`,
);

export function chooseClass(classes: readonly {readonly name: string}[]): string {
	return `choose ${listChoices(classes.slice(0, 12).map(({name}) => quote(name)))}`;
}

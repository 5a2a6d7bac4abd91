import stringWidth from 'string-width';
import {type Refusal, refuse} from '../engine/refusal.ts';
import {blanks, printable} from '../engine/rules/setup.ts';

export const nameColumns = 20;
/** Combining marks take no columns, so the length needs a limit of its own. */
const nameLength = 100;
const fallbackName = 'player';

function visible(text: string): string {
	return printable(text.replace(blanks, ' '));
}

function columnsOf(text: string): number {
	return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

function fits(name: string, columns: number): boolean {
	return name.length <= nameLength && columnsOf(name) <= columns;
}

/** A name that the player chose: control characters are removed, and the rest must fit. */
export function parseName(text: string): string | Refusal {
	const name = visible(text);
	if (!fits(name, nameColumns)) {
		return refuse(`A name may be at most ${nameColumns} columns wide`);
	}

	return columnsOf(name) === 0 ? refuse('A name needs at least one visible character') : name;
}

/** A name from a login, which the player did not choose for this game, cut to fit before a suffix. */
export function fitName(text: string, suffix = ''): string {
	const characters = [...visible(text.slice(0, nameLength * 2))];
	while (!fits(characters.join('') + suffix, nameColumns)) {
		characters.pop();
	}

	const name = characters.join('').trim();
	return (columnsOf(name) === 0 ? fallbackName : name) + suffix;
}

/** Names to try in turn: `ada`, `ada2` and so on. The last is almost certain to be free. */
export function nameChoices(login: string, playerId: string): string[] {
	const numbered = Array.from({length: 98}, (_, index) => String(index + 2));
	const unique = `-${playerId.slice(0, 10)}`;
	return [...['', ...numbered, unique].map((suffix) => fitName(login, suffix)), fallbackName + unique];
}

export function isSameName(one: string, other: string): boolean {
	return one.toLowerCase() === other.toLowerCase();
}

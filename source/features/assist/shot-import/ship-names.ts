import {namesakes} from '../../../engine/game/shot.ts';
import {parseShipName, tidy} from '../../../engine/notation/notation.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import {defaultMode, modes} from '../../../engine/rules/modes.ts';
import type {Rules, ShipKind} from '../../../engine/rules/rules.ts';

const boxedMode = 'classic-10';
const numberWords = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const lengthPhrase = new RegExp(
	`^(?:ship )?(?:of )?(?:size |length )?(\\d{1,3}|${numberWords.join('|')})(?: (?:cell|square|hole|deck|decker|long)s?)?(?: ship| boat)?$`,
);
/** What other editions of the boxed game call their ship of two cells. */
const smallestShip = /^(?:patrol(?: ?boat| ship)?|pt boat|torpedo boat|mine ?sweeper)$/;
const shortestStem = 3;

function wordsOf(text: string): string[] {
	return (
		tidy(text)
			.toLowerCase()
			.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? []
	);
}

function shipsWhere({fleet}: Rules, passes: (kind: ShipKind) => boolean): number[] {
	return fleet.flatMap((kind, ship) => (passes(kind) ? ship : []));
}

/** The different names among some ships. */
export function namesOf({fleet}: Rules, ships: readonly number[]): string[] {
	const names = ships.flatMap((ship) => fleet[ship]?.name ?? []);
	return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

/** The ships with just this name or letter, whatever the case, spaces and punctuation. */
export function shipsCalled(rules: Rules, text: string): number[] {
	const exact = shipsWhere(rules, ({name}) => tidy(name).toLowerCase() === tidy(text).toLowerCase());
	if (exact.length > 0) {
		return exact;
	}

	const lettered = parseShipName(rules, text);
	const wanted = wordsOf(text).join('');
	return isRefusal(lettered)
		? shipsWhere(rules, ({name}) => wanted !== '' && wordsOf(name).join('') === wanted)
		: namesakes(rules, lettered.index);
}

/** The ships whose names hold these words, or words that begin so: `Carrier`, `sub`. */
function shipsResembling(rules: Rules, words: readonly string[]): number[] {
	return shipsWhere(rules, ({name}) => {
		const own = wordsOf(name);
		const isIn = (word: string): boolean =>
			own.some((other) => other === word || (word.length >= shortestStem && other.startsWith(word)));
		return words.length > 0 && words.every(isIn);
	});
}

export function shipsOfLength(rules: Rules, length: number): number[] | Refusal {
	const ships = shipsWhere(rules, (kind) => kind.length === length);
	return ships.length > 0 ? ships : refuse(`No ship in ${rules.key} has a length of ${length}`);
}

function shipsByOtherName(rules: Rules, words: readonly string[]): number[] {
	const boxed = namesOf(modes[boxedMode], shipsResembling(modes[boxedMode], words));
	// The default fleet's Valencia Destroyer has four cells, so it is not the boxed game's Destroyer.
	if (boxed.length > 0 && rules.fleet[0]?.name === modes[defaultMode].fleet[0]?.name) {
		return [];
	}

	const phrase = words.join(' ');
	const candidates = [
		shipsResembling(rules, words),
		shipsWhere(rules, ({name}) => phrase === 'aircraft carrier' && name.toLowerCase() === 'carrier'),
		shipsWhere(rules, ({length}) => length === 2 && smallestShip.test(phrase)),
	];
	return candidates.find((ships) => ships.length > 0) ?? [];
}

/** The ships, by index, that a player may mean by a name, a letter or a length. They are all of one length. */
export function parseShips(rules: Rules, text: string): number[] | Refusal {
	const words = wordsOf(text);
	const called = shipsCalled(rules, text);
	const [, length] = lengthPhrase.exec(words.join(' ')) ?? [];
	if (called.length === 0 && length) {
		return shipsOfLength(rules, numberWords.indexOf(length) + 1 || Number(length));
	}

	const ships = called.length > 0 ? called : shipsByOtherName(rules, words);
	const names = namesOf(rules, ships);
	if (names.length > 0) {
		return names.length === 1 ? ships : refuse(`${quote(text)} could be ${listChoices(names)}; say which`);
	}

	const choices = listChoices(namesOf(rules, [...rules.fleet.keys()]));
	const advice = shipsResembling(modes[boxedMode], words).length > 0 ? `, or use --mode ${boxedMode}` : '';
	return refuse(`${quote(text)} is not a ship in ${rules.key}; choose ${choices}${advice}`);
}

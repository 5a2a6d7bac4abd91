import {cellsOf} from '../../../engine/fleet/fleet.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import {includesLocation, type Location} from '../../../engine/location.ts';
import {cellPattern, tidy} from '../../../engine/notation/notation.ts';
import {type NumberedRules, parseCell, printCell} from '../../../engine/notation/numbering.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {namesOf, parseShips, shipsCalled, shipsOfLength} from './ship-names.ts';

/** In characters. It is limited because the patterns below slow down on long text. */
export const longestAnswer = 120;
const mostWords = 10;

const wholeAnswers = new Map<string, Shot['result']>([
	['miss', 'miss'],
	['hit', 'hit'],
	['m', 'miss'],
	['o', 'miss'],
	['h', 'hit'],
	['x', 'hit'],
	['already guessed', 'repeat'],
]);

const verdictWords = {
	miss: 'miss(?:ed|es)?|water',
	hit: 'hits?',
	sunk: 's[uai]nk|sinks|sunken|kill(?:ed)?|destroyed',
};
const fillerWords =
	"(?:but )?not (?:yet )?sunk|it['’]?s|you(?:['’]ve)?|have|and|&|my|your|their|the|an?|on|is|was|i";
const anyWord = [...Object.values(verdictWords), fillerWords].join('|');
const punctuation = String.raw`[ .,:;!()"“”\-–—]`;
const firstWord = new RegExp(
	`^${punctuation}*(${anyWord}|hit(?=and|you|s[ua]nk))(?:${punctuation}+|$|(?<=hit)(?=and|you|s[ua]nk))`,
	'i',
);
const lastWord = new RegExp(`${punctuation}(${anyWord})$`, 'i');
const wreckAtEnd = new RegExp(
	`(?:^|[ ,;(]+)(?:at |from )?(${cellPattern}) ?(?:[-–—]|to) ?(${cellPattern})$`,
	'i',
);
const punctuationMark = new RegExp(punctuation);

/** What an answer says, before any cell is known. */
type Verdict = {
	readonly result: Shot['result'];
	/** Whatever else it holds, which should name a ship or a wreck. */
	readonly rest: string;
};

function withoutEnding(text: string): string {
	let end = text.length;
	while (end > 0 && punctuationMark.test(text.charAt(end - 1))) {
		end--;
	}

	return text.slice(0, end);
}

function isShipOrWreck(rules: Rules, text: string): boolean {
	return (
		[text, text.replace(wreckAtEnd, '')].some((name) => shipsCalled(rules, name).length > 0) ||
		wreckAtEnd.exec(text)?.index === 0
	);
}

/** Takes the known words off both ends of an answer, and stops at a ship's name, which may hold such words. */
function takeWords(rules: Rules, answer: string): {words: string[]; rest: string} {
	const words: string[] = [];
	let rest = answer;
	while (words.length < mostWords && !isShipOrWreck(rules, rest)) {
		const [found, word] = firstWord.exec(rest) ?? lastWord.exec(rest) ?? [];
		if (!found || !word) {
			break;
		}

		words.push(word);
		rest = withoutEnding(firstWord.test(rest) ? rest.slice(found.length) : rest.slice(0, -found.length));
	}

	return {words, rest};
}

export function parseVerdict(rules: Rules, text: string): Verdict | undefined {
	const answer = withoutEnding(tidy(text));
	const whole = wholeAnswers.get(answer.toLowerCase());
	if (whole) {
		return {result: whole, rest: ''};
	}

	if (answer.length > longestAnswer) {
		return undefined;
	}

	const {words, rest} = takeWords(rules, answer);
	const says = (verdict: keyof typeof verdictWords): boolean =>
		words.some((word) => new RegExp(`^(?:${verdictWords[verdict]})$`, 'i').test(word));
	// Silent rules never look at the name, so it may hold any word.
	if (says('miss') && !(says('sunk') && rules.sinking === 'silent')) {
		return says('hit') || says('sunk') || rest !== '' ? undefined : {result: 'miss', rest};
	}

	if (says('sunk')) {
		return {result: 'sunk', rest};
	}

	return says('hit') ? {result: 'hit', rest} : undefined;
}

function sinking(rules: Rules, location: Location, ships: readonly number[]): Shot {
	return namesOf(rules, ships).length === 1
		? {location, result: 'sunk', ship: ships[0]}
		: {location, result: 'sunk', among: ships};
}

function parseWreck(
	rules: NumberedRules,
	location: Location,
	name: string,
	ends: readonly string[],
): Shot | Refusal {
	const [from, to] = ends.map((end) => parseCell(rules, end)) as [Location | Refusal, Location | Refusal];
	if (isRefusal(from)) {
		return from;
	}

	if (isRefusal(to)) {
		return to;
	}

	const span = Math.abs(from.row - to.row) + Math.abs(from.column - to.column) + 1;
	const ships = name === '' ? shipsOfLength(rules, span) : parseShips(rules, name);
	if (isRefusal(ships)) {
		return ships;
	}

	const length = rules.fleet[ships[0] ?? -1]?.length ?? span;
	const wreck = cellsOf({
		bow: {row: Math.min(from.row, to.row), column: Math.min(from.column, to.column)},
		direction: from.row === to.row ? 'across' : 'down',
		length,
	});
	return span === length && [from, to, location].every((cell) => includesLocation(wreck, cell))
		? {...sinking(rules, location, ships), wreck}
		: refuse(
				`The wreck of ${namesOf(rules, ships).join(' or ')} must be ${length} cells in a line through ${printCell(rules, location)}`,
			);
}

/** Reads `sunk` and a ship's name just as the rules spell it, with or without its wreck, and nothing else. */
export function parseSinking(rules: Rules, location: Location, text: string): Shot | Refusal | undefined {
	const [, whole = ''] = /^sunk (.*)/.exec(text) ?? [];
	const [, name = '', ...ends] = /^(.*) ([A-Z]\d+)-([A-Z]\d+)$/.exec(whole) ?? [];
	const isShip = (told: string): boolean => rules.fleet.some((kind) => tidy(kind.name) === told);
	if (rules.sinking === 'wreck' && isShip(name)) {
		// Two names may be alike once tidied, and then the wreck's length must do.
		return parseWreck(rules, location, namesOf(rules, shipsCalled(rules, name)).length > 1 ? '' : name, ends);
	}

	return rules.sinking !== 'silent' && isShip(whole)
		? sinking(rules, location, shipsCalled(rules, whole))
		: undefined;
}

/** Reads what a shot was told, such as `miss`, `hit Carrier`, `sunk`, `sunk 3` or `sunk Destroyer C7-C8`. */
export function parseAnswer(rules: NumberedRules, location: Location, text: string): Shot | Refusal {
	const verdict = parseVerdict(rules, text);
	if (!verdict) {
		return refuse(`${quote(text)} is not an answer; use miss, hit, or sunk and the ship's name`);
	}

	const {result, rest} = verdict;
	if (result === 'sunk' && rules.sinking === 'silent') {
		return {location, result: 'hit'};
	}

	if (rest === '') {
		return result === 'sunk' ? sinking(rules, location, [...rules.fleet.keys()]) : {location, result};
	}

	const wreck = result === 'sunk' && shipsCalled(rules, rest).length === 0 && wreckAtEnd.exec(rest);
	if (wreck) {
		return parseWreck(rules, location, rest.slice(0, wreck.index), wreck.slice(1));
	}

	const ships = parseShips(rules, rest);
	if (isRefusal(ships)) {
		return ships;
	}

	return result === 'sunk' ? sinking(rules, location, ships) : {location, result, among: ships};
}

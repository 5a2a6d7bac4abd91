import type {Shot} from '../../../engine/game/shot.ts';
import type {Location} from '../../../engine/location.ts';
import {cellPattern, tidy} from '../../../engine/notation/notation.ts';
import {type NumberedRules, parseCell} from '../../../engine/notation/numbering.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {longestAnswer, parseAnswer, parseSinking, parseVerdict} from './answer.ts';
import {parseSounding} from './sounding.ts';

/** A line of the input, numbered from 1. */
export type Line = {readonly number: number; readonly text: string};
/** A shot, the line that told of it, and the number that the line gave it. */
export type Entry = {readonly line: Line; readonly shot: Shot; readonly turn?: number};

const cellFirst = new RegExp(`^(${cellPattern})[ :,;.=>→|(\\-–—]+(.+)$`, 'i');
// Only in the form `E5`, so that the end of a ship's name or of a wreck is not taken for the cell.
const cellLast = /^(.+?)(?<![-–—]|\d [-–—] |\bto)(?: at| on)?[ :,;=>→|@]+([a-z]-?\d+)[.!]?$/i;
const cellsLast = /^(miss(?:es|ed)?|hits?)(?: at| on)?[ :=]+((?:[a-z]\d+[ ,;]+)+[a-z]\d+)[.!]?$/i;
const numbering = /^(?:(?:turn|shot|move|guess) ?)?(\d{1,5})(?:[.):,;|\-–— ]+)(?=\D)|^[-*•–] /i;
const nextShot = /[,;] ?(?=(?:sonar )?[a-z]\d+[ :])| (?=[a-z]\d+:? (?:m|h|s))/i;
// The plain game's other result lines, which tell nothing about the fleet.
const closingLine = /^(?:game over$|guesses:|efficiency:|rank:|weapons:|error:)/i;

export function refuseLine({number}: Line, {refused}: Refusal): Refusal {
	return refuse(`line ${number}: ${refused}`);
}

/** A line without its `#` comment, tidied. */
export function withoutComment(line: string): string {
	return tidy(line.replace(/#.*/s, ''));
}

/** Without the quotes that a spreadsheet puts round its fields. */
function unquoted(text: string): string {
	return text.replace(/["“”]/g, '').trim();
}

/** The number that a line gives itself, as in `1. E5 miss`. */
export function turnOf(line: string): number | undefined {
	const text = unquoted(withoutComment(line));
	const [, digits] = numbering.exec(text) ?? [];
	return digits && !cellFirst.test(text) ? Number(digits) : undefined;
}

function splitLine(rules: Rules, line: string): {cell: string; answer: string} | undefined {
	const whole = unquoted(line);
	const text = cellFirst.test(whole) ? whole : whole.replace(numbering, '');
	const [, cell, answer] = cellFirst.exec(text) ?? [];
	if (cell && answer) {
		return {cell, answer};
	}

	if (text.length > longestAnswer) {
		return undefined;
	}

	const [, told, last] = cellLast.exec(text.replace(/^(\D+) [-–—] /, '$1 ')) ?? [];
	return told && last && parseVerdict(rules, told) ? {cell: last, answer: told} : undefined;
}

function soundingIn(rules: NumberedRules, text: string): Shot | Refusal | undefined {
	const whole = unquoted(text);
	return parseSounding(rules, whole) ?? parseSounding(rules, whole.replace(numbering, ''));
}

export function namesACell(rules: Rules, line: string): boolean {
	const text = withoutComment(line);
	return (soundingIn(rules, text) ?? splitLine(rules, text)) !== undefined;
}

function parseText(rules: NumberedRules, text: string, line: string): Shot | Refusal {
	const sounding = soundingIn(rules, text);
	if (sounding) {
		return sounding;
	}

	const parts = splitLine(rules, text);
	if (!parts) {
		return refuse(`${quote(line)} is not a shot; write a cell and its answer, such as "E5 miss"`);
	}

	const location = parseCell(rules, parts.cell);
	return isRefusal(location) ? location : parseAnswer(rules, location, parts.answer);
}

/** Reads `E5 miss`, `1. miss E5` or the plain game's `E5: MISS`. A line that tells nothing gives nothing. */
export function parseShotLine(rules: NumberedRules, line: string): Shot | Refusal | undefined {
	const text = withoutComment(line);
	if (text === '' || closingLine.test(text)) {
		return undefined;
	}

	// A player may have put a `#` in a ship's name.
	const named = rules.fleet.some(({name}) => name.includes('#'))
		? parseText(rules, tidy(line), line)
		: undefined;
	return named && !isRefusal(named) ? named : parseText(rules, text, line);
}

/** Also reads several shots on a line: `E5 miss, F6 hit` or `Misses: A1 B2`. */
export function parseShotsLine(rules: NumberedRules, line: string): Shot[] | Refusal {
	const text = withoutComment(line);
	const [, answer, cells] = cellsLast.exec(text) ?? [];
	const parts = cells?.split(/[ ,;]+/).map((cell) => `${cell} ${answer}`) ?? text.split(nextShot);
	const single = parseShotLine(rules, line);
	const isList = isRefusal(single) && parts.every((part) => namesACell(rules, part));
	const shots = isList && parts.length > 1 ? parts.map((part) => parseShotLine(rules, part)) : [single];
	return shots.find(isRefusal) ?? shots.flatMap((shot) => (shot && !isRefusal(shot) ? shot : []));
}

/** Reads the answer to a shot at `target`, or a whole line about another cell or a sonar. */
export function parseReply(rules: Rules, target: Location, line: string): Shot | Refusal | undefined {
	const text = withoutComment(line);
	// A ship's own name comes first, since it may look like a cell, a verdict or a comment: `sunk U2`.
	return (
		parseSinking(rules, target, tidy(line)) ??
		(namesACell(rules, text) ? parseShotLine(rules, line) : parseAnswer(rules, target, text))
	);
}

import {isHit, isSinking, type Shot} from '../../engine/game/shot.ts';
import {count, printAim, printLocation, printShot, sunkName} from '../../engine/notation/notation.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {fitText, textWidth} from '../../terminal/output/text-width.ts';
import type {Piece} from '../piece.ts';
import type {Tone} from '../theme.ts';

/** A shot as the log tells it. */
export type Entry = {
	readonly shot: Shot;
	/** Its number, or who fired it. */
	readonly label: string;
	/** In a duel: what takes the place of YOU SANK MY, to say whose ship it was. */
	readonly sinking?: string;
};

const resultTones: Record<Shot['result'], Tone> = {
	miss: 'muted',
	hit: 'bad',
	sunk: 'accent',
	repeat: 'plain',
	sounding: 'good',
};

function line(label: string, text: string, tone: Tone, width: number): Piece[] {
	return [
		{text: `${label} `, tone: 'muted'},
		{text: fitText(text, width - textWidth(label) - 1).trimEnd(), tone},
	];
}

function soundingLine(rules: Rules, {shot, label}: Entry, width: number): Piece[] {
	const bare = printShot(rules, shot);
	const explained = `${bare} ship ${shot.count === 1 ? 'cell' : 'cells'}`;
	return line(
		label,
		textWidth(`${label} ${explained}`) <= width ? explained : bare,
		resultTones.sounding,
		width,
	);
}

/** Short of width, a sinking takes two lines; short of height too, fewer words. */
function shotLines(
	rules: Rules,
	{shot, label, sinking}: Entry,
	width: number,
	canWrap: boolean,
	isLatest: boolean,
): Piece[][] {
	const [cell, name] = [printLocation(shot.location), sunkName(rules, shot)];
	const tone = isLatest && shot.result === 'miss' ? 'plain' : resultTones[shot.result];
	if (shot.count !== undefined) {
		return [soundingLine(rules, {shot, label}, width)];
	}

	const lead = `${cell}: HIT. ${sinking ?? 'YOU SANK MY'}`;
	const whole = shot.result === 'sunk' ? `${lead} ${name}` : printShot(rules, shot);
	if (shot.result !== 'sunk' || textWidth(`${label} ${whole}`) <= width) {
		return [line(label, whole, tone, width)];
	}

	const short = `${cell}: ${sinking ?? 'SANK'}`;
	const isNameShown = !sinking || textWidth(`${label} ${short} ${name}`) <= width;
	return canWrap
		? [line(label, lead, tone, width), line(' '.repeat(textWidth(label)), name, tone, width)]
		: [line(label, `${short} ${isNameShown ? name : 'ship'}`, tone, width)];
}

function salvoLine(rules: Rules, salvo: readonly Entry[], width: number): Piece[] {
	const shots = salvo.map(({shot}) => shot);
	const {label = '', sinking = 'SANK'} = salvo[0] ?? {};
	const hits = shots.filter(isHit);
	const sunk = shots.filter(({result}) => result === 'sunk').map((shot) => sunkName(rules, shot));
	const tell = (cells: string, sank: string): string =>
		`${hits.length} of ${shots.length} hit${hits.length > 0 ? cells : ''}${sunk.length > 0 ? `, ${sank}` : ''}`;
	const named = `${sinking} ${sunk.join(', ')}`;
	const forms = [
		tell(` (${hits.map(({location}) => printLocation(location)).join(' ')})`, named),
		tell('', named),
	];
	const text =
		forms.find((form) => textWidth(`${label} ${form}`) <= width) ??
		tell('', `SANK ${count(sunk.length, 'ship')}`);
	if (sunk.length > 0) {
		return line(label, text, 'accent', width);
	}

	return line(label, text, hits.length > 0 ? 'bad' : 'muted', width);
}

/** One line for all that a weapon fired at, and under it the usual lines for any ship that it sank. */
function weaponLines(rules: Rules, [first, ...rest]: readonly [Entry, ...Entry[]], width: number): Piece[][] {
	const entries = [first, ...rest];
	const hits = entries.filter(({shot}) => isHit(shot)).map(({shot}) => printLocation(shot.location));
	const lead = `${printAim(first.shot).toUpperCase()}:`;
	const named = hits.length > 0 ? `${lead} HIT ${hits.join(' ')}` : `${lead} MISS`;
	const text = textWidth(`${first.label} ${named}`) <= width ? named : `${lead} ${count(hits.length, 'hit')}`;
	const label = ' '.repeat(textWidth(first.label));
	return [
		line(first.label, text, hits.length > 0 ? 'bad' : 'muted', width),
		...entries
			.filter(({shot}) => isSinking(shot))
			.flatMap((entry) => shotLines(rules, {...entry, label}, width, false, false)),
	];
}

/**
 * The log's lines, newest first, until one is past the `end` of what is on show.
 * Salvos are summed up where the last two would not fit in `rows`.
 */
export function logLines(
	rules: Rules,
	entries: readonly Entry[],
	width: number,
	rows: number,
	end: number,
): Piece[][] {
	const turns: Entry[][] = [];
	for (const entry of entries) {
		turns.push([...(((entry.shot.blind || entry.shot.follows) && turns.pop()) || []), entry]);
	}

	const isSummed = turns.slice(-2).flat().length > rows;
	const lines: Piece[][] = [];
	for (let turn = turns.pop(); turn && lines.length <= end; turn = turns.pop()) {
		const [first, ...rest] = turn;
		if (first?.shot.use && first.shot.result !== 'sounding') {
			lines.push(...weaponLines(rules, [first, ...rest], width));
			continue;
		}

		const isLatest = lines.length === 0;
		// On the last row a sinking that wrapped would lose the ship's name.
		const canWrap = rows > 3 && turn.length === 1 && lines.length !== end - 1;
		lines.push(
			...(isSummed && turn.length > 1
				? [salvoLine(rules, turn, width)]
				: turn.toReversed().flatMap((entry) => shotLines(rules, entry, width, canWrap, isLatest))),
		);
	}

	return lines;
}

import fs from 'node:fs';
import {dailyMode} from '../../engine/modes.ts';
import {printLocation} from '../../engine/notation.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Rules} from '../../engine/rules.ts';
import type {Shot} from '../../engine/shot.ts';
import {parseShotLine} from '../../engine/shot-line.ts';
import {printOdds} from '../../plain/odds.ts';
import type {Solver} from '../../solver/types.ts';
import {diskCause} from '../../storage/errors.ts';
import {longestLine, overlongLine, readLines} from '../../terminal/lines.ts';
import type {Stdio} from '../../terminal/terminal.ts';
import {fail, printJson, printLines} from '../output.ts';
import type {OddsRequest} from '../request.ts';

const mostLines = 10_000;

type Entry = {readonly number: number; readonly text: string; readonly shot: Shot};

/** A whole plain game's output is read for its result lines, provided that it is all of one game in this mode. */
function parseTranscriptLine(rules: Rules, line: string, shotsSoFar: number): Shot | Refusal | undefined {
	const [, title] = /^BATTLESHIP (\S+)/.exec(line) ?? [];
	const mode = title === 'daily' ? dailyMode : title;
	if (mode !== undefined && mode !== rules.key) {
		return refuse(`this game is ${quote(mode)}; choose that with --mode`);
	}

	if ((mode !== undefined && shotsSoFar > 0) || (/^Fired [1-9]/.test(line) && shotsSoFar === 0)) {
		return refuse('this is not one game from its first shot; keep only the result lines, in order');
	}

	return /^[A-Z]\d+: /.test(line) ? parseShotLine(rules, line) : undefined;
}

async function readShots(rules: Rules, input: AsyncIterable<Uint8Array>): Promise<Entry[] | Refusal> {
	const entries: Entry[] = [];
	let number = 0;
	let isTranscript = false;
	for await (const text of readLines(input)) {
		if (++number > mostLines) {
			return refuse(`A list of shots may be at most ${mostLines} lines long`);
		}

		if (text === overlongLine) {
			return refuse(`line ${number} is longer than ${longestLine} characters`);
		}

		isTranscript ||= number === 1 && text.startsWith('BATTLESHIP ');
		const shot = isTranscript ? parseTranscriptLine(rules, text, entries.length) : parseShotLine(rules, text);
		if (isRefusal(shot)) {
			return refuse(`line ${number}: ${shot.refused}`);
		}

		if (shot && shot.result !== 'repeat') {
			entries.push({number, text, shot});
		}
	}

	return entries;
}

function inRows({rows, columns}: Rules, cells: readonly number[]): number[][] {
	return Array.from({length: rows}, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

export async function runOdds(
	{rules, file, json}: OddsRequest,
	stdio: Stdio,
	solver: Solver,
): Promise<number> {
	if (file === undefined && stdio.isInteractive) {
		stdio.writeError('Type the shots so far, one a line, such as "E5 miss". End with Ctrl+D.\n');
	}

	const entries = await readShots(
		rules,
		file === undefined ? stdio.input() : fs.createReadStream(file),
	).catch((error: unknown) => refuse(`${file ?? 'The input'} cannot be read: ${diskCause(error)}`));
	if (isRefusal(entries)) {
		return fail(stdio, entries);
	}

	const evidence = {rules, shots: entries.map(({shot}) => shot)};
	const odds = await solver.ask('odds', evidence);
	if (!odds.possible) {
		const culprit = entries[(await solver.ask('contradiction', evidence)) ?? 0];
		const reason = `no layout of the ${rules.key} fleet fits it and the lines before it`;
		return fail(
			stdio,
			refuse(`line ${culprit?.number}, ${quote(culprit?.text ?? '')}, cannot be true: ${reason}`),
		);
	}

	if (json) {
		printJson(stdio, {
			layouts: odds.layouts ?? null,
			counts: odds.counts ? inRows(rules, odds.counts) : null,
			best: odds.best ? printLocation(odds.best) : null,
			chances: inRows(rules, odds.chances),
			exact: odds.exact,
		});
	} else {
		printLines(stdio, printOdds(evidence, odds));
	}

	return 0;
}

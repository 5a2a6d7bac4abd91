import fs from 'node:fs';
import {fail, printJson, printLines} from '../../../cli/io/output.ts';
import {printCell} from '../../../engine/notation/numbering.ts';
import {isRefusal, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Rules} from '../../../engine/rules/rules.ts';
import {printAssumptions, printLengths, printOdds} from '../../../plain/analysis/odds.ts';
import {dealProblem} from '../../../solver/dealing/deal-problem.ts';
import type {Solver} from '../../../solver/types.ts';
import {diskCause} from '../../../storage/files/errors.ts';
import {longestLine, overlongLine, readLines} from '../../../terminal/input/read-lines.ts';
import type {Stdio} from '../../../terminal/terminal.ts';
import {parseShotList, type ShotList} from '../shot-import/list.ts';

/** With no file, it reads standard input. */
type OddsRequest = {readonly rules: Rules; readonly file: string | undefined; readonly json: boolean};

const mostLines = 10_000;
const noLayoutFound = refuse(
	'No layout of the fleet that fits these shots was found, though the search could not rule one out; check the shots and the rules',
);

async function readText(input: AsyncIterable<Uint8Array>): Promise<string[] | Refusal> {
	const lines: string[] = [];
	for await (const line of readLines(input)) {
		if (lines.length === mostLines) {
			return refuse(`A list of shots may be at most ${mostLines} lines long`);
		}

		if (line === overlongLine) {
			return refuse(`line ${lines.length + 1} is longer than ${longestLine} characters`);
		}

		lines.push(line);
	}

	return lines;
}

async function explainImpossible({evidence, sources}: ShotList, solver: Solver): Promise<Refusal> {
	const line = sources[(await solver.ask('contradiction', evidence)) ?? 0];
	const noLayout = `no layout of the ${evidence.rules.key} fleet (${printLengths(evidence.rules)}) fits it`;
	return refuse(
		line
			? `line ${line.number}, ${quote(line.text)}, cannot be true: ${noLayout} and the lines before it`
			: `The grid cannot be true: ${noLayout}; mark all the cells of each sunk ship with #, or name it on a line such as "sunk 2"`,
	);
}

function inRows({rows, columns}: Rules, cells: readonly number[]): number[][] {
	return Array.from({length: rows}, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

async function readShots({rules, file}: OddsRequest, stdio: Stdio): Promise<ShotList | Refusal> {
	const input = file === undefined ? stdio.input() : fs.createReadStream(file);
	if (file === undefined && stdio.isInteractive) {
		stdio.writeError('Type the shots so far, one a line, such as "E5 miss". End with Ctrl+D.\n');
	}

	const lines = await readText(input).catch((error: unknown) =>
		refuse(`${file ?? 'The input'} cannot be read: ${diskCause(error)}`),
	);
	return isRefusal(lines) ? lines : parseShotList(rules, lines);
}

export async function runOdds(request: OddsRequest, stdio: Stdio, solver: Solver): Promise<number> {
	const {rules, json} = request;
	const list = (await dealProblem(solver, rules)) ?? (await readShots(request, stdio));
	if (isRefusal(list)) {
		return fail(stdio, list);
	}

	const {evidence, firstColumn} = list;
	const odds = await solver.ask('odds', evidence);
	if (!odds.possible) {
		return fail(stdio, odds.isUnproven ? noLayoutFound : await explainImpossible(list, solver));
	}

	if (json) {
		printJson(stdio, {
			layouts: odds.layouts ?? null,
			counts: odds.counts ? inRows(rules, odds.counts) : null,
			best: odds.best ? printCell(list, odds.best) : null,
			chances: inRows(rules, odds.chances),
			exact: odds.exact,
		});
	} else {
		printLines(stdio, [...printAssumptions(rules), ...printOdds(evidence, odds, firstColumn)]);
	}

	return 0;
}

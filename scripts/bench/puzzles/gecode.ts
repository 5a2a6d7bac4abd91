import {spawnSync} from 'node:child_process';
import path from 'node:path';
import {type Count, type Puzzle, sum} from '../../../source/features/puzzles/rules/puzzle.ts';

const model = path.resolve('scripts/bench/puzzles/puzzle.mzn');
const symbolNames: Readonly<Record<string, string>> = {
	'.': 'Unknown',
	'~': 'Water',
	'#': 'Part',
	o: 'Single',
	'<': 'Left',
	'>': 'Right',
	'^': 'Top',
	v: 'Bottom',
	'+': 'Middle',
};

export type GecodeResult = {
	readonly solutions: number | null;
	/** Each a `#` or `~` for every cell. */
	readonly answers: readonly string[];
	/** Milliseconds of CPU for the whole command. */
	readonly cpu: number;
};

export function hasMiniZinc(): boolean {
	return spawnSync('minizinc', ['--version']).status === 0;
}

function dataOf({rows, columns, fleet, grid}: Puzzle): string {
	const counts = (line: readonly Count[]): string => line.map((count) => count ?? -1).join();
	const given = grid.map((row) => [...row].map((symbol) => symbolNames[symbol]).join()).join('|');
	return `height=${rows.length}; width=${columns.length}; rowCounts=[${counts(rows)}]; columnCounts=[${counts(columns)}]; fleet=[${fleet.join()}]; given=[|${given}|];`;
}

/** Asks for two answers, as our own search does. */
export function solveWithGecode(puzzle: Puzzle, milliseconds: number): GecodeResult {
	const words = [
		'--solver',
		'gecode',
		'-n',
		'2',
		'-s',
		'-t',
		String(milliseconds),
		'-D',
		dataOf(puzzle),
		model,
	];
	// The shell's `times` ends with the CPU time of its children, which Node does not report.
	const {status, stdout, stderr} = spawnSync('sh', ['-c', 'minizinc "$@" && times', 'sh', ...words], {
		encoding: 'utf8',
	});
	if (status !== 0) {
		throw new Error(`minizinc failed: ${stderr}`);
	}

	const answers = stdout.match(/^[#~]+$/gm) ?? [];
	const isComplete = answers.length > 1 || /^(={10}|=+UNSATISFIABLE=+)$/m.test(stdout);
	const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
	return {
		solutions: isComplete ? answers.length : null,
		answers,
		cpu: sum(times.map(([, minutes, seconds]) => (Number(minutes) * 60 + Number(seconds)) * 1000)),
	};
}

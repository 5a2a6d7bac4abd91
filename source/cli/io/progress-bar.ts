import type {OnProgress} from '../../common/progress.ts';
import type {Stdio} from '../../terminal/terminal.ts';

const columns = 30;

/** `end` finishes the line of a bar that was cut short, so that what is printed next starts on its own. */
export type ProgressBar = {readonly show: OnProgress; end(): void};

/** Redraws one line of standard error, where that is a terminal. */
export function progressBar(stdio: Stdio): ProgressBar {
	let shown = '';
	let isUnfinished = false;
	return {
		show({doing, done}): void {
			const filled = '#'.repeat(Math.floor(done * columns)).padEnd(columns, '.');
			const bar = `${doing} [${filled}] ${Math.floor(done * 100)}%`;
			if (stdio.showsProgress && !stdio.signal.aborted && bar !== shown) {
				stdio.writeError(`\r${bar.padEnd(isUnfinished ? shown.length : 0)}${done < 1 ? '' : '\n'}`);
				shown = bar;
				isUnfinished = done < 1;
			}
		},
		end(): void {
			if (isUnfinished) {
				stdio.writeError('\n');
				isUnfinished = false;
			}
		},
	};
}

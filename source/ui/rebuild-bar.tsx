import type {ReactElement} from 'react';
import type {Cancel} from '../common/clock.ts';
import type {Watchable} from '../common/observable.ts';
import type {Progress} from '../common/progress.ts';
import {meterPieces} from './components/bars.tsx';
import {Pieces} from './components/pieces.tsx';
import {usePage} from './components/screen.tsx';
import type {ScreensPart} from './screens-part.ts';

const widest = 30;

function RebuildBar({doing, done}: Progress): ReactElement {
	const words = `${doing}… ${String(Math.floor(done * 100)).padStart(3)}% `;
	const width = Math.min(widest, Math.max(0, usePage().columns - words.length));
	return (
		<Pieces pieces={[{text: words, tone: 'muted'}, ...meterPieces({share: done, tone: 'accent'}, width)]} />
	);
}

/** Keeps a bar above the keys of any screen that waits for a rebuild. */
export function rebuildBar(waiting: Watchable<Progress | undefined>): ScreensPart {
	return {
		follow: ({status}, terminal): Cancel =>
			waiting.subscribe(() => {
				const progress = waiting.get();
				status.pin('rebuild', progress && <RebuildBar {...progress} />);
				if (progress) {
					terminal.showWait();
				}
			}),
	};
}

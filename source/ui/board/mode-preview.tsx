import {Box} from 'ink';
import type {ReactElement} from 'react';
import {marksOf} from '../../engine/marks.ts';
import {fleetCells, type Rules} from '../../engine/rules.ts';
import {viewEvidence} from '../../engine/view.ts';
import {describeRules} from '../../play/describe-rules.ts';
import {isCramped, usePage} from '../components/screen.tsx';
import {Span} from '../components/text.tsx';
import {Board} from './board.tsx';
import {FleetPanel} from './fleet.tsx';
import {panelSize, smallestScale} from './geometry.ts';
import {tilesOf} from './tiles.ts';

/** A mode's empty board and its fleet; in a small window, its rules in words. */
export function ModePreview({rules}: {rules: Rules}): ReactElement {
	const page = usePage();
	const waters = viewEvidence({rules, shots: []});
	if (isCramped(page)) {
		return <Span tone="muted">{describeRules(rules)}.</Span>;
	}

	const side = page.columns - panelSize(rules, smallestScale).columns - 1;
	return (
		<Box gap={1} alignItems="flex-start">
			<Board title={rules.key} board={rules} tiles={tilesOf(marksOf(waters))} scale={smallestScale} />
			<Box flexDirection="column">
				<FleetPanel waters={waters} width={side} />
				<Span tone="muted">{`  A perfect game is ${fleetCells(rules)} shots.`}</Span>
			</Box>
		</Box>
	);
}

import type {ReactElement} from 'react';
import {count, printDay} from '../../../engine/notation/notation.ts';
import type {Ranking} from '../../../scoring/scores.ts';
import {HighScores} from '../../../ui/components/high-scores.tsx';
import type {Column} from '../../../ui/components/ranked-table.tsx';
import {rankAt, type VoyageScore} from '../voyage.ts';

const columns: readonly Column<VoyageScore>[] = [
	['Seas', 5, ({crossed}): number => crossed],
	['Left', 5, ({left}): number => left],
	['As', 13, ({difficulty}): string => rankAt(difficulty).name],
	['Date', 14, ({time}): string => printDay(time)],
];

export function VoyageTable({ranking, width}: {ranking: Ranking<VoyageScore>; width: number}): ReactElement {
	return (
		<HighScores
			title="Voyages"
			ranking={ranking}
			width={width}
			columns={columns}
			nameWidth={Math.min(21, width - 20)}
			describe={({crossed, left, difficulty}): string =>
				`${count(crossed, 'sea')} as ${rankAt(difficulty).name}, with ${count(left, 'missile')} left`
			}
			empty="No voyages yet."
		/>
	);
}

import os from 'node:os';
import {chosenParts} from '../harness/parts.ts';
import {inScratch} from '../harness/piped-process.ts';
import {benchCoach} from './coach.ts';
import {benchCorrespondence} from './correspondence.ts';
import {benchFullFolder} from './full-folder.ts';
import {benchKeyCost} from './key-cost.ts';
import {benchKeysFile} from './keys-file.ts';
import {benchCapacity, benchLoad} from './load.ts';
import {benchIdle, benchMoves, benchStart} from './local.ts';
import {benchPackedLobby} from './packed-lobby.ts';
import {benchPuzzles} from './puzzles/puzzles.ts';
import {printTable, type Row} from './row.ts';
import {benchSize} from './size.ts';
import {benchReviews, benchSolver} from './solver.ts';
import {benchRewards, benchVoyages} from './voyage.ts';
import {benchWeapons} from './weapons.ts';

const parts = chosenParts<(home: string) => Promise<Row[]>>({
	start: benchStart,
	moves: benchMoves,
	puzzles: benchPuzzles,
	idle: benchIdle,
	cpu: benchKeyCost,
	load: benchLoad,
	size: benchSize,
	lobby: benchPackedLobby,
	correspondence: benchCorrespondence,
	keys: benchKeysFile,
	capacity: benchCapacity,
	folder: benchFullFolder,
	solver: benchSolver,
	reviews: benchReviews,
	coach: benchCoach,
	weapons: benchWeapons,
	voyage: benchVoyages,
	rewards: benchRewards,
});

const rows: Row[] = [];
for (const [name, measure] of parts) {
	console.error(`Measuring: ${name}`);
	const measured = await inScratch(measure);
	console.error(measured.map((row) => `  ${row.measure.trim()}: ${row.result}`).join('\n'));
	rows.push(...measured);
}

console.log(
	`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}\n\n${printTable(rows)}`,
);
process.exit(rows.some(({met}) => met === false) ? 1 : 0);

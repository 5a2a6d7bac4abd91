import {trainPlain} from '../../plain/train.ts';
import {openLines} from '../open-lines.ts';
import {fail} from '../output.ts';
import type {TrainRequest} from '../request.ts';
import {show} from '../show.ts';
import type {Visit} from '../visit.ts';
import {rememberQuiet} from './game.ts';

export async function runTrain(visit: Visit, {quiet}: TrainRequest): Promise<number> {
	const {session, stdio, terminal} = visit;
	await rememberQuiet(session, quiet);
	if (terminal) {
		return show(visit, terminal, {train: true});
	}

	const refusal = await trainPlain(openLines(stdio), session);
	return refusal ? fail(stdio, refusal) : 0;
}

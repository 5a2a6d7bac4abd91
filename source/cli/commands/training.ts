import {trainPlain} from '../../plain/training.ts';
import {openLines} from '../io/open-line-io.ts';
import {fail} from '../io/output.ts';
import type {TrainRequest} from '../arguments/request.ts';
import {show} from '../io/show-screen.ts';
import type {Visit} from '../with-session.ts';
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

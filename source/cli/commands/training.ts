import {trainPlain} from '../../plain/training.ts';
import type {TrainRequest} from '../arguments/request.ts';
import {openLineIo} from '../io/open-line-io.ts';
import {fail} from '../io/output.ts';
import {showScreen} from '../io/show-screen.ts';
import type {CommandContext} from '../with-session.ts';
import {rememberQuiet} from './game.ts';

export async function runTrain(context: CommandContext, {quiet}: TrainRequest): Promise<number> {
	const {session, stdio, terminal} = context;
	await rememberQuiet(session, quiet);
	if (terminal) {
		return showScreen(context, terminal, {train: true});
	}

	const refusal = await trainPlain(openLineIo(stdio), session);
	return refusal ? fail(stdio, refusal) : 0;
}

import type {TrainRequest} from '../../cli/arguments/request.ts';
import {rememberQuiet} from '../../cli/commands/game.ts';
import {openLineIo} from '../../cli/io/open-line-io.ts';
import {fail} from '../../cli/io/output.ts';
import {showScreen} from '../../cli/io/show-screen.ts';
import type {CommandContext} from '../../cli/with-session.ts';
import {trainPlain} from './plain.ts';

export async function runTrain(context: CommandContext, {quiet}: TrainRequest): Promise<number> {
	const {session, stdio, terminal} = context;
	await rememberQuiet(session, quiet);
	if (terminal) {
		const {default: TrainScreen} = await import('./screens/training.tsx');
		const {createElement} = await import('react');
		return showScreen(context, terminal, {above: createElement(TrainScreen)});
	}

	const refusal = await trainPlain(openLineIo(stdio), session);
	return refusal ? fail(stdio, refusal) : 0;
}

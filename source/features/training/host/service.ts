import {type Handlers, type HostParts, perConnection, type Service} from '../../../host/context.ts';
import type {Overview} from '../../../protocol/overview.ts';
import {trainingCommands} from '../protocol.ts';
import {Trainer} from './trainer.ts';

export default function startTraining({resources}: HostParts): Service {
	const trainerOf = perConnection((connection) => new Trainer(connection, resources.random));
	const handlers: Handlers<typeof trainingCommands> = {
		drill: ({connection}, {job}) => connection.runJob(job, (options) => trainerOf(connection).drill(options)),
		answerDrill: ({connection}, {job, cell}) =>
			connection.runJob(job, (options) => trainerOf(connection).answer(cell, options)),
	};
	return {
		commands: trainingCommands,
		handlers,
		overview: async ({connection}): Promise<Partial<Overview>> => ({
			training: await trainerOf(connection).standing(),
		}),
	};
}

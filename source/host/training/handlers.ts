import type {trainingCommands} from '../../protocol/training/commands.ts';
import type {Handlers} from '../context.ts';

export const trainingHandlers: Handlers<typeof trainingCommands> = {
	drill: ({connection, trainer}, {job}) => connection.runJob(job, (options) => trainer.drill(options)),
	answerDrill: ({connection, trainer}, {job, cell}) =>
		connection.runJob(job, (options) => trainer.answer(cell, options)),
};

import {location} from '../../common/schemas.ts';
import {command, job} from '../command.ts';
import type {Drill, GradedDrill} from './views.ts';

export const trainingCommands = {
	/** Gives the position that is waiting for an answer. After the last of a round comes the first of the next. */
	drill: command(() => ({job: job()})).answers<Drill>(),
	answerDrill: command(() => ({job: job(), cell: location()})).answers<GradedDrill>(),
};

import {text} from '../../common/schemas.ts';
import {command} from '../command.ts';
import type {EventTable} from './views.ts';

export const eventCommands = {
	/** Opens the player's unfinished game in the event of this name, or else their next. It waits for a lesson to start. */
	openEvent: command(() => ({name: text()})),
	/** Enters a lesson's waiting room. */
	joinEvent: command(() => ({name: text()})),
	standings: command(() => ({name: text()})).answers<EventTable>(),
};

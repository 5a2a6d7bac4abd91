import {text} from '../../common/schemas.ts';
import {command} from '../command.ts';
import type {EventTable} from './views.ts';

export const eventCommands = {
	/** Opens the player's unfinished game in the event of this name, or else their next one. */
	openEvent: command(() => ({name: text()})),
	standings: command(() => ({name: text()})).answers<EventTable>(),
};

import {refuse} from '../../engine/refusal.ts';
import type {Handlers} from './context.ts';

const noEvents = refuse('There is no event');

export const events: Handlers<'openEvent' | 'standings'> = {
	openEvent: () => noEvents,
	standings: () => noEvents,
};

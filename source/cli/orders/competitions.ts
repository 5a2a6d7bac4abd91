import {eventRows} from '../../admin/exports/events.ts';
import {pairingRows, tournamentRows} from '../../admin/exports/tournaments.ts';
import {flag, option} from '../arguments/fields.ts';
import {anyText} from '../arguments/value-types.ts';
import {eventOrders} from './events.ts';
import {lessonOrders} from './lessons.ts';
import type {OrdersPart} from './orders-part.ts';
import {restoreOrder} from './restore.ts';
import {tournamentOrders} from './tournaments.ts';

const noFile = (): boolean => false;

const part: OrdersPart = {
	orders: [
		...eventOrders,
		restoreOrder('event'),
		...lessonOrders,
		...tournamentOrders,
		restoreOrder('tournament'),
		restoreOrder(),
	],
	tables: [
		{
			name: 'events',
			columns: 'event rank name meanAdjustedShots finished forfeited games open',
			flags: {
				event: option('--event <name>', 'of the events, only this one', anyText),
				everyone: flag('--everyone', 'of the events, with a row for each listed pupil who never played'),
			},
			rows: eventRows,
			needs: ({isIndexed}): boolean => !isIndexed,
			warnOf: ({file}): string => `${file} cannot be read. The marks are as they stood before.`,
		},
		{
			name: 'pairings',
			columns: 'tournament round first second winner game',
			rows: pairingRows,
			needs: noFile,
		},
		{
			name: 'tournaments',
			columns: 'tournament rank name points finished',
			rows: tournamentRows,
			needs: noFile,
		},
	],
};
export default part;

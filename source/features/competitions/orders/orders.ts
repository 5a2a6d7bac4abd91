import {flag, option} from '../../../cli/arguments/fields.ts';
import {anyText} from '../../../cli/arguments/value-types.ts';
import type {ExportTable, OrdersPart} from '../../../cli/orders/orders-part.ts';
import {eventOrders} from './events.ts';
import {eventRows, markTable} from './export-events.ts';
import {pairingRows, tournamentRows} from './export-tournaments.ts';
import {lessonOrders} from './lessons.ts';
import {restoreOrder} from './restore.ts';
import {tournamentOrders} from './tournaments.ts';

/** A mark outlasts the file of its game. */
const restsOnMarks: Pick<ExportTable, 'needs' | 'warnOf'> = {
	needs: ({isIndexed}): boolean => !isIndexed,
	warnOf: ({file}): string => `${file} cannot be read. The marks are as they stood before.`,
};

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
			columns: 'event rank name meanAdjustedShots finished forfeited games open skill suspect',
			flags: {
				event: option('--event <name>', 'of the events, only this one', anyText),
				everyone: flag('--everyone', 'of the events, with a row for each listed pupil who never played'),
			},
			rows: eventRows,
			...restsOnMarks,
		},
		{
			name: 'marks',
			flags: {
				class: option(
					'--class <name>',
					'of the marks, whose; needed where there are several classes',
					anyText,
				),
			},
			rows: markTable,
			...restsOnMarks,
		},
		{
			name: 'pairings',
			columns: 'tournament round first second winner game result',
			rows: pairingRows,
			needsNoGames: true,
		},
		{
			name: 'tournaments',
			columns: 'tournament rank name points finished tieBreak wonByForfeit lostByForfeit',
			rows: tournamentRows,
			needsNoGames: true,
		},
	],
};
export default part;

import {dailyRows} from '../../features/accounts/orders/players-table.ts';
import type {OrdersPart} from './orders-part.ts';

const part: OrdersPart = {
	tables: [{name: 'daily', columns: 'day rank name shots game date', rows: dailyRows}],
};
export default part;

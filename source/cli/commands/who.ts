import {isRefusal} from '../../engine/refusal.ts';
import {printCompany} from '../../plain/lobby/notifications.ts';
import {fail, printLines} from '../io/output.ts';
import type {Visit} from '../with-session.ts';

export async function runWho({session, stdio}: Visit): Promise<number> {
	const company = await session.send({type: 'who'});
	if (isRefusal(company)) {
		return fail(stdio, company);
	}

	printLines(stdio, printCompany(company));
	return 0;
}

import * as z from 'zod/mini';
import {isSameName, parseName} from '../../common/player-names.ts';
import {text} from '../../common/schemas.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Deleted} from '../../storage/server/server-setup.ts';
import {type AdminContext, order} from '../context.ts';
import {findCompetition} from '../lessons/pins.ts';
import {type Report, say} from '../report.ts';

export function sayDeleted(type: Deleted['type'], name: string): Report {
	return say(
		`The ${type} ${name} is deleted. Its games stay with their players, and "admin restore" brings it back.`,
	);
}

function notDeleted(typed: string, what: string, deleted: readonly Deleted[]): Refusal {
	const names = [...new Set(deleted.map(({name}) => name))].slice(0, 8);
	const choices = names.length > 0 ? `; choose ${listChoices(names)}` : '';
	return refuse(`No ${what} called ${quote(typed)} has been deleted${choices}`);
}

async function bringBack({host, accounts}: AdminContext, deleted: Deleted): Promise<Refusal | undefined> {
	if (deleted.type === 'tournament') {
		return host.offers.tournaments?.undelete(deleted.id, deleted.name);
	}

	host.serverSetup.show(await accounts.storage('restoreCompetition', deleted));
	return undefined;
}

export const restoreOrders = {
	restore: order(
		() => ({kind: z.optional(z.enum(['event', 'tournament'])), name: text(), newName: z.optional(text())}),
		async (context, {kind, name: typed, newName}) => {
			const {deleted = []} = await context.accounts.storage('serverSetup');
			const choices = deleted.filter(({type}) => kind === undefined || type === kind);
			const [latest, earlier] = choices.filter(({name}) => isSameName(name, typed.normalize('NFC').trim()));
			if (!latest) {
				return notDeleted(typed, kind ?? 'event or tournament', choices);
			}

			const name = newName === undefined ? latest.name : parseName(newName);
			if (isRefusal(name)) {
				return name;
			}

			if (!isRefusal(await findCompetition(context.host, name))) {
				return refuse(
					`There is an event or a tournament called ${name} already; give this one another name with --as`,
				);
			}

			const refusal = await bringBack(context, {...latest, name});
			const more = earlier
				? [`Another called ${earlier.name} was deleted before it, and is next to be restored.`]
				: [];
			return refusal ?? say(`The ${latest.type} ${name} is back.`, ...more);
		},
	),
};

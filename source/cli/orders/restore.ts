import type {AdminContext} from '../../admin/context.ts';
import {findCompetition} from '../../admin/lessons/pins.ts';
import {type Report, say} from '../../admin/report.ts';
import {isSameName, parseName} from '../../common/player-names.ts';
import {isRefusal, listChoices, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import type {Deleted} from '../../storage/server/server-setup.ts';
import {option} from '../arguments/fields.ts';
import {someText} from '../arguments/value-types.ts';
import {type Answer, nameArgument, type OrderDefinition, order} from './order.ts';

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

async function bringBack({host, storage}: AdminContext, deleted: Deleted): Promise<Refusal | undefined> {
	if (deleted.type === 'tournament') {
		return host.offers.tournaments?.undelete(deleted.id, deleted.name);
	}

	host.serverSetup.show(await storage.competitions.restoreCompetition(deleted));
	return undefined;
}

/** With a `kind`, it is a subcommand of that, and restores nothing else. */
export function restoreOrder(kind?: Deleted['type']): OrderDefinition {
	return order({
		name: kind ? `${kind} restore` : 'restore',
		description: `bring back a deleted ${kind ?? 'event or tournament'}`,
		job: 'Competitions',
		fields: {name: nameArgument, newName: option('--as <name>', 'under another name', someText)},
		async run(context, {name: typed, newName}): Promise<Answer> {
			const {deleted = []} = await context.storage.admin.serverSetup();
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
	});
}

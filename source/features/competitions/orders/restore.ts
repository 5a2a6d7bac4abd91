import {type Report, say} from '../../../admin/report.ts';
import {option} from '../../../cli/arguments/fields.ts';
import {someText} from '../../../cli/arguments/value-types.ts';
import {type Answer, nameArgument, type OrderDefinition, order} from '../../../cli/orders/order.ts';
import {isSameName} from '../../../common/player-names.ts';
import {listChoices, quote, type Refusal, refuse} from '../../../engine/refusal.ts';
import type {Competition} from '../host/competition.ts';
import type {Deleted} from '../store/club-file.ts';

export async function deleteCompetition(competition: Competition): Promise<Report> {
	const {type, name} = competition;
	await competition.delete();
	return say(
		`The ${type} ${name} is deleted. Its games stay with their players, and "admin restore" brings it back.`,
	);
}

function notDeleted(typed: string, what: string, deleted: readonly Deleted[]): Refusal {
	const names = [...new Set(deleted.map(({name}) => name))].slice(0, 8);
	const choices = names.length > 0 ? `; choose ${listChoices(names)}` : '';
	return refuse(`No ${what} called ${quote(typed)} has been deleted${choices}`);
}

/** With a `kind`, it is a subcommand of that, and restores nothing else. */
export function restoreOrder(kind?: Deleted['type']): OrderDefinition {
	return order({
		name: kind ? `${kind} restore` : 'restore',
		description: `bring back a deleted ${kind ?? 'event or tournament'}`,
		job: 'Competitions',
		fields: {name: nameArgument, newName: option('--as <name>', 'under another name', someText)},
		async run(context, {name: typed, newName}): Promise<Answer> {
			const {deleted = []} = await context.storage.competitions.club();
			const choices = deleted.filter(({type}) => kind === undefined || type === kind);
			const [latest, earlier] = choices.filter(({name}) => isSameName(name, typed.normalize('NFC').trim()));
			if (!latest) {
				return notDeleted(typed, kind ?? 'event or tournament', choices);
			}

			const more = earlier
				? [`Another called ${earlier.name} was deleted before it, and is next to be restored.`]
				: [];
			const {competitions} = context.host.offers;
			return competitions.withFreeName(
				newName ?? latest.name,
				async (name) =>
					(await competitions.restore({...latest, name})) ??
					say(`The ${latest.type} ${name} is back.`, ...more),
				'; give this one another name with --as',
			);
		},
	});
}

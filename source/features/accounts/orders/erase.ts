import type {AdminContext} from '../../../admin/context.ts';
import {findPlayer, type Named} from '../../../admin/find-player.ts';
import {argumentList} from '../../../cli/arguments/fields.ts';
import {type Answer, type OrderDefinition, order} from '../../../cli/orders/order.ts';
import {count} from '../../../engine/notation/notation.ts';
import {isRefusal, refuse} from '../../../engine/refusal.ts';
import type {Stdio} from '../../../terminal/terminal.ts';
import {classOrder, findPlayers} from './class-orders.ts';
import {mostPupils} from './classes/limits.ts';
import {confirm, withoutAsking} from './confirm.ts';
import {asDraft, isAnsweredDraft} from './drafts.ts';

type Send = (more?: {readonly isDraft?: boolean}) => Promise<Answer>;

async function askAndSend(stdio: Stdio, send: Send, yes: boolean): Promise<Answer> {
	const draft = yes ? undefined : await send({isDraft: true});
	if (isRefusal(draft)) {
		return draft;
	}

	const refusal = draft && (await confirm(stdio, draft.preview ?? [], 'Erase them?'));
	return refusal ?? send();
}

async function erase(
	{host, storage, server}: AdminContext,
	players: readonly Named[],
	isDraft = false,
	classId?: string,
): Promise<Answer> {
	const labels = await storage.accounts.labels();
	const labelled = players.find(({id}) => labels.has(id));
	if (labelled) {
		return refuse(
			`${labelled.name} is named by the authorized keys; take their lines out of that file first`,
		);
	}

	const many = count(players.length, 'player');
	if (isDraft) {
		return {
			preview: [
				`This erases ${many}, with their games and marks, for good:`,
				...players.map(({name}) => `  ${name}`),
			],
		};
	}

	const ids = players.map(({id}) => id);
	await server?.dismiss(({player}) =>
		player !== undefined && ids.includes(player) ? "The server's admin has erased your account." : undefined,
	);
	const warnings = await host.directory.change(() => storage.eraser.erase(ids, classId));
	for (const player of players) {
		host.silence(player);
	}

	return {
		warnings,
		lines: [
			`Erased ${many}. Backups, exports and the server's log are not in the data folder, and may still name them.`,
		],
	};
}

/** A pupil who is removed from a lesson loses the nickname, but it is still stored, and is all that the teacher knows. */
async function orRemovedPupil(context: AdminContext, typed: string): Promise<string> {
	const [removed, another] = context.host.offers.doors?.removedAs(typed) ?? [];
	return removed && !another && isRefusal(await findPlayer(context, typed)) ? removed : typed;
}

export const eraseOrders: readonly OrderDefinition[] = [
	classOrder({
		name: 'class erase',
		description: 'erase a class and its pupils',
		job: 'Classes',
		fields: {yes: withoutAsking, isDraft: asDraft},
		leavesNoTrace: isAnsweredDraft,
		give: async ({stdio, send, print}, {yes}): Promise<number> => print(await askAndSend(stdio, send, yes)),
		run(context, {id}, {isDraft}): Promise<Answer> {
			const pupils = context.host.offers.classes.pupilsFor({classId: id});
			return erase(
				context,
				pupils.map(({player, fullName}) => ({id: player, name: fullName})),
				isDraft,
				id,
			);
		},
	}),

	order({
		name: 'erase',
		description: "erase players' names, games and marks",
		job: 'Players',
		fields: {players: argumentList('<players...>', '', mostPupils), yes: withoutAsking, isDraft: asDraft},
		// A refusal quotes the name, which may be one that has just been erased.
		leavesNoTrace: ({isDraft}, answer): boolean => isDraft === true || isRefusal(answer),
		give: async ({stdio, send, print}, {yes}): Promise<number> => print(await askAndSend(stdio, send, yes)),
		async run(context, {players, isDraft}): Promise<Answer> {
			const meant = await Promise.all(players.map((typed) => orRemovedPupil(context, typed)));
			const found = await findPlayers(context, meant);
			return isRefusal(found) ? found : erase(context, found, isDraft);
		},
	}),
];

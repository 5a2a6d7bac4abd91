import {listChoices, quote, type Refusal, refuse} from '../../engine/refusal.ts';
import {isSameName} from '../../scoring/accounts.ts';
import type {Storage} from '../../storage/storage.ts';

export type Named = {readonly id: string; readonly name: string};

/** By name, or by the id that the export gives, for a name that is hard to type. */
export async function findPlayer(storage: Storage, typed: string): Promise<Named | Refusal> {
	const everybody = [...(await storage('names'))].map(([id, name]) => ({id, name}));
	const exact = everybody.find(({id, name}) => name === typed || id === typed);
	const alike = everybody.filter(({name}) => isSameName(name, typed.normalize('NFC').trim()));
	const found = exact ?? (alike.length === 1 ? alike[0] : undefined);
	if (found) {
		return found;
	}

	const namesakes = await storage('namesakes', typed);
	const near = everybody.filter(({id}) => namesakes.includes(id)).map(({id, name}) => `${name} (id ${id})`);
	const advice = near.length > 0 ? `did you mean ${listChoices(near)}?` : '"admin export players" lists them';
	return refuse(`No player is called ${quote(typed)}; ${advice}`);
}

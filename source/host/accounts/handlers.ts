import {parseName} from '../../common/player-names.ts';
import {mostKeptRules} from '../../engine/accounts/profile.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {isModeName} from '../../engine/rules/modes.ts';
import type {accountCommands} from '../../protocol/accounts.ts';
import type {Answer} from '../../protocol/commands.ts';
import {type Handlers, revealsSecret} from '../context.ts';
import {deal} from '../games/new-game.ts';
import {renamePlayer} from './renaming.ts';

export const accountHandlers: Handlers<typeof accountCommands> = {
	forgetDuels: ({connection: {player, storage}, resources}) =>
		player.change({forgottenUpTo: resources.clock.now()}, storage),
	changeProfile: ({connection: {player, storage}}, {settings, choices, forget}) =>
		player.change({settings, choices, forget}, storage),

	async keepRules(
		{connection: {player, storage, solver}, resources},
		{name: typed, rules},
	): Promise<Answer<'keepRules'>> {
		const name = parseName(typed);
		if (isRefusal(name) || isModeName(name.toLowerCase())) {
			return isRefusal(name) ? name : refuse(`${name} is the name of a mode; choose another`);
		}

		const dealt = await deal(rules, resources.random, solver);
		if (player.view.keptRules.filter((kept) => kept.name !== name).length >= mostKeptRules) {
			return refuse(`You keep ${mostKeptRules} sets of rules, the most allowed; forget one first`);
		}

		return isRefusal(dealt) ? dealt : player.change({keep: {name, rules}}, storage);
	},

	async rename(context, {name: typed}): Promise<Answer<'rename'>> {
		const {player, storage} = context.connection;
		const name = parseName(typed);
		if (isRefusal(name)) {
			return name;
		}

		if (player.isGuest) {
			return refuse('A guest takes a name with a pass: see Choose a name');
		}

		if (await revealsSecret(context, name)) {
			return refuse('That looks like a pass, and everybody would see it; choose another name');
		}

		for (const service of context.services) {
			const refusal = await service.whyNameIsFixed?.(player.id);
			if (refusal) {
				return refusal;
			}
		}

		const given = await renamePlayer({...context, storage}, player.id, [name]);
		return isRefusal(given) ? given : undefined;
	},
};

import {isModeName} from '../../engine/modes.ts';
import {mostKeptRules} from '../../engine/profile.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {howToGetAKey} from '../../play/actions.ts';
import type {Answer} from '../../play/commands.ts';
import {parseName} from '../../play/names.ts';
import {deal} from '../dealing.ts';
import {storageCause} from '../resources.ts';
import type {Handlers} from './context.ts';

export const profile: Handlers<'rename' | 'changeProfile' | 'keepRules' | 'forgetDuels'> = {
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

	async rename(
		{connection: {player, storage}, resources, lobby, announceScores},
		{name: typed},
	): Promise<Answer<'rename'>> {
		const name = parseName(typed);
		if (isRefusal(name) || player.id === undefined) {
			return isRefusal(name) ? name : refuse(howToGetAKey);
		}

		try {
			if (!(await storage('rename', player.id, name, resources.dayOf(resources.clock.now())))) {
				return refuse(`The name ${name} belongs to another player`);
			}
		} catch (error) {
			return refuse(`The name could not be saved: ${storageCause(error)}`, 'not-saved');
		}

		player.setName(name);
		const match = lobby?.seatOf(player);
		match?.room.referee.rename(match.side, player.asContestant());
		for (const {referee} of [...player.rooms.values()]) {
			referee.rename(0, player.asContestant(referee.record.contestants[0]));
		}

		lobby?.announce();
		announceScores();
		return undefined;
	},
};

import type {Fleet} from '../../engine/fleet/fleet.ts';
import {shotsBy} from '../../engine/game/game.ts';
import {sideOf} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {locationsFiredAt} from '../../engine/game/shot.ts';
import type {Location} from '../../engine/location.ts';
import type {Rules} from '../../engine/rules/rules.ts';
import {watersKey} from '../../scoring/game-index.ts';
import type {Storage} from '../../storage/storage.ts';
import type {Player} from '../accounts/player.ts';

/** What nemesis knows of a person: where they hid, and where they looked, the oldest duel first. */
type Memory = {readonly fleets: readonly Fleet[]; readonly searches: readonly (readonly Location[])[]};

const mostRemembered = 20;

/** It comes from finished games alone, so the fleet in play is never in it. A seeded duel has none, and so repeats. */
export async function readNemesisMemory(
	player: Player,
	storage: Storage,
	rules: Rules,
	seed: string | undefined,
): Promise<Memory> {
	const {id, forgottenUpTo} = player;
	const records =
		seed !== undefined
			? []
			: await storage.games.pastDuels(id, watersKey(rules), forgottenUpTo, mostRemembered);
	const duels = records.map((record) => ({game: replay(record), side: sideOf(record, id)}));
	return {
		fleets: duels.map(({game, side}) => game.waters[side]?.fleet ?? []),
		searches: duels
			.map(({game, side}) => locationsFiredAt(shotsBy(game, side)))
			.filter((search) => search.length > 0),
	};
}

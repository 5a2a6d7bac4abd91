// One of valencia's ship names gives offence, so the full screen shows them only to a player who chose that mode.

import type {Policy} from '../engine/game/kinds.ts';
import type {Evidence} from '../engine/game/shot.ts';
import type {WatersView} from '../engine/game/view.ts';
import {modes} from '../engine/rules/modes.ts';
import type {Rules, ShipKind} from '../engine/rules/rules.ts';
import type {Reviewed} from '../protocol/analysis.ts';
import type {GameView} from '../protocol/games/views.ts';

/** The classic ship of the same length, for each of valencia's in turn. */
const classicNames = ['Submarine', 'Aircraft Carrier', 'Battleship', 'Cruiser', 'Destroyer'];

function renamed<Kind extends ShipKind>(ship: Kind): Kind {
	const name = classicNames[modes.valencia.fleet.findIndex((kind) => kind.name === ship.name)];
	return name ? {...ship, name, letter: name.charAt(0)} : ship;
}

/** Whether the game, and not the player, picked the rules. */
export function hasSetRules({day, event}: Policy): boolean {
	return day !== undefined || event !== undefined;
}

export function classicRules(rules: Rules): Rules {
	return {...rules, fleet: rules.fleet.map(renamed)};
}

export function classicEvidence(evidence: Evidence): Evidence {
	return {...evidence, rules: classicRules(evidence.rules)};
}

export function classicReviewed(reviewed: Reviewed): Reviewed {
	return {
		...reviewed,
		evidence: classicEvidence(reviewed.evidence),
		fleet: reviewed.fleet?.map(renamed) ?? null,
	};
}

export function classicView(view: GameView): GameView {
	const rules = classicRules(view.rules);
	const rename = (waters: WatersView): WatersView => ({...waters, rules, fleet: waters.fleet?.map(renamed)});
	return {...view, rules, waters: [rename(view.waters[0]), rename(view.waters[1])]};
}

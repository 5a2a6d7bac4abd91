import {useEffect, useMemo} from 'react';
import {describeGoal} from '../../../client/text/goal.ts';
import type {TipName} from '../../../engine/accounts/profile.ts';
import {tipNames} from '../../../engine/accounts/profile.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import type {WatersView} from '../../../engine/game/view.ts';
import type {Side} from '../../../engine/rules/rules.ts';
import {weaponsOf} from '../../../engine/rules/weapons.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {latestTurn} from '../../board/scenes.ts';
import {useShell, useTerminal} from '../../context.ts';

function describeTip(name: TipName, view: GameView, isTouchScreen = false): string {
	const goal = describeGoal(view) ?? 'Sink their fleet before they sink yours.';
	const tips: Record<TipName, string> = {
		aim: `${isTouchScreen ? 'Tap to aim, and again to fire.' : 'Arrows aim, and Enter fires.'} ${goal}`,
		hit: 'A hit! Ships lie across or down, so try a cell next to it.',
		sunk: 'Sunk! Each ■■ in the fleet is a ship still to find, and shows its length.',
	};
	return tips[name];
}

const tipsByResult: Record<Shot['result'], TipName | undefined> = {
	miss: undefined,
	repeat: undefined,
	sounding: undefined,
	hit: 'hit',
	sunk: 'sunk',
};

/** The tips that suit the position, the most pressing first. */
function tipsFor({rules, shots, counters}: WatersView): TipName[] {
	const hasLongShips = rules.fleet.some(({length}) => length > 1);
	const earned = latestTurn(shots).flatMap(({result}) => (hasLongShips && tipsByResult[result]) || []);
	return counters.fired === 0 ? ['aim'] : earned.toReversed();
}

/** A tip at a player's first shot, first hit and first sinking. Each is shown once, until their next shot. */
export function useTip(view: GameView, enemy: Side): string | undefined {
	const {session} = useShell();
	const {isTouchScreen} = useTerminal().capabilities;
	const waters = view.waters[enemy];
	const {fired} = waters.counters;
	// biome-ignore lint/correctness/useExhaustiveDependencies: a tip is chosen once for each shot
	const tip = useMemo(
		() => tipsFor(waters).find((name) => !session.player.get().choices.seenTips?.includes(name)),
		[fired],
	);
	const isPlaying = view.phase === 'battle' && view.side !== undefined;
	useEffect(() => {
		// How to aim is told in each game until the player has hit something.
		if (isPlaying && tip !== undefined && tip !== 'aim') {
			const {seenTips = []} = session.player.get().choices;
			const seen = tipNames.filter((name) => seenTips.includes(name) || name === 'aim' || name === tip);
			void session.send({type: 'changeProfile', choices: {seenTips: seen}});
		}
	}, [session, isPlaying, tip]);
	if (!isPlaying) {
		return undefined;
	}

	if (tip) {
		return describeTip(tip, view, isTouchScreen);
	}

	// A daily board's number to beat is not the player's usual one.
	if (view.policy.day && fired === 0) {
		return describeGoal(view);
	}

	// Only some rules have weapons, so each game with them opens with a word about them.
	const isOpening = fired <= 1 && weaponsOf(view.rules).length > 0 && !waters.shots[0]?.use;
	return isOpening ? 'Press v to arm a weapon, or click it. Each use counts as one missile.' : undefined;
}

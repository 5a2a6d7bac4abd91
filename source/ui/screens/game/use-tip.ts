import {useContext, useEffect} from 'react';
import type {LiveView} from '../../../client/live-view.ts';
import {describeGoal} from '../../../client/text/goal.ts';
import type {TipName} from '../../../engine/accounts/profile.ts';
import {tipNames} from '../../../engine/accounts/profile.ts';
import type {Shot} from '../../../engine/game/shot.ts';
import type {WatersView} from '../../../engine/game/view.ts';
import type {Side} from '../../../engine/rules/rules.ts';
import {weaponsOf} from '../../../engine/rules/weapons.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {latestTurn} from '../../board/scenes.ts';
import {LayerContext, useShell, useTerminal, useWatchPart} from '../../context.ts';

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

/** What is said at the start of a game that needs no tip. */
function describeOpening(view: GameView, enemy: Side): string | undefined {
	const {counters, shots} = view.waters[enemy];
	// A daily board's number to beat is not the player's usual one.
	if (view.policy.day && counters.fired === 0) {
		return describeGoal(view);
	}

	// Only some rules have weapons, so each game with them opens with a word about them.
	const isOpening = counters.fired <= 1 && weaponsOf(view.rules).length > 0 && !shots[0]?.use;
	return isOpening ? 'Press v to arm a weapon, or click it. Each use counts as one missile.' : undefined;
}

/** A tip at a player's first shot, first hit and first sinking. Each is shown once, until their next shot. */
export function useTip({phase, side, latest}: LiveView, enemy: Side): string | undefined {
	const {session} = useShell();
	const {isTouchScreen} = useTerminal().capabilities;
	const {memory} = useContext(LayerContext);
	const isPlaying = phase === 'battle' && side !== undefined;

	// A tip is chosen once for each shot, since showing it marks it as seen.
	function choose(view: GameView): TipName | undefined {
		const waters = view.waters[enemy];
		const {fired} = waters.counters;
		if (memory.tip?.fired !== fired) {
			const {seenTips = []} = session.player.get().choices;
			memory.tip = {fired, name: tipsFor(waters).find((name) => !seenTips.includes(name))};
		}

		return isPlaying ? memory.tip.name : undefined;
	}

	const tip = useWatchPart(latest, choose);
	const opening = useWatchPart(latest, (view) => (isPlaying ? describeOpening(view, enemy) : undefined));
	useEffect(() => {
		const {seenTips = []} = session.player.get().choices;
		// How to aim is told in each game until the player has hit something.
		if (tip !== undefined && tip !== 'aim' && !seenTips.includes(tip)) {
			const seen = tipNames.filter((name) => seenTips.includes(name) || name === 'aim' || name === tip);
			void session.send({type: 'changeProfile', choices: {seenTips: seen}});
		}
	}, [session, tip]);
	return tip ? describeTip(tip, latest.get(), isTouchScreen) : opening;
}

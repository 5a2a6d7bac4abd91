import {type ReactElement, useRef} from 'react';
import type {LiveView} from '../../client/live-view.ts';
import {addressedSide} from '../../client/text/results.ts';
import {derived} from '../../common/observable.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import type {Scale} from '../art/geometry.ts';
import type {Scene} from '../art/scene.ts';
import {LiveBoard, type Sight} from './board.tsx';
import {effectOf} from './effects.ts';
import {withHeat} from './heat.ts';
import {aimedTile, sceneOf, withNotes, withTiles} from './scenes.ts';
import type {Firing} from './use-firing.ts';

/** One side's waters as the game has left them, and what plays over them. */
function sightOf(view: GameView, owner: Side): Sight {
	const waters = view.waters[owner];
	const {winner, reason} = view.ending ?? {};
	const side = addressedSide(view);
	const isLost = side !== undefined && winner !== undefined && winner !== side;
	const isWon = reason === 'sunk' && winner !== owner && !isLost;
	return {scene: sceneOf(waters, {isWon, isLost}), effect: effectOf(waters, isWon)};
}

/** Adds the odds or else the pencil marks, and the shots that wait. */
function withAim(scene: Scene, {notes}: GameView, {cursor, hints: {map}, waiting}: Firing): Scene {
	const marked = map ? withHeat(scene, map.odds, map.fired) : withNotes(scene, cursor ? notes : []);
	return withTiles(marked, cursor ? waiting : [], ({ground, badge}) => ({...aimedTile, ground, badge}));
}

type Props = {
	readonly view: LiveView;
	readonly owner: Side;
	readonly scale: Scale;
	/** Given for the waters that the player fires at. */
	readonly firing?: Firing;
};

export function WatersBoard({view, owner, scale, firing}: Props): ReactElement {
	const last = useRef<Sight & {stamp: string}>(undefined);
	const sight = derived(view.latest, (now): Sight => {
		const {counters, fleet} = now.waters[owner];
		// Most updates of a duel are about clocks and other people, and change nothing here.
		const stamp = `${owner} ${counters.fired} ${fleet === undefined} ${now.phase}`;
		if (last.current?.stamp !== stamp) {
			last.current = {stamp, ...sightOf(now, owner)};
		}

		const {scene, effect} = last.current;
		return {scene: firing ? withAim(scene, now, firing) : scene, effect};
	});
	return (
		<LiveBoard
			sight={sight}
			scale={scale}
			cursor={firing?.cursor}
			underCursor={firing?.underCursor}
			onPoint={firing?.onPoint}
		/>
	);
}

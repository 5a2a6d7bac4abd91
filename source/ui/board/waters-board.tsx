import {type ReactElement, useMemo} from 'react';
import type {LiveView} from '../../client/live-view.ts';
import {addressedSide} from '../../client/text/results.ts';
import type {Side} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import type {Scale} from '../art/geometry.ts';
import type {Scene} from '../art/scene.ts';
import {useWatch} from '../context.ts';
import {BoardBox, Grid, type InBox} from './board.tsx';
import {type Effect, effectOf} from './effects.ts';
import {withHeat} from './heat.ts';
import {aimedTile, sceneOf, withNotes, withTiles} from './scenes.ts';
import type {Firing} from './use-firing.ts';

/** One side's waters as the game has left them, and what plays over them. */
export function useWaters(view: GameView, owner: Side): {scene: Scene; effect: Effect} {
	const waters = view.waters[owner];
	const {winner, reason} = view.ending ?? {};
	const side = addressedSide(view);
	const isLost = side !== undefined && winner !== undefined && winner !== side;
	const isWon = reason === 'sunk' && winner !== owner && !isLost;
	// Most updates are about clocks and other people, and change nothing here.
	const stamp = `${waters.counters.fired} ${waters.fleet === undefined} ${view.phase}`;
	// biome-ignore lint/correctness/useExhaustiveDependencies: the stamp stands for the waters
	return useMemo(() => ({scene: sceneOf(waters, {isWon, isLost}), effect: effectOf(waters, isWon)}), [stamp]);
}

type Props = {readonly view: LiveView; readonly enemy: Side; readonly firing: Firing; readonly scale: Scale};

function EnemyGrid({view, enemy, firing, scale, box}: Props & InBox): ReactElement {
	const {scene: seen, effect} = useWaters(useWatch(view.latest), enemy);
	const {cursor, waiting, underCursor} = firing;
	const {map} = firing.hints;
	const {notes} = view;
	const isAiming = cursor !== undefined;
	const scene = useMemo(() => {
		const marked = map ? withHeat(seen, map.odds, map.fired) : withNotes(seen, isAiming ? notes : []);
		return withTiles(marked, isAiming ? waiting : [], ({ground, badge}) => ({...aimedTile, ground, badge}));
	}, [seen, map, notes, waiting, isAiming]);
	return (
		<Grid box={box} scene={scene} scale={scale} effect={effect} cursor={cursor} underCursor={underCursor} />
	);
}

/** The waters that are fired at, with the player's aim, pencil marks and odds. */
export function EnemyBoard(props: Props): ReactElement {
	return (
		<BoardBox board={props.view.rules} scale={props.scale} onPoint={props.firing.onPoint}>
			{(box): ReactElement => <EnemyGrid {...props} box={box} />}
		</BoardBox>
	);
}

import {Box, type DOMElement} from 'ink';
import {type ReactElement, useRef} from 'react';
import {Pieces} from '../components/pieces.tsx';
import {usePointer} from '../hooks/use-input.ts';
import {weaponKeys} from '../keys/tables.ts';
import type {Arming} from './use-arming.ts';
import {weaponChips, widthOf} from './weapons.ts';

const lead = `${weaponKeys.weapon.keys[0]} `;

/** One row with the key that changes weapon, and what is left of each weapon. A click on one arms it. */
export function WeaponBar({arming, width}: {arming: Arming; width: number}): ReactElement {
	const {statuses, armed} = arming;
	const box = useRef<DOMElement>(null);
	const chips = weaponChips(statuses, width - lead.length, armed);
	usePointer(box, ({type, x}) => {
		const clicked = statuses.find((_, index) => x < lead.length + widthOf(chips.slice(0, index + 1).flat()));
		if (type === 'press' && clicked) {
			arming.toggle(clicked.weapon);
		}
	});
	return (
		<Box ref={box} width={width} height={1} flexShrink={0}>
			<Pieces pieces={[{text: lead, tone: 'strong'}, ...chips.flat()]} />
		</Box>
	);
}

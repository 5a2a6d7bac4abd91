import {Box} from 'ink';
import {type ReactElement, useState} from 'react';
import {PieceRows} from '../../../ui/components/pieces.tsx';
import {blankRow, headingPieces, wrapped} from '../../../ui/components/rows.ts';
import {isCramped} from '../../../ui/components/screen.tsx';
import {Paragraph} from '../../../ui/components/text.tsx';
import {Menu, type MenuItem} from '../../../ui/menu/menu.tsx';
import type {Tone} from '../../../ui/theme.ts';
import type {VoyageView} from '../protocol.ts';
import type {RewardName} from '../rewards.ts';
import {seaAt} from '../seas.ts';
import {describeCost, describeWaters, describeWeapons} from '../text.ts';
import {afterChoice, type Progress, rulesAhead} from '../voyage.ts';
import {mapRows} from './chart.ts';
import {useVoyagePage, VoyageFrame} from './frame.tsx';

/** `explanation` is shown under the list while it is highlighted, and the sea is shown as its `reward` would leave it. */
export type Choice = MenuItem & {readonly explanation?: string; readonly reward?: RewardName};

type Props = {
	readonly voyage: Progress & Pick<VoyageView, 'unranked'>;
	readonly news: string | undefined;
	readonly heading: string;
	readonly choices: readonly Choice[];
};

const mapColumns = 26;
/** In fewer, a sea's story would take the chart's rows. */
const storyColumns = 52;
const mostChoices = 3;
const rowsWithMap = 11;

/** A stock that would barely see an expert through is a warning. */
function toneOfStock({missiles, legs}: Progress): Tone {
	return missiles < seaAt(legs.length).par + 3 ? 'bad' : 'accent';
}

/** The stock, the chart, the sea ahead, and what there is to choose before it. */
export function SeaAhead({voyage, news, heading, choices}: Props): ReactElement {
	const page = useVoyagePage();
	const [highlighted, setHighlighted] = useState(0);
	const {explanation, reward} = choices[highlighted] ?? {};
	const shown = reward ? afterChoice(voyage, reward) : voyage;
	const sea = seaAt(voyage.legs.length);
	const hasMap = !isCramped(page);
	const width = page.columns - (hasMap ? mapColumns : 0);
	const describe = (state: Progress): ReturnType<typeof wrapped> => [
		headingPieces(`Next: ${sea.name}`, width),
		...wrapped(width < storyColumns ? undefined : sea.story, width),
		...wrapped(describeWaters(rulesAhead(state)), width, 'strong'),
		...wrapped(describeCost(state), width, 'muted'),
	];
	// The list must not move when a reward shortens these rows.
	const about = describe(voyage).map((_, row) => describe(shown)[row] ?? blankRow);
	const gap = hasMap && about.length < 6 ? [blankRow] : [];
	return (
		<VoyageFrame
			voyage={voyage}
			headline={String(voyage.missiles)}
			caption={voyage.missiles === 1 ? 'missile' : 'missiles'}
			tone={toneOfStock(voyage)}
			notes={[describeWeapons(voyage), news]}
			rowsBelow={hasMap ? rowsWithMap : about.length + mostChoices + 2}
		>
			<Box justifyContent="space-between">
				<Box flexDirection="column" width={width}>
					<PieceRows rows={[...about, ...gap, headingPieces(heading, width)]} />
					<Menu
						items={choices.map((choice, index) => ({...choice, onHighlight: () => setHighlighted(index)}))}
						width={width}
					/>
					<Paragraph text={explanation} width={width} tone="muted" />
				</Box>
				{hasMap && (
					<Box flexDirection="column" width={mapColumns} alignItems="center" marginTop={1}>
						<Box flexDirection="column" width={2 * sea.map.indexOf(' ')}>
							<PieceRows rows={mapRows(sea, shown.legs.at(-1)?.reward === 'tide')} />
						</Box>
					</Box>
				)}
			</Box>
		</VoyageFrame>
	);
}

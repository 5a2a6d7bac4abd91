import {Box, type DOMElement, measureElement} from 'ink';
import {type ReactElement, useRef, useState} from 'react';
import {Panel} from '../components/panel.tsx';
import {Screen, usePage} from '../components/screen.tsx';
import {Tabs} from '../components/tabs.tsx';
import {Line, Span} from '../components/text.tsx';
import {useKey} from '../hooks/use-input.ts';
import {clamp, stepOf} from '../keyboard.ts';
import {helpPages} from './help-text.ts';

export function Help({topic = 'Keys'}: {topic?: string}): ReactElement {
	const {columns, rows} = usePage();
	const [{page, scroll}, setPlace] = useState({page: topic, scroll: 0});
	const content = useRef<DOMElement>(null);
	const height = rows - 7;
	useKey((key) => {
		const down = stepOf(key)?.rows;
		if (down && content.current) {
			setPlace({page, scroll: clamp(scroll + down, 0, measureElement(content.current).height - height)});
		}
	});

	return (
		<Screen title="Help" keys="←→ page, ↑↓ scroll" hasHelp={false}>
			<Tabs
				names={Object.keys(helpPages)}
				current={page}
				width={columns}
				onChange={(name): void => setPlace({page: name, scroll: 0})}
			/>
			<Panel title={page} width={columns}>
				<Box height={height} overflowY="hidden" alignItems="flex-start">
					<Box ref={content} flexDirection="column" marginTop={-scroll}>
						{helpPages[page]?.map(([term, meaning]) => (
							<Box key={term} flexShrink={0}>
								<Box width={11} flexShrink={0}>
									<Line tone="accent">{term}</Line>
								</Box>
								<Box width={columns - 15}>
									<Span>{meaning}</Span>
								</Box>
							</Box>
						))}
					</Box>
				</Box>
			</Panel>
		</Screen>
	);
}

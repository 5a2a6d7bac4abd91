import type {IBufferCell} from '@xterm/headless';
import type {Emulator} from '../harness/emulator.ts';

export type Backdrop = {readonly foreground: string; readonly background: string};

export const darkBackdrop: Backdrop = {foreground: '#d8dee9', background: '#12161c'};
export const lightBackdrop: Backdrop = {foreground: '#24292f', background: '#fbfbf8'};

const cellWidth = 10;
const cellHeight = 20;
const margin = 12;

const basicColours =
	'000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(
		' ',
	);

function hex(value: number): string {
	return `#${value.toString(16).padStart(6, '0')}`;
}

function paletteColour(index: number): string {
	if (index < 16) {
		return `#${basicColours[index]}`;
	}

	const level = (step: number): number => (step === 0 ? 0 : 55 + step * 40);
	const cube = [36, 6, 1].reduce((rgb, place) => rgb * 256 + level(Math.floor((index - 16) / place) % 6), 0);
	return hex(index >= 232 ? (8 + (index - 232) * 10) * 0x010101 : cube);
}

function coloursOf(cell: IBufferCell, backdrop: Backdrop): Backdrop {
	const ink = cell.isFgDefault()
		? backdrop.foreground
		: (cell.isFgRGB() ? hex : paletteColour)(cell.getFgColor());
	const paper = cell.isBgDefault()
		? backdrop.background
		: (cell.isBgRGB() ? hex : paletteColour)(cell.getBgColor());
	return cell.isInverse() ? {foreground: paper, background: ink} : {foreground: ink, background: paper};
}

/** Blocks and lines are drawn as shapes, as terminals do, so that they join up whatever the font. */
const linePaths: Readonly<Record<string, string>> = {
	'─': 'm0 10h10',
	'━': 'm0 9h10m-10 1h10m-10 1h10',
	'│': 'm5 0v20',
	'╭': 'm10 10q-5 0-5 5v5',
	'╮': 'm0 10q5 0 5 5v5',
	'╰': 'm10 10q-5 0-5-5v-5',
	'╯': 'm0 10q5 0 5-5v-5',
};

/** By the sum of the quarters that are filled: 1 and 2 above, 4 and 8 below. */
const quarterBlocks = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

function rectangle(x: number, y: number, width: number, height: number, fill: string): string {
	return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" shape-rendering="crispEdges"/>`;
}

function drawGlyph(cell: IBufferCell, x: number, y: number, ink: string): string {
	const glyph = cell.getChars();
	const eighths = '▁▂▃▄▅▆▇█'.indexOf(glyph) + 1;
	if (glyph.trim() === '') {
		return '';
	}

	if (quarterBlocks.includes(glyph)) {
		const [width, height] = [cellWidth / 2, cellHeight / 2];
		return [0, 1, 2, 3]
			.filter((quarter) => quarterBlocks.indexOf(glyph) & (1 << quarter))
			.map((quarter) => rectangle(x + (quarter % 2) * width, y + (quarter >> 1) * height, width, height, ink))
			.join('');
	}

	if (eighths > 0) {
		const height = (cellHeight * eighths) / 8;
		return rectangle(x, y + cellHeight - height, cellWidth, height, ink);
	}

	if (linePaths[glyph]) {
		return `<path d="M${x} ${y}${linePaths[glyph]}" stroke="${ink}" fill="none"/>`;
	}

	const style = `${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".6"' : ''}`;
	const escaped = glyph.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
	return `<text x="${x}" y="${y + 15}" fill="${ink}"${style}>${escaped}</text>`;
}

/** A picture of an emulator's screen, cell by cell. */
export function toSvg(screen: Emulator, backdrop: Backdrop): string {
	const {cols, rows} = screen.terminal;
	const papers: string[] = [];
	const glyphs: string[] = [];
	for (let row = 0; row < rows; row++) {
		for (let column = 0; column < cols; column++) {
			const cell = screen.cell(column, row);
			if (cell) {
				const {foreground, background} = coloursOf(cell, backdrop);
				const [x, y] = [margin + column * cellWidth, margin + row * cellHeight];
				papers.push(
					background === backdrop.background ? '' : rectangle(x, y, cellWidth, cellHeight, background),
				);
				glyphs.push(drawGlyph(cell, x, y, foreground));
			}
		}
	}

	const [width, height] = [cols * cellWidth + 2 * margin, rows * cellHeight + 2 * margin];
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="DejaVu Sans Mono, monospace" font-size="16">${rectangle(0, 0, width, height, backdrop.background)}${papers.join('')}${glyphs.join('')}</svg>`;
}

import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {encode} from 'uqr';
import type {Size} from '../../../../terminal/terminal.ts';
import {fonts, inHalfBlocks, spell} from '../../../../ui/art/lettering.ts';
import {PieceRows} from '../../../../ui/components/pieces.tsx';
import {Line, Paragraph} from '../../../../ui/components/text.tsx';
import type {Entrance} from '../../protocol/projector.ts';

/** The digits as large as fits in a width. */
function largeDigits(digits: string, width: number, hasBlocks: boolean): string[] {
	const pixels = spell(digits, fonts.narrow);
	const scale = Math.min(3, Math.floor(width / (pixels[0]?.length ?? 1)));
	const wide = pixels.map((row) => [...row].map((pixel) => pixel.repeat(scale)).join(''));
	// A pixel is square when it has as many half rows as columns.
	return hasBlocks
		? inHalfBlocks(wide.flatMap((row) => new Array<string>(scale).fill(row)))
		: wide.map((row) => row.replaceAll('.', ' '));
}

function qrRows(address: string): string[] {
	return inHalfBlocks(
		encode(address, {border: 2}).data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join('')),
	);
}

function wayIn({webAddress, sshCommand}: Entrance): string {
	return webAddress ?? sshCommand ?? 'the server, once it runs';
}

/** The way in, in one row, for once play has begun. */
export function describeEntrance(entrance: Entrance): string {
	const {pin} = entrance;
	if (!pin) {
		return '';
	}

	return pin.isLocked ? 'The room is locked' : `Join at ${wayIn(entrance)} with PIN ${pin.digits}`;
}

function describePin({pin}: Entrance): string {
	if (!pin) {
		return 'It has no PIN';
	}

	if (pin.isLocked) {
		return 'The room is locked';
	}

	return `2. Type the PIN ${pin.digits}${pin.makesNames ? ', and get a nickname' : ''}`;
}

type EntranceLayout = {
	readonly qr: readonly string[];
	readonly digits: readonly string[];
	readonly rows: number;
};

export function layOutEntrance({pin, webAddress}: Entrance, room: Size, hasBlocks: boolean): EntranceLayout {
	const code = webAddress !== undefined && hasBlocks && !pin?.isLocked ? qrRows(webAddress) : [];
	const qr = code.length <= room.rows && (code[0]?.length ?? 0) + 26 <= room.columns ? code : [];
	const digits =
		pin && !pin.isLocked ? largeDigits(pin.digits, room.columns - (qr[0]?.length ?? 0) - 2, hasBlocks) : [];
	return {qr, digits, rows: Math.max(qr.length, digits.length + 6)};
}

/** The address, the PIN in large digits, and a QR code. */
export function EntrancePanel({
	entrance,
	layout: {qr, digits, rows},
	width,
}: {
	entrance: Entrance;
	layout: EntranceLayout;
	width: number;
}): ReactElement {
	const {webAddress, sshCommand} = entrance;
	const textWidth = width - (qr[0]?.length ?? 0);
	return (
		<Box height={rows} flexShrink={0}>
			<Box flexDirection="column" width={textWidth} justifyContent="center" alignItems="center">
				<Line tone="muted">{sshCommand && !webAddress ? '1. Run' : '1. Open'}</Line>
				<Paragraph tone="title" text={wayIn(entrance)} width={textWidth - 1} />
				<Line />
				<Line tone="muted">{describePin(entrance)}</Line>
				<Line />
				<PieceRows rows={digits.map((text) => [{text, tone: 'accent'}])} />
			</Box>
			{/* A camera wants dark on light, whatever the theme. */}
			<Text color="#000000" backgroundColor="#ffffff">
				{qr.join('\n')}
			</Text>
		</Box>
	);
}

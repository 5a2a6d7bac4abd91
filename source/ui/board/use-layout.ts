import type {BoardSize} from '../../engine/rules/rules.ts';
import type {Size} from '../../terminal/terminal.ts';
import {useShell, useSize, useWatch} from '../context.ts';
import type {BoardLayout} from './layout.ts';
import {layOutBoard} from './layout.ts';

/** Lays a board out in the window, and makes it smaller while messages would otherwise cover some of its rows. */
export function useLayout<Layout extends BoardLayout>(layOut: (window: Size) => Layout): Layout {
	const window = useSize();
	const messageRows = useWatch(useShell().messageRows);
	const usual = layOut(window);
	// The key line is the only other row that never gives way.
	if (usual.keptRows + messageRows + 1 <= usual.page.rows) {
		return usual;
	}

	const smaller = layOut({...window, rows: window.rows - messageRows});
	// The two smallest scales are of one height, so there the board has nothing to give.
	const best = smaller.keptRows < usual.keptRows ? smaller : usual;
	return {...best, page: {...best.page, rows: Math.min(window.rows, best.page.rows + messageRows)}};
}

export function useBoardLayout(board: BoardSize, rowsBelow = 0): BoardLayout {
	return useLayout((window) => layOutBoard(window, board, rowsBelow));
}

import {findPlayer, type Named} from '../../admin/find-player.ts';
import {type OrderAbout, ordersAbout} from './order.ts';

/** Defines an order about the player whom its first argument names. */
export const playerOrder: OrderAbout<Named> = ordersAbout(findPlayer);

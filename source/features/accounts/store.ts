import {TokenStore} from '../../storage/accounts/token-store.ts';
import type {StorePart} from '../../storage/store-part.ts';

export default {stores: {tokens: TokenStore}} satisfies StorePart;

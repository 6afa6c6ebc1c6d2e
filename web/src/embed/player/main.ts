// The player's script, which the loader fetches at the first click.
import { PLAYER_READY } from '../contract';
import { mount } from './mount';

document.currentScript?.dispatchEvent(new CustomEvent(PLAYER_READY, { detail: mount }));

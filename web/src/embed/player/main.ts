// The player's script, which the loader fetches at the first click.
import { PART_READY } from '../contract';
import { mount } from './mount';

document.currentScript?.dispatchEvent(new CustomEvent(PART_READY, { detail: mount }));

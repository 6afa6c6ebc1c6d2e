const base = '/site/';

export default {
  base,
  head: [['script', { src: `${base}loopscope/embed.js`, defer: '' }]],
};

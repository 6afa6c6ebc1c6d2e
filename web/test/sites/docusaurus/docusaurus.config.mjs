const baseUrl = '/site/';

export default {
  title: 'Test',
  url: 'https://example.org',
  baseUrl,
  trailingSlash: true,
  onBrokenLinks: 'ignore',
  scripts: [{ src: `${baseUrl}loopscope/embed.js`, defer: true }],
  presets: [['classic', { docs: { routeBasePath: '/' }, blog: false }]],
};

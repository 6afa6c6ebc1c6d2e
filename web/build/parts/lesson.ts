import type { Part } from '../context';

const lesson: Part = async (bundle) => {
  await bundle({ entryPoints: { lesson: 'src/lesson/main.ts' } });
  await bundle({ entryPoints: { lesson: 'src/lesson/lesson.css' } });
};

export default lesson;

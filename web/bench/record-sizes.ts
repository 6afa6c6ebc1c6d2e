// Records the sizes of the present build, after a growth that is meant.
import { writeFileSync } from 'node:fs';
import { downloadSizes, recordedSizesPath } from './sizes';

writeFileSync(recordedSizesPath, `${JSON.stringify(downloadSizes(), null, 2)}\n`);

for (const name of ['A', 'B']) {
  setImmediate(() => {
    console.log(`immediate ${name}`);
    Promise.resolve().then(() => {
      console.log(`then ${name}`);
    });
  });
}

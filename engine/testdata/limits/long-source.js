// ends: source
console.log('before');
new Function('0;'.repeat(600000));

// ends: steps
console.log('before');
for (;;) { try { try { for (;;); } catch { continue; } finally { continue; } } catch {} }

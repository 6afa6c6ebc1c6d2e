// Headers sort and join; a body is read once, a fixed number of microtasks after the call.
const headers = new Headers({ B: ' 2 ', a: '1' });
headers.append('A', '3');
console.log([...headers], headers.get('missing'));
const request = new Request('http://localhost/a#b', { method: 'post', body: 'text', headers });
console.log(request.method, request.url, request.headers.get('content-type'));
const response = Response.json({ ok: true }, { status: 201 });
console.log(response.status, response.ok, response.headers.get('content-type'));
(async () => {
  console.log(await request.clone().text(), request.bodyUsed, await response.json(), response.bodyUsed);
  for (const body of ['a', null]) {
    let hops = 0, read = false;
    new Response(body).text().then(() => { read = true; });
    for (; !read; hops++) await null;
    console.log(hops);
  }
})();
